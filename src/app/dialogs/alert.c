#include "app/dialogs/alert.h"

#include "app/widgets/scroller.h"
#include "app/widgets/utils.h"

#include <glib/gi18n.h>

#if RPS_HAS_ADW_DIALOG
#define TOOLKIT_TYPE ADW_TYPE_ALERT_DIALOG
#define TOOLKIT(function, self, ...)                                                               \
    adw_alert_dialog_##function(ADW_ALERT_DIALOG(self), ##__VA_ARGS__)
#else
#define TOOLKIT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define TOOLKIT(function, self, ...)                                                               \
    adw_message_dialog_##function(ADW_MESSAGE_DIALOG(self), ##__VA_ARGS__)
#endif

typedef struct {
    GtkWidget *first_focus;
    gboolean can_accept;
} RpsAlertPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(RpsAlert, rps_alert, TOOLKIT_TYPE)

enum {
    PROP_CAN_ACCEPT = 1
};

static void
take_focus(RpsAlert *self)
{
    RpsAlertPrivate *private = rps_alert_get_instance_private(self);
    g_autoptr(GtkWidget) button = NULL;

    g_object_get(self, "default-widget", &button, NULL);
    if (!(private->first_focus && gtk_widget_grab_focus(private->first_focus)) && button)
        gtk_widget_grab_focus(button);
}

#if RPS_HAS_ADW_DIALOG

/* libadwaita 1.7 measures its one-line heading even where it shows the one that wraps, and GTK
 * warns if that could not be so narrow. */
static void
let_heading_shrink(GtkWidget *widget)
{
    while (widget && !GTK_IS_LABEL(widget))
        widget = gtk_widget_get_first_child(widget);
    if (widget && !gtk_label_get_wrap(GTK_LABEL(widget)))
        gtk_label_set_ellipsize(GTK_LABEL(widget), PANGO_ELLIPSIZE_END);
}

/* The wide layout is as wide as a row of the buttons, and the usual one as wide as a form. */
static void
take_wider_layout(G_GNUC_UNUSED RpsAlert *self, G_GNUC_UNUSED GtkWidget *content)
{
#if ADW_CHECK_VERSION(1, 6, 0)
    int usual, wide;

    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &usual, NULL, NULL);
    TOOLKIT(set_prefer_wide_layout, self, TRUE);
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wide, NULL, NULL);
    TOOLKIT(set_prefer_wide_layout, self, wide > usual);
#endif
}

static void
adapt_to_toolkit(RpsAlert *self)
{
    GtkWidget *content = adw_dialog_get_child(ADW_DIALOG(self));

    let_heading_shrink(content);
    g_signal_connect_swapped(content, "map", G_CALLBACK(take_wider_layout), self);
    g_signal_connect_data(content, "map", G_CALLBACK(take_focus), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
close_as_escape_does(RpsAlert *self)
{
    adw_dialog_close(ADW_DIALOG(self));
}

#else

/* In a window shorter than this, a dialog gives up some of its padding. */
#define SHORT_WINDOW 480

/* AdwMessageDialog cannot be shorter than its body and form, so they move to a scroller. */
static void
make_content_scroll(RpsAlert *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/rps/dialogs/alert-content.ui");
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    g_autoptr(GtkWidget) form = NULL;
    g_autofree char *body = NULL;

    g_object_get(self, "extra-child", &form, "body", &body, NULL);
    g_object_set(self, "extra-child", gtk_builder_get_object(builder, "scroller"), "body", "",
                 NULL);
    g_object_set(gtk_builder_get_object(builder, "body"), "label", body, "visible", *body != '\0',
                 NULL);
    g_object_set(gtk_builder_get_object(builder, "form"), "child", form, "visible", form != NULL,
                 NULL);
    rps_set_css_class(GTK_WIDGET(self), "short", gtk_widget_get_height(parent) < SHORT_WINDOW);
}

/* libadwaita 1.2 stacks the buttons in the course of a layout, too late to be given the room. */
static gboolean
lay_out_buttons_again(GtkWidget *self, G_GNUC_UNUSED GdkFrameClock *clock,
                      G_GNUC_UNUSED gpointer data)
{
    GtkWidget *button = gtk_window_get_default_widget(GTK_WINDOW(self));

    if (button)
        gtk_widget_queue_resize(button);
    return gtk_widget_get_width(self) == 0 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void
show(GtkWidget *widget)
{
    make_content_scroll(RPS_ALERT(widget));
    GTK_WIDGET_CLASS(rps_alert_parent_class)->show(widget);
    take_focus(RPS_ALERT(widget));
    gtk_widget_add_tick_callback(widget, lay_out_buttons_again, NULL, NULL);
}

/* A response may destroy the parent, which libadwaita 1.2 would go on using. */
static void
leave_parent(GtkWindow *window)
{
    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    gtk_window_set_transient_for(window, NULL);
}

static void
adapt_to_toolkit(RpsAlert *self)
{
    g_signal_connect(self, "response", G_CALLBACK(leave_parent), NULL);
}

static void
close_as_escape_does(RpsAlert *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

#endif

static void
respond(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *response)
{
    TOOLKIT(set_close_response, widget, g_variant_get_string(response, NULL));
    close_as_escape_does(RPS_ALERT(widget));
}

void
rps_alert_accept(RpsAlert *self)
{
    const char *response = TOOLKIT(get_default_response, self);

    if (TOOLKIT(get_response_enabled, self, response))
        gtk_widget_activate_action(GTK_WIDGET(self), "alert.respond", "s", response);
}

/* Otherwise Enter would undo the tick that the player has just made. */
static gboolean
pass_enter_to_default(GtkWidget *self, guint keyval)
{
    if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
        !GTK_IS_CHECK_BUTTON(gtk_root_get_focus(gtk_widget_get_root(self))))
        return GDK_EVENT_PROPAGATE;
    rps_alert_accept(RPS_ALERT(self));
    return GDK_EVENT_STOP;
}

static void
describe_by_body(RpsAlert *self)
{
    if (*TOOLKIT(get_body, self) != '\0')
        rps_alert_describe(self, TOOLKIT(get_body, self));
}

static void
get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
             G_GNUC_UNUSED GParamSpec *property)
{
    RpsAlertPrivate *private = rps_alert_get_instance_private(RPS_ALERT(object));

    g_value_set_boolean(value, private->can_accept);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
             G_GNUC_UNUSED GParamSpec *property)
{
    RpsAlertPrivate *private = rps_alert_get_instance_private(RPS_ALERT(object));
    const char *response = TOOLKIT(get_default_response, object);

    if (private->can_accept == g_value_get_boolean(value))
        return;
    private->can_accept = g_value_get_boolean(value);
    TOOLKIT(set_response_enabled, object, response, private->can_accept);
}

static void
rps_alert_class_init(RpsAlertClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    g_object_class_install_property(
        object_class, PROP_CAN_ACCEPT,
        g_param_spec_boolean("can-accept", NULL, NULL, TRUE, G_PARAM_READWRITE));
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "alert.respond", "s", respond);
#if !RPS_HAS_ADW_DIALOG
    GTK_WIDGET_CLASS(class)->show = show;
    g_type_ensure(RPS_TYPE_SCROLLER);
#endif
}

static void
rps_alert_init(RpsAlert *self)
{
    RpsAlertPrivate *private = rps_alert_get_instance_private(self);
    GtkEventController *keys = gtk_event_controller_key_new();

    private->can_accept = TRUE;
    TOOLKIT(set_default_response, self, "close");
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(pass_enter_to_default), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect(self, "notify::body", G_CALLBACK(describe_by_body), NULL);
    adapt_to_toolkit(self);
}

void
rps_alert_add_response(RpsAlert *self, const char *id, const char *label,
                       AdwResponseAppearance appearance)
{
    TOOLKIT(add_response, self, id, label);
    TOOLKIT(set_response_appearance, self, id, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        TOOLKIT(set_default_response, self, id);
}

void
rps_alert_set_first_focus(RpsAlert *self, GtkWidget *widget)
{
    RpsAlertPrivate *private = rps_alert_get_instance_private(self);

    private->first_focus = widget;
}

/* GTK 4.8 makes no description of the relation that libadwaita sets. */
void
rps_alert_describe(RpsAlert *self, const char *text)
{
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

void
rps_alert_tell(GtkWidget *parent, const char *heading, const char *body)
{
    RpsAlert *alert = g_object_new(RPS_TYPE_ALERT, "heading", heading, "body", body, NULL);

    rps_alert_add_response(alert, "close", _("_OK"), ADW_RESPONSE_SUGGESTED);
    rps_dialog_present(GTK_WIDGET(alert), parent);
}

void
rps_entry_show_error(GtkWidget *entry, GtkLabel *label, const GError *error)
{
    const char *text = error ? error->message : "";

    g_object_set(label, "label", text, "visible", error != NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    rps_set_css_class(entry, "error", error != NULL);
    /* In a short window, the entry may have the focus while it is out of sight. */
    if (gtk_widget_get_mapped(entry) && (error || gtk_widget_get_focus_child(entry)))
        rps_scroller_reveal(error ? GTK_WIDGET(label) : entry);
}
