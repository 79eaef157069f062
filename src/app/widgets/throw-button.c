#include "app/widgets/throw-button.h"

#include "app/widgets/hand.h"
#include "app/widgets/parts.h"
#include "text/throw-text.h"

/* A double click is one round: its second press never reaches the button. */
static void
swallow_second_click(GtkGesture *gesture, int n_presses, G_GNUC_UNUSED double x,
                     G_GNUC_UNUSED double y, G_GNUC_UNUSED gpointer data)
{
    if (n_presses % 2 == 0)
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static GtkWidget *
build_face(RpsThrow throw, const char *letter)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    RpsHand *hand =
        g_object_new(RPS_TYPE_HAND, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", rps_text_throw(throw), "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *key =
        g_object_new(GTK_TYPE_LABEL, "label", letter, "halign", GTK_ALIGN_CENTER, NULL);

    rps_hand_set_icon(hand, rps_throw_get_icon(throw));
    gtk_widget_add_css_class(name, "caption-heading");
    gtk_widget_set_css_classes(key, (const char *[]){"caption", "key", "dim-label", NULL});
    gtk_box_append(GTK_BOX(face), GTK_WIDGET(hand));
    gtk_box_append(GTK_BOX(face), name);
    gtk_box_append(GTK_BOX(face), key);
    return face;
}

GtkWidget *
rps_throw_button_new(RpsThrow throw)
{
    const char letter[] = {rps_throw_get_letter(throw), '\0'};
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", build_face(throw, letter), "action-target",
                     g_variant_new_string(letter), "action-name", "win.throw", NULL);
    GtkGesture *clicks = gtk_gesture_click_new();

    gtk_widget_add_css_class(button, "throw");
    rps_set_accessible_name(button, rps_text_throw(throw));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                   letter, -1);

    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(clicks), GTK_PHASE_CAPTURE);
    g_signal_connect(clicks, "pressed", G_CALLBACK(swallow_second_click), NULL);
    gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(clicks));
    return button;
}
