#include "app/board/throw-button.h"

#include "app/board/hand.h"
#include "app/widgets/parts.h"
#include "text/throw-text.h"

/* The desktop's double-click time is generous, since a slow double click is usually better taken
 * than missed. Here it would eat a quick player's next round, so only this share of it counts. */
#define DOUBLE_CLICK_SHARE 0.625

/* A double click is one round: its second press never reaches the button. A gesture cannot count
 * the presses, because the button's own gesture cancels it after each. */
static gboolean
swallow_second_press(G_GNUC_UNUSED GtkEventController *controller, GdkEvent *event,
                     guint32 *first_press)
{
    GtkSettings *settings = gtk_settings_get_default();
    int double_click_ms;

    if (gdk_event_get_event_type(event) != GDK_BUTTON_PRESS)
        return GDK_EVENT_PROPAGATE;

    g_object_get(settings, "gtk-double-click-time", &double_click_ms, NULL);
    gboolean is_second =
        gdk_event_get_time(event) - *first_press < DOUBLE_CLICK_SHARE * double_click_ms;
    *first_press = is_second ? 0 : gdk_event_get_time(event);
    return is_second;
}

static void
guard_against_double_clicks(GtkWidget *button)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    guint32 *first_press = g_new0(guint32, 1);

    g_object_set_data_full(G_OBJECT(controller), "first-press", first_press, g_free);
    g_signal_connect(controller, "event", G_CALLBACK(swallow_second_press), first_press);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(button, controller);
}

static GtkWidget *
build_face(RpsThrow throw, const char *letter)
{
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *overlay = gtk_overlay_new();
    RpsHand *hand =
        g_object_new(RPS_TYPE_HAND, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", rps_text_throw(throw), "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *key = g_object_new(GTK_TYPE_LABEL, "label", letter, "halign", GTK_ALIGN_START,
                                  "valign", GTK_ALIGN_START, NULL);

    rps_hand_set_icon(hand, rps_throw_get_icon(throw));
    gtk_widget_add_css_class(name, "name");
    gtk_widget_add_css_class(key, "key");
    gtk_box_append(GTK_BOX(face), GTK_WIDGET(hand));
    gtk_box_append(GTK_BOX(face), name);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), face);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), key);
    return overlay;
}

GtkWidget *
rps_throw_button_new(RpsThrow throw)
{
    const char letter[] = {rps_throw_get_letter(throw), '\0'};
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", build_face(throw, letter),
                                     "action-target", g_variant_new_string(letter), "action-name",
                                     "win.throw", "focus-on-click", FALSE, NULL);

    gtk_widget_add_css_class(button, "throw");
    rps_set_accessible_name(button, rps_text_throw(throw));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                   letter, -1);
    guard_against_double_clicks(button);
    return button;
}
