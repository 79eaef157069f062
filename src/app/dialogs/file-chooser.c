#include "app/dialogs/file-chooser.h"

#include <glib/gi18n.h>

typedef struct {
    RpsFileChosenFunc chosen;
    gpointer data;
} Listener;

static void
on_response(GtkFileChooser *chooser, int response, Listener *listener)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    listener->chosen(file, listener->data);
    g_free(listener);
    g_object_unref(chooser);
}

void
rps_choose_move_file(GtkWindow *parent, RpsFileChosenFunc chosen, gpointer data)
{
    GtkNativeDialog *chooser = GTK_NATIVE_DIALOG(gtk_file_chooser_native_new(
        _("Choose a Move File"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));
    Listener *listener = g_new(Listener, 1);

    *listener = (Listener){chosen, data};
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), listener);
    gtk_native_dialog_set_modal(chooser, TRUE);
    gtk_native_dialog_show(chooser);
}
