/* GtkFileChooserNative is deprecated in later GTK, so only this file uses it. */
#pragma once

#include <gtk/gtk.h>

/* `file` is NULL if the player cancels. */
typedef void (*RpsFileChosenFunc)(GFile *file, gpointer data);

void rps_choose_move_file(GtkWindow *parent, RpsFileChosenFunc chosen, gpointer data);
