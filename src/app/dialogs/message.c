#include "app/dialogs/message.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
    RpsResponseFunc respond;
    gpointer data;
    GtkWidget *form;
} Listener;

static void
on_response(AdwMessageDialog *dialog, const char *response, Listener *listener)
{
    /* Closing the window from inside its response would give a second one. */
    g_signal_handlers_block_by_func(dialog, on_response, listener);
    gtk_widget_set_visible(GTK_WIDGET(dialog), FALSE);
    listener->respond(response, listener->form, listener->data);
}

static void
add_buttons(AdwMessageDialog *dialog, const RpsMessage *message)
{
    const RpsButton *last = message->buttons;

    if (message->can_cancel)
        adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    for (guint i = 0; i < G_N_ELEMENTS(message->buttons) && message->buttons[i].id; i++) {
        last = &message->buttons[i];
        adw_message_dialog_add_response(dialog, last->id, last->label);
        if (last->destructive)
            adw_message_dialog_set_response_appearance(dialog, last->id, ADW_RESPONSE_DESTRUCTIVE);
    }
    if (!last->destructive)
        adw_message_dialog_set_response_appearance(dialog, last->id, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, last->destructive ? "close" : last->id);
}

GtkWindow *
rps_message_show(GtkWindow *parent, const RpsMessage *message, RpsResponseFunc respond,
                 gpointer data)
{
    GtkWidget *widget = adw_message_dialog_new(parent, message->heading, message->body);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(widget);
    Listener *listener = g_new(Listener, 1);

    *listener = (Listener){respond, data, message->form};
    g_object_set_data_full(G_OBJECT(dialog), "listener", listener, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), listener);

    add_buttons(dialog, message);
    adw_message_dialog_set_extra_child(dialog, message->form);
    gtk_window_set_application(GTK_WINDOW(dialog), gtk_window_get_application(parent));
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

void
rps_message_withdraw(GtkWindow *dialog)
{
    g_signal_handlers_disconnect_by_data(dialog, g_object_get_data(G_OBJECT(dialog), "listener"));
    gtk_window_destroy(dialog);
}

void
rps_message_set_form_valid(GtkWidget *form, gboolean valid)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_widget_get_root(form));

    adw_message_dialog_set_response_enabled(dialog, adw_message_dialog_get_default_response(dialog),
                                            valid);
}
