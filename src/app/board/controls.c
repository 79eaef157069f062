#include "app/board/controls.h"

#include "app/board/throw-button.h"
#include "app/widgets/utils.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsControls {
    GtkBox parent;
    gboolean compact;

    GtkWidget *throws;
    GtkWidget *pace;
    GtkWidget *ending;
    GtkLabel *result;
    GtkButton *play_button;
};

G_DEFINE_FINAL_TYPE(RpsControls, rps_controls, GTK_TYPE_BOX)

static void
get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, RPS_CONTROLS(object)->compact);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
             G_GNUC_UNUSED GParamSpec *spec)
{
    RPS_CONTROLS(object)->compact = g_value_get_boolean(value);
}

static void
rps_controls_class_init(RpsControlsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    g_object_class_install_property(
        object_class, 1, g_param_spec_boolean("compact", NULL, NULL, FALSE, RPS_PARAM_FLAGS));

    g_type_ensure(RPS_TYPE_THROW_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/controls.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsControls, throws);
    gtk_widget_class_bind_template_child(widget_class, RpsControls, pace);
    gtk_widget_class_bind_template_child(widget_class, RpsControls, ending);
    gtk_widget_class_bind_template_child(widget_class, RpsControls, result);
    gtk_widget_class_bind_template_child(widget_class, RpsControls, play_button);
}

static void
rps_controls_init(RpsControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
rps_controls_show(RpsControls *self, const RpsScene *scene)
{
    const RpsSetup *setup = rps_match_get_setup(scene->match);
    gboolean over = rps_match_is_over(scene->match);
    gboolean has_person = rps_setup_has_person(setup);
    /* The results dialog breaks the news. The board only keeps it afterwards. */
    gboolean shows_result = over && !scene->is_paused;
    g_autofree char *result = shows_result ? rps_text_verdict(scene->match) : NULL;
    GtkWidget *button = gtk_widget_get_first_child(self->throws);

    for (RpsThrow throw = 0; button; ++throw, button = gtk_widget_get_next_sibling(button))
        rps_throw_button_show(RPS_THROW_BUTTON(button), throw, setup->terms.rules);
    gtk_widget_set_visible(self->throws, !shows_result && has_person);
    gtk_widget_set_visible(self->pace, !shows_result && !has_person);
    gtk_widget_set_visible(self->ending, shows_result);
    gtk_label_set_label(self->result, result);
    gtk_button_set_label(self->play_button, has_person ? _("_Play Again") : _("_Play"));
}

gboolean
rps_controls_focus_play(RpsControls *self)
{
    return gtk_widget_get_visible(self->ending) &&
           gtk_widget_grab_focus(GTK_WIDGET(self->play_button));
}
