/* The keyboard shortcuts, and the sheet that lists them. */
#pragma once

#include <gtk/gtk.h>

void rps_shortcuts_install(GtkApplication *application);
/* Not a GtkShortcutsWindow, which cannot be as narrow as the game. */
GtkWindow *rps_shortcuts_new(void);
