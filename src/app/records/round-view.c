#include "app/records/round-view.h"

#include "app/widgets/hand.h"
#include "app/widgets/lead-chart.h"
#include "app/widgets/throw-strip.h"
#include "app/widgets/utils.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsRoundView {
    AdwBin parent;
    RpsTranscript *game;
    guint round;
    GArray *marked;
    char *description;

    GtkLabel *player_name;
    GtkLabel *opponent_name;
    RpsHand *player_hand;
    RpsHand *opponent_hand;
    GtkLabel *progress;
    GtkLabel *tally;
    GtkLabel *verdict;
    GtkLabel *note;
    RpsThrowStrip *strip;
};

G_DEFINE_FINAL_TYPE(RpsRoundView, rps_round_view, ADW_TYPE_BIN)

enum {
    PROP_ROUND = 1
};

guint
rps_find_round_from(const GArray *rounds, guint number)
{
    for (guint i = 0; rounds && i < rounds->len; i++) {
        if (g_array_index(rounds, guint, i) >= number)
            return g_array_index(rounds, guint, i);
    }
    return 0;
}

static void
show_round(RpsRoundView *self)
{
    RpsRounds rounds = rps_transcript_get_rounds(self->game);
    RpsRound round = rounds.at[self->round - 1];
    gboolean is_marked = rps_find_round_from(self->marked, self->round) == self->round;
    RpsScore score = {0};

    for (guint i = 0; i < self->round; i++)
        rps_score_count(&score, rps_round_get_outcome(rounds.at[i]));

    g_autofree char *progress = g_strdup_printf(_("Round %u of %u"), self->round, rounds.length);
    g_autofree char *tally = g_strdup_printf("%lu–%lu", (gulong)score.wins, (gulong)score.losses);
    g_autofree char *counts = rps_text_score(score);
    g_autofree char *cause = rps_text_round_cause(round);
    g_autofree char *winner = rps_text_round_winner(self->game, round);
    g_autofree char *verdict = g_strjoin(" ", cause, winner, NULL);
    g_autofree char *whole = rps_text_round(self->game, round);
    g_autofree char *note = NULL;

    if (is_marked)
        g_object_get(self->strip, "mark-label", &note, NULL);
    rps_hand_show_round(self->player_hand, self->game, round, RPS_PLAYER);
    rps_hand_show_round(self->opponent_hand, self->game, round, RPS_COMPUTER);
    gtk_label_set_text(self->progress, progress);
    gtk_label_set_text(self->tally, tally);
    gtk_label_set_text(self->verdict, verdict);
    gtk_label_set_text(self->note, note ? note : "");
    rps_set_accessible_name(GTK_WIDGET(self->tally), counts);
    g_free(self->description);
    self->description = g_strjoin("\n", progress, whole, counts, note, NULL);
}

static void
get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_uint(value, RPS_ROUND_VIEW(object)->round);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value, GParamSpec *spec)
{
    RpsRoundView *self = RPS_ROUND_VIEW(object);
    guint round = g_value_get_uint(value);

    if (!self->game || round == self->round || round > rps_transcript_get_rounds(self->game).length)
        return;
    self->round = round;
    show_round(self);
    g_object_notify_by_pspec(object, spec);
}

static void
finalize(GObject *object)
{
    RpsRoundView *self = RPS_ROUND_VIEW(object);

    g_clear_pointer(&self->game, rps_transcript_unref);
    g_clear_pointer(&self->marked, g_array_unref);
    g_free(self->description);
    G_OBJECT_CLASS(rps_round_view_parent_class)->finalize(object);
}

static void
rps_round_view_class_init(RpsRoundViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(object_class, PROP_ROUND,
                                    g_param_spec_uint("round", NULL, NULL, 1, G_MAXUINT, 1,
                                                      G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));

    g_type_ensure(RPS_TYPE_HAND);
    g_type_ensure(RPS_TYPE_LEAD_CHART);
    g_type_ensure(RPS_TYPE_THROW_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/round-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, player_name);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, opponent_name);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, player_hand);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, opponent_hand);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, progress);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, tally);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, verdict);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, note);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundView, strip);
}

static void
rps_round_view_init(RpsRoundView *self)
{
    self->round = 1;
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
rps_round_view_set_game(RpsRoundView *self, const RpsTranscript *game, const char *opponent)
{
    g_return_if_fail(!self->game);

    self->game = rps_transcript_ref(game);
    gtk_label_set_text(self->player_name, rps_transcript_get_name(game, RPS_PLAYER));
    gtk_label_set_text(self->opponent_name, rps_transcript_get_name(game, RPS_COMPUTER));
    g_object_set(self->strip, "transcript", game, "opponent", opponent, NULL);
    show_round(self);
}

void
rps_round_view_mark(RpsRoundView *self, GArray *rounds, const char *note)
{
    g_clear_pointer(&self->marked, g_array_unref);
    self->marked = g_array_ref(rounds);
    g_object_set(self->strip, "marked-rounds", rounds, "mark-label", note, NULL);
    show_round(self);
}

const char *
rps_round_view_describe(RpsRoundView *self)
{
    return self->description;
}
