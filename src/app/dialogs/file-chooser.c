#include "app/dialogs/file-chooser.h"

#include <glib/gi18n.h>

typedef struct {
    RpsFileChosenFunc chosen;
    gpointer data;
    gboolean saves;
} Request;

/* Takes both. */
static void
finish(Request *request, GFile *file)
{
    request->chosen(file, request->data);
    g_clear_object(&file);
    g_free(request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen(GObject *dialog, GAsyncResult *result, gpointer data)
{
    Request *request = data;

    finish(request, request->saves
                        ? gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL)
                        : gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void
choose(GtkWindow *parent, const char *title, const char *name, Request *request)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();

    gtk_file_dialog_set_title(dialog, title);
    gtk_file_dialog_set_initial_name(dialog, name);
    if (request->saves)
        gtk_file_dialog_save(dialog, parent, NULL, on_chosen, request);
    else
        gtk_file_dialog_open(dialog, parent, NULL, on_chosen, request);
}

#else

static void
on_response(GtkFileChooser *chooser, int response, Request *request)
{
    finish(request, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL);
    g_object_unref(chooser);
}

static void
choose(GtkWindow *parent, const char *title, const char *name, Request *request)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, parent, request->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);

    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

void
rps_choose_move_file(GtkWindow *parent, RpsFileChosenFunc chosen, gpointer data)
{
    Request request = {chosen, data, .saves = FALSE};

    choose(parent, _("Choose a Move File"), NULL, g_memdup2(&request, sizeof request));
}

void
rps_choose_new_file(GtkWindow *parent, const char *title, const char *name,
                    RpsFileChosenFunc chosen, gpointer data)
{
    Request request = {chosen, data, .saves = TRUE};

    choose(parent, title, name, g_memdup2(&request, sizeof request));
}
