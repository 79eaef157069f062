#pragma once

#include "core/game/rules.h"

#include <gtk/gtk.h>

/* A button with a hand, its name and its key, that activates win.throw. */
GtkWidget *rps_throw_button_new(RpsThrow throw);
