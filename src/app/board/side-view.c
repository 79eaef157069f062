#include "app/board/side-view.h"

#include "app/widgets/hand.h"
#include "app/widgets/portrait.h"
#include "app/widgets/utils.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsSideView {
    GtkBox parent;
    RpsSide side;
    gboolean compact;

    GtkWidget *banner;
    RpsPortrait *portrait;
    GtkLabel *name;
    GtkLabel *percentage;
    GtkWidget *crown;
    GtkLabel *wins;
    RpsHand *hand;
    GtkLabel *score;
};

enum {
    PROP_MIRRORED = 1,
    PROP_COMPACT,
    N_PROPS
};

G_DEFINE_FINAL_TYPE(RpsSideView, rps_side_view, GTK_TYPE_BOX)

static void
face_other_side(RpsSideView *self)
{
    gboolean mirrored = self->side == RPS_COMPUTER;
    gboolean right_to_left = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;

    gtk_widget_set_direction(self->banner,
                             mirrored != right_to_left ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
    gtk_widget_set_halign(GTK_WIDGET(self->name), mirrored ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsSideView *self = RPS_SIDE_VIEW(object);

    g_value_set_boolean(value, id == PROP_MIRRORED ? self->side == RPS_COMPUTER : self->compact);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsSideView *self = RPS_SIDE_VIEW(object);

    if (id == PROP_MIRRORED) {
        self->side = g_value_get_boolean(value) ? RPS_COMPUTER : RPS_PLAYER;
        face_other_side(self);
    } else {
        self->compact = g_value_get_boolean(value);
    }
}

static void
rps_side_view_class_init(RpsSideViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    static GParamSpec *properties[N_PROPS];

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    properties[PROP_MIRRORED] =
        g_param_spec_boolean("mirrored", NULL, NULL, FALSE, RPS_PARAM_FLAGS);
    properties[PROP_COMPACT] = g_param_spec_boolean("compact", NULL, NULL, FALSE, RPS_PARAM_FLAGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    g_type_ensure(RPS_TYPE_HAND);
    g_type_ensure(RPS_TYPE_PORTRAIT);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/side-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, banner);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, portrait);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, name);
    gtk_widget_class_bind_template_child(widget_class, RpsSideView, percentage);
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
    /* The crown keeps its place, so that the figures stay put. */
    gtk_widget_set_child_visible(self->crown, leads);
    rps_set_accessible_name(self->crown, lead);
    rps_set_css_class(GTK_WIDGET(self), "leading", leads);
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

    rps_portrait_set_seat(self->portrait, spec);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->portrait),
                                spec->opponent ? _(spec->opponent->description) : NULL);
    gtk_label_set_label(self->name, name);
    show_figures(self, name, is_player ? score : rps_score_reverse(score));

    if (last) {
        rps_hand_show_round(self->hand, game, last->round, self->side);
    } else {
        g_object_set(self->hand, "icon-name", is_player ? "rps-ready" : "rps-sealed", "beaten",
                     FALSE, NULL);
        rps_set_accessible_name(GTK_WIDGET(self->hand),
                                is_player ? _("Ready to throw") : _("A sealed throw"));
    }
}

void
rps_side_view_animate(RpsSideView *self)
{
    rps_hand_animate(self->hand);
}
