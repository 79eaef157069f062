/* The two windows about the program itself. */
#pragma once

#include <gtk/gtk.h>

GtkWindow *rps_about_new(void);
GtkWindow *rps_shortcuts_new(void);
