#include "app/board/side-view.h"

#include "app/board/hand.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsSideView {
    GtkBox parent;
    RpsSide side;

    GtkBox *banner;
    GtkImage *portrait;
    GtkWidget *caption;
    GtkLabel *name;
    GtkLabel *percentage;
    GtkWidget *tally;
    GtkWidget *crown;
    GtkLabel *wins;
    RpsHand *hand;
    GtkLabel *score;
};

G_DEFINE_FINAL_TYPE(RpsSideView, rps_side_view, GTK_TYPE_BOX)

static void
rps_side_view_class_init(RpsSideViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_HAND);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/side-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, banner);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, portrait);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, caption);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, name);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, percentage);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, tally);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, crown);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, wins);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, hand);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, score);
}

static void
rps_side_view_init(RpsSideView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
rps_side_view_set_side(RpsSideView *self, RpsSide side)
{
    GtkAlign outward = side == RPS_PLAYER ? GTK_ALIGN_START : GTK_ALIGN_END;

    self->side = side;
    rps_hand_set_mirrored(self->hand, side == RPS_COMPUTER);
    gtk_widget_set_halign(GTK_WIDGET(self->name), outward);
    gtk_widget_set_halign(GTK_WIDGET(self->percentage), outward);
    if (side == RPS_COMPUTER) {
        gtk_box_reorder_child_after(self->banner, self->caption, NULL);
        gtk_box_reorder_child_after(self->banner, self->tally, NULL);
    }
}

void
rps_side_view_fit(RpsSideView *self, RpsFit fit)
{
    gtk_widget_set_visible(GTK_WIDGET(self->score), !fit.is_short);
}

static void
show_figures(RpsSideView *self, const char *name, RpsScore score)
{
    gboolean leads = score.wins > score.losses;
    g_autofree char *wins = g_strdup_printf("%lu", (gulong)score.wins);
    g_autofree char *counts = rps_text_score(score);
    g_autofree char *percentage = rps_text_percentage(score);
    /* Translators: a name, then a number of rounds. */
    g_autofree char *lead =
        leads ? g_strdup_printf(_("%s is ahead by %lu."), name, (gulong)(score.wins - score.losses))
              : g_strdup("");

    gtk_label_set_label(self->wins, wins);
    gtk_label_set_label(self->score, counts);
    gtk_label_set_label(self->percentage, percentage);
    gtk_widget_set_tooltip_text(self->tally, counts);
    /* The crown keeps its place, so that the figures stay put. */
    gtk_widget_set_child_visible(self->crown, leads);
    rps_set_accessible_name(self->crown, lead);
    rps_set_css_class(GTK_WIDGET(self), "leading", leads);
}

static void
show_hand(RpsSideView *self, const char *icon, const char *description, gboolean is_beaten)
{
    rps_hand_set_icon(self->hand, icon);
    rps_set_accessible_name(GTK_WIDGET(self->hand), description);
    rps_set_css_class(GTK_WIDGET(self->hand), "beaten", is_beaten);
}

void
rps_side_view_show(RpsSideView *self, const RpsMatch *match)
{
    const RpsTranscript *game = rps_match_get_transcript(match);
    const RpsSeatSpec *spec = &rps_match_get_setup(match)->seats[self->side];
    const RpsReveal *last = rps_match_get_reveal(match);
    const char *name = rps_transcript_get_name(game, self->side);
    gboolean is_player = self->side == RPS_PLAYER;
    RpsScore score = rps_transcript_get_score(game);

    rps_image_set_icon(self->portrait, rps_portrait_get_icon(spec));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->portrait),
                                spec->opponent ? _(spec->opponent->description) : NULL);
    gtk_label_set_label(self->name, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), name);
    show_figures(self, name, is_player ? score : rps_score_reverse(score));

    if (last) {
        RpsThrow own = is_player ? last->round.player : last->round.computer;
        RpsThrow other = is_player ? last->round.computer : last->round.player;
        g_autofree char *play = rps_text_play(name, own);
        show_hand(self, rps_throw_get_icon(own), play, rps_throw_against(own, other) == RPS_LOSS);
    } else if (is_player) {
        show_hand(self, "rps-ready", _("Ready to throw"), FALSE);
    } else {
        show_hand(self, "rps-sealed", _("A sealed throw"), FALSE);
    }
}

void
rps_side_view_animate(RpsSideView *self)
{
    rps_hand_animate(self->hand);
}
