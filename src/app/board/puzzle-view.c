#include "app/board/puzzle-view.h"

#include "text/stranger-text.h"

struct _RpsPuzzleView {
    GtkBox parent;
    GtkLabel *title;
    GtkLabel *body;
};

G_DEFINE_FINAL_TYPE(RpsPuzzleView, rps_puzzle_view, GTK_TYPE_BOX)

static void
rps_puzzle_view_class_init(RpsPuzzleViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/puzzle-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsPuzzleView, title);
    gtk_widget_class_bind_template_child(widget_class, RpsPuzzleView, body);
}

static void
rps_puzzle_view_init(RpsPuzzleView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

gboolean
rps_puzzle_view_show(RpsPuzzleView *self, const RpsScene *scene)
{
    const RpsSetup *setup = rps_match_get_setup(scene->match);
    guint32 number = rps_seat_spec_get_stranger(&setup->seats[RPS_COMPUTER]);
    RpsRounds rounds = rps_transcript_get_rounds(rps_match_get_transcript(scene->match));
    gboolean is_puzzle = !scene->is_backdrop && rps_setup_has_person(setup) && number != 0;

    gtk_widget_set_visible(GTK_WIDGET(self), is_puzzle);
    if (!is_puzzle)
        return FALSE;

    g_autofree char *title = rps_text_stranger_title(number);
    g_autofree char *habit = NULL;

    /* The results cover the strip of throws, so the answer stays here to be checked against it. */
    if (rounds.length == RPS_PUZZLE_ROUNDS && !scene->is_paused) {
        RpsPuzzle puzzle = rps_puzzle_make(number, setup->rules);
        habit = rps_text_stranger_habit(&puzzle);
    }
    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->body, habit ? habit : rps_text_stranger_goal());
    return TRUE;
}
