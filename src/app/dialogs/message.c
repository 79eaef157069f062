#include "app/dialogs/message.h"

#include "app/keys.h"
#include "app/speech.h"
#include "app/widgets/parts.h"
#include "app/widgets/scroller.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* In a window shorter than this, a dialog gives up some of its padding. */
#define SHORT_WINDOW 480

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
    /* The answer may destroy the parent, which libadwaita 1.2 would go on using. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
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

/* Otherwise Enter would undo the tick that the player has just made. */
static gboolean
pass_enter_to_default(G_GNUC_UNUSED GtkEventController *controller, guint keyval,
                      G_GNUC_UNUSED guint keycode, G_GNUC_UNUSED GdkModifierType modifiers,
                      GtkWindow *dialog)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);

    if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || !GTK_IS_CHECK_BUTTON(focus))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_activate(gtk_window_get_default_widget(dialog));
    return GDK_EVENT_STOP;
}

static GtkWidget *
build_content(GtkWindow *dialog, const RpsMessage *message)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkEventController *keys = gtk_event_controller_key_new();

    if (message->body)
        gtk_box_append(GTK_BOX(content), rps_centred_label_new(message->body, NULL));
    if (message->form)
        gtk_box_append(GTK_BOX(content), message->form);
    gtk_widget_add_css_class(content, "message-content");
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(pass_enter_to_default), dialog);
    gtk_widget_add_controller(content, keys);
    return rps_scroller_new(content);
}

/* GTK 4.8 makes no description of the relation that libadwaita sets. */
static void
describe(GtkAccessible *dialog, const RpsMessage *message)
{
    g_autofree char *description = message->spoken
                                       ? g_strjoin("\n", message->spoken, message->body, NULL)
                                       : g_strdup(message->body);

    gtk_accessible_reset_relation(dialog, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    if (description)
        gtk_accessible_update_property(dialog, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                       -1);
}

/* With nothing to fill in, the focus would start on the text's scrolled window. */
static void
settle_focus(GtkWindow *dialog)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);

    if (GTK_IS_SCROLLED_WINDOW(focus))
        gtk_widget_grab_focus(gtk_window_get_default_widget(dialog));
}

GtkWindow *
rps_message_show(GtkWindow *parent, const RpsMessage *message, RpsResponseFunc respond,
                 gpointer data)
{
    GtkWidget *widget = adw_message_dialog_new(parent, message->heading, NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(widget);
    Listener *listener = g_new(Listener, 1);

    *listener = (Listener){respond, data, message->form};
    g_object_set_data_full(G_OBJECT(dialog), "listener", listener, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), listener);

    add_buttons(dialog, message);
    describe(GTK_ACCESSIBLE(dialog), message);
    if (message->body || message->form)
        adw_message_dialog_set_extra_child(dialog, build_content(GTK_WINDOW(dialog), message));
    rps_set_css_class(widget, "short", gtk_widget_get_height(GTK_WIDGET(parent)) < SHORT_WINDOW);
    if (message->interrupts)
        rps_keys_ignore_strays(widget);
    rps_speech_introduce(GTK_WINDOW(dialog));
    gtk_window_set_application(GTK_WINDOW(dialog), gtk_window_get_application(parent));
    gtk_window_present(GTK_WINDOW(dialog));
    settle_focus(GTK_WINDOW(dialog));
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
