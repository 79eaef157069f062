#pragma once

#include <gtk/gtk.h>

/* The window only writes settings; the flow notices and applies them. */
GtkWindow *rps_preferences_new(GSettings *settings);
