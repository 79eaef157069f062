/* Two seats to watch, and their terms. */
#pragma once

#include "core/play/setup.h"

#include <gtk/gtk.h>

GtkWidget *rps_watch_form_new(GSettings *settings, const RpsSetup *setup);
RpsSetup rps_watch_form_get_setup(GtkWidget *form);
