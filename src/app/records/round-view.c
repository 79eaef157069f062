#include "app/records/round-view.h"

#include "app/board/hand.h"
#include "app/widgets/parts.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

typedef struct {
    RpsTranscript *game;
    RpsHand *hands[RPS_N_SIDES];
    GtkLabel *progress;
    GtkLabel *tally;
    GtkLabel *verdict;
} View;

static void
free_view(gpointer view)
{
    rps_transcript_unref(((View *)view)->game);
    g_free(view);
}

static GtkLabel *
add_label(GtkGrid *grid, const char *css_class, int column, int row, int width)
{
    GtkWidget *label = rps_centred_label_new(NULL, css_class);

    gtk_grid_attach(grid, label, column, row, width, 1);
    return GTK_LABEL(label);
}

GtkWidget *
rps_round_view_new(const RpsTranscript *game)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, NULL);
    View *view = g_new(View, 1);

    view->game = rps_transcript_ref(game);
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        GtkLabel *name = add_label(grid, "heading", 2 * side, 0, 1);

        g_object_set(name, "label", rps_transcript_get_name(game, side), "wrap", FALSE, "ellipsize",
                     PANGO_ELLIPSIZE_END, NULL);
        view->hands[side] = g_object_new(RPS_TYPE_HAND, NULL);
        rps_hand_set_mirrored(view->hands[side], side == RPS_COMPUTER);
        gtk_grid_attach(grid, GTK_WIDGET(view->hands[side]), 2 * side, 1, 1, 1);
    }
    view->progress = add_label(grid, "detail", 1, 0, 1);
    view->tally = add_label(grid, "title-1", 1, 1, 1);
    view->verdict = add_label(grid, NULL, 0, 2, 3);
    gtk_label_set_max_width_chars(view->verdict, -1);

    gtk_widget_add_css_class(GTK_WIDGET(grid), "round-view");
    g_object_set_data_full(G_OBJECT(grid), "view", view, free_view);
    return GTK_WIDGET(grid);
}

static void
show_hand(const View *view, RpsSide side, RpsThrow own, RpsThrow other)
{
    g_autofree char *play = rps_text_play(rps_transcript_get_name(view->game, side), own);
    GtkWidget *hand = GTK_WIDGET(view->hands[side]);

    rps_hand_set_icon(view->hands[side], rps_throw_get_icon(own));
    rps_set_accessible_name(hand, play);
    rps_set_css_class(hand, "beaten", rps_throw_against(own, other) == RPS_LOSS);
}

char *
rps_round_view_show(GtkWidget *widget, guint number)
{
    const View *view = g_object_get_data(G_OBJECT(widget), "view");
    RpsRounds rounds = rps_transcript_get_rounds(view->game);
    RpsRound round = rounds.at[number - 1];
    RpsScore score = {0};

    for (guint i = 0; i < number; i++)
        rps_score_count(&score, rps_round_get_outcome(rounds.at[i]));

    g_autofree char *progress = g_strdup_printf(_("Round %u of %u"), number, rounds.length);
    g_autofree char *tally = g_strdup_printf("%lu–%lu", (gulong)score.wins, (gulong)score.losses);
    g_autofree char *counts = rps_text_score(score);
    g_autofree char *cause = rps_text_round_cause(round);
    g_autofree char *winner = rps_text_round_winner(view->game, round);
    g_autofree char *verdict = g_strjoin(" ", cause, winner, NULL);
    g_autofree char *whole = rps_text_round(view->game, round);

    show_hand(view, RPS_PLAYER, round.player, round.computer);
    show_hand(view, RPS_COMPUTER, round.computer, round.player);
    gtk_label_set_text(view->progress, progress);
    gtk_label_set_text(view->tally, tally);
    gtk_label_set_text(view->verdict, verdict);
    rps_set_accessible_name(GTK_WIDGET(view->tally), counts);
    return g_strjoin("\n", progress, whole, counts, NULL);
}
