#include "cli/tournament.h"

#include "cli/console.h"
#include "text/arena-text.h"
#include "text/game-text.h"

#include <stdio.h>
#include <unistd.h>

#define REDRAW_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const RpsOptions *options;
    GHashTable *reported; /* each seat's kinds of failure */
    gboolean shows_progress;
    guint64 n_games;
    guint64 n_played;
    gint64 next_redraw;
} Commentary;

static void
erase_progress(Commentary *commentary)
{
    if (commentary->shows_progress && commentary->next_redraw > 0)
        fputs("\r\033[K", stderr);
    commentary->next_redraw = 0;
}

static void
draw_progress(Commentary *commentary, guint64 n_played)
{
    gint64 now = g_get_monotonic_time();

    if (!commentary->shows_progress || now < commentary->next_redraw)
        return;

    g_autofree char *bar = rps_text_tournament_progress(n_played, commentary->n_games);

    fprintf(stderr, "\r%s\033[K", bar);
    commentary->next_redraw = now + REDRAW_INTERVAL;
}

static void
complain(Commentary *commentary, const char *message)
{
    erase_progress(commentary);
    rps_console_complain(message);
}

static void
on_entry(gpointer commentary, const RpsSeat *seat)
{
    g_autofree char *title_notice = rps_text_title_notice(seat->move_file);

    if (title_notice)
        complain(commentary, title_notice);
    draw_progress(commentary, 0);
}

/* A bot that fails in one way a thousand times is mentioned once. The table has the count. */
static void
report_forfeit(Commentary *commentary, guint entrant, guint rival, const GError *failure)
{
    GStrv seats = commentary->options->seat_names;

    if (!g_hash_table_add(commentary->reported,
                          g_strdup_printf("%u %u %d", entrant, failure->domain, failure->code)))
        return;

    g_autofree char *message = rps_text_forfeit(seats[entrant], seats[rival], failure);

    complain(commentary, message);
}

static gboolean
on_game(gpointer commentary, const RpsTournamentGame *report)
{
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        if (report->tally.failures[side])
            report_forfeit(commentary, report->entrants[side], report->entrants[1 - side],
                           report->tally.failures[side]);
    }
    draw_progress(commentary, ++((Commentary *)commentary)->n_played);
    return TRUE;
}

int
rps_run_tournament(const RpsOptions *options)
{
    guint n_seats = options->seats->len;
    g_autofree RpsEntrant *entrants = g_new0(RpsEntrant, n_seats);
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GError) error = NULL;
    Commentary commentary = {options, reported,
                             isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0};
    RpsTournament tournament = {
        .rules = options->setup.rules,
        .entrants = entrants,
        .n_entrants = n_seats,
        .n_games = options->n_games,
        .n_rounds = options->n_rounds,
        .n_jobs = options->n_jobs,
        .seed = options->seed,
        .on_entry = on_entry,
        .on_game = on_game,
        .data = &commentary,
    };

    for (guint i = 0; i < n_seats; i++)
        entrants[i].spec = g_array_index(options->seats, RpsSeatSpec, i);
    commentary.n_games = rps_tournament_count_games(&tournament);

    g_autoptr(RpsStandings) standings = rps_tournament_run(&tournament, &error);

    erase_progress(&commentary);
    if (!standings) {
        rps_console_complain(error->message);
        return RPS_EXIT_FILE_ERROR;
    }

    g_autofree char *text =
        options->csv ? rps_text_tournament_csv(standings, options->seat_names)
                     : rps_text_tournament_tables(&tournament, standings, options->seat_names);

    fputs(text, stdout);
    return EXIT_SUCCESS;
}
