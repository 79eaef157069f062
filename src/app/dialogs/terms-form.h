/* A game's rules, its format and its number of rounds. */
#pragma once

#include "core/play/setup.h"

#include <gtk/gtk.h>

/* Edits `setup`, which must outlast it. `on_rules`, which may be NULL, hears of other rules. */
GtkWidget *rps_terms_form_new(RpsSetup *setup, void (*on_rules)(gpointer data), gpointer data);
