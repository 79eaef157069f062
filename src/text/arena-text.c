#include "text/arena-text.h"

#include "core/game/error.h"
#include "core/storage/csv.h"
#include "text/columns.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_WIDTH 24
/* A wider cross table goes on below, to fit 80 columns. */
#define RIVALS_ACROSS 4

typedef struct {
    const RpsTournament *tournament;
    const RpsStandings *standings;
    GStrv seats;
    const guint *order;
} Results;

char *
rps_text_tournament_progress(guint64 n_played, guint64 n_games)
{
    g_autoptr(GString) bar = g_string_new(NULL);

    for (guint i = 0; i < BAR_WIDTH; i++)
        g_string_append(bar, i < BAR_WIDTH * n_played / n_games ? "█" : "░");
    /* Translators: a progress bar, the games played, and all the games. */
    return g_strdup_printf(ngettext("%s %lu of %lu game", "%s %lu of %lu games", n_games), bar->str,
                           (gulong)n_played, (gulong)n_games);
}

char *
rps_text_forfeit(const char *seat, const char *rival, const GError *failure)
{
    g_autofree char *loser = rps_error_long_excerpt(seat);
    g_autofree char *winner = rps_error_long_excerpt(rival);

    /* Translators: two seats as they were typed, and sentences that give the cause. */
    return g_strdup_printf(_("“%s” forfeits a game against “%s”. %s"), loser, winner,
                           failure->message);
}

static char *
show_edge(RpsStanding standing)
{
    /* Not "-0.0". */
    double edge = fabs(standing.edge) < 0.05 ? 0 : standing.edge;

    if (isnan(standing.error))
        return g_strdup_printf("%.1f", edge);
    return g_strdup_printf("%.1f ± %.1f", edge, standing.error);
}

static char *
name_at(const Results *results, guint place)
{
    const RpsTournament *tournament = results->tournament;

    return rps_seat_spec_get_name(&tournament->entrants[results->order[place]].spec,
                                  tournament->rules);
}

static void
write_ranking(const Results *results, GString *text)
{
    g_autoptr(RpsColumns) table = rps_columns_new("rlrrl");

    rps_columns_add(table, "#");
    rps_columns_add(table, C_("tournament", "Name"));
    /* Translators: wins minus losses per 100 rounds. */
    rps_columns_add(table, C_("tournament", "Edge"));
    /* Translators: games that a bot lost by failing. */
    rps_columns_add(table, C_("tournament", "Forfeits"));
    /* Translators: a contestant as it was typed, such as pattern:4. */
    rps_columns_add(table, C_("tournament", "Seat"));
    for (guint place = 0; place < results->tournament->n_entrants; place++) {
        RpsStanding standing = rps_standings_get_overall(results->standings, results->order[place]);

        rps_columns_take(table, g_strdup_printf("%u", place + 1));
        rps_columns_take(table, name_at(results, place));
        rps_columns_take(table, show_edge(standing));
        rps_columns_take(table, g_strdup_printf("%" G_GUINT64_FORMAT, standing.n_forfeits));
        rps_columns_take(table, rps_error_long_excerpt(results->seats[results->order[place]]));
    }
    rps_columns_write(table, text);
}

/* The columns for the rivals from place `first` on. */
static void
write_cross_table(const Results *results, guint first, GString *text)
{
    guint n_entrants = results->tournament->n_entrants;
    guint end = MIN(first + RIVALS_ACROSS, n_entrants);
    g_autofree char *figures = g_strnfill(end - first, 'r');
    g_autofree char *alignments = g_strconcat("rl", figures, NULL);
    g_autoptr(RpsColumns) table = rps_columns_new(alignments);

    rps_columns_add(table, "");
    rps_columns_add(table, "");
    for (guint column = first; column < end; column++) {
        g_autofree char *name = name_at(results, column);
        rps_columns_take(table, g_strdup_printf("%u %s", column + 1, name));
    }
    for (guint row = 0; row < n_entrants; row++) {
        rps_columns_take(table, g_strdup_printf("%u", row + 1));
        rps_columns_take(table, name_at(results, row));
        for (guint column = first; column < end; column++) {
            RpsStanding standing =
                rps_standings_get(results->standings, results->order[row], results->order[column]);
            rps_columns_take(table, standing.n_games > 0 ? show_edge(standing) : g_strdup("–"));
        }
    }
    rps_columns_write(table, text);
}

char *
rps_text_tournament_tables(const RpsTournament *tournament, const RpsStandings *standings,
                           GStrv seats)
{
    g_autofree guint *order = rps_standings_rank(standings);
    Results results = {tournament, standings, seats, order};
    GString *text = g_string_new(NULL);

    g_string_append_printf(text,
                           _("Games for each pair: %u. Rounds in a game: up to %u. Seed: %u."),
                           tournament->n_games, tournament->n_rounds, tournament->seed);
    g_string_append_printf(text, "\n%s\n\n",
                           _("Edge is wins minus losses per 100 rounds, ± its standard error."));
    write_ranking(&results, text);
    g_string_append_printf(text, "\n%s\n", _("The edge of each row over each column:"));
    for (guint first = 0; first < tournament->n_entrants; first += RIVALS_ACROSS) {
        g_string_append_c(text, '\n');
        write_cross_table(&results, first, text);
    }
    return g_string_free(text, FALSE);
}

char *
rps_text_tournament_csv(const RpsStandings *standings, GStrv seats)
{
    GString *csv = g_string_new("seat,rival,games,rounds,edge,error,forfeits\n");

    for (guint entrant = 0; seats[entrant]; entrant++) {
        for (guint rival = 0; seats[rival]; rival++) {
            RpsStanding standing = rps_standings_get(standings, entrant, rival);
            if (standing.n_games == 0)
                continue;
            rps_csv_add_text(csv, seats[entrant]);
            rps_csv_add_text(csv, seats[rival]);
            rps_csv_add_count(csv, standing.n_games);
            rps_csv_add_count(csv, standing.n_rounds);
            rps_csv_add_figure(csv, standing.edge);
            rps_csv_add_figure(csv, standing.error);
            rps_csv_add_count(csv, standing.n_forfeits);
            rps_csv_end_row(csv);
        }
    }
    return g_string_free(csv, FALSE);
}
