#include "app/board/controls.h"

#include "app/board/throw-button.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsControls {
    GtkBox parent;
    GtkWidget *throw_buttons[RPS_MAX_THROWS];

    GtkWidget *throws;
    GtkWidget *pace;
    GtkWidget *ending;
    GtkLabel *result;
    GtkButton *play_button;
};

G_DEFINE_FINAL_TYPE(RpsControls, rps_controls, GTK_TYPE_BOX)

static void
rps_controls_class_init(RpsControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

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
    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw) {
        self->throw_buttons[throw] = rps_throw_button_new(throw);
        gtk_box_append(GTK_BOX(self->throws), self->throw_buttons[throw]);
    }
}

void
rps_controls_show(RpsControls *self, const RpsScene *scene)
{
    const RpsSetup *setup = rps_match_get_setup(scene->match);
    gboolean over = rps_match_is_over(scene->match);
    gboolean has_person = rps_setup_has_person(setup);
    /* The results dialog breaks the event. The board only keeps it afterwards. */
    gboolean shows_result = over && !scene->is_paused;
    g_autofree char *result = shows_result ? rps_text_verdict(scene->match) : NULL;

    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw)
        gtk_widget_set_visible(self->throw_buttons[throw], rps_rules_allow(setup->rules, throw));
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
