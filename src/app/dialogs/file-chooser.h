/* Choosing a file: GtkFileDialog from GTK 4.10, and GtkFileChooserNative before. */
#pragma once

#include <gtk/gtk.h>

/* `file` is NULL if the player cancels. */
typedef void (*RpsFileChosenFunc)(GFile *file, gpointer data);

void rps_choose_move_file(GtkWindow *parent, RpsFileChosenFunc chosen, gpointer data);
/* For a file to write. The chooser suggests `name`, and asks before one is replaced. */
void rps_choose_new_file(GtkWindow *parent, const char *title, const char *name,
                         RpsFileChosenFunc chosen, gpointer data);
