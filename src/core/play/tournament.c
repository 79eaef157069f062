#include "core/play/tournament.h"

#include "core/play/bot.h"

#include <unistd.h>

/* The most that a game between two bots holds open, and some to spare. */
#define DESCRIPTORS_PER_JOB 24

typedef struct {
    guint entrants[RPS_N_SIDES];
} Pair;

typedef struct {
    const RpsTournament *tournament;
    GArray *pairs;
    guint64 n_games;

    GMutex lock; /* for the rest */
    guint64 n_started;
    guint64 n_played;
    RpsStandings *standings;
} Run;

static GArray *
list_pairs(const RpsTournament *tournament)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    guint n_challengers = tournament->n_challengers;

    for (guint first = 0; first < (n_challengers ? n_challengers : tournament->n_entrants); first++)
        for (guint second = MAX(first + 1, n_challengers); second < tournament->n_entrants;
             second++)
            g_array_append_vals(pairs, &(Pair){{first, second}}, 1);
    return pairs;
}

/* SplitMix64's finalizer: neighbouring inputs give unrelated seeds. */
static guint64
mix(guint64 seed, guint64 number)
{
    guint64 bits = seed + (number + 1) * 0x9E3779B97F4A7C15;

    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

static RpsSeat *
open_seat(const RpsTournament *tournament, guint index, guint32 seed, GError **error)
{
    const RpsEntrant *entrant = &tournament->entrants[index];

    if (entrant->open)
        return entrant->open(entrant->data, tournament->rules, error);
    if (entrant->spec.opponent == &rps_bot)
        return rps_bot_open_blocking(&entrant->spec, tournament->rules, seed, tournament->n_rounds,
                                     error);
    return rps_seat_open(&entrant->spec, tournament->rules, "", NULL, error);
}

static RpsSeat *
open_seat_or_forfeit(const RpsTournament *tournament, guint index, guint32 seed)
{
    GError *error = NULL;
    RpsSeat *seat = open_seat(tournament, index, seed, &error);

    if (!seat) {
        seat = rps_seat_new_person("");
        rps_seat_fail(seat, error);
    }
    return seat;
}

/* A game depends on its pair and its number alone. That is why no bot is kept for a second game:
 * what it carried over would depend on which job had played what. */
static RpsTally
play_game(const RpsTournament *tournament, const Pair *pair, guint64 number)
{
    guint64 seed = tournament->seed;
    RpsSeat *seats[RPS_N_SIDES];

    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        seed = mix(seed, pair->entrants[side]);
    seed = mix(seed, number);
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        seats[side] = open_seat_or_forfeit(tournament, pair->entrants[side], mix(seed, side));
    return rps_match_play_out(tournament->rules, tournament->n_rounds, seats[RPS_PLAYER],
                              seats[RPS_COMPUTER], seed);
}

static void
enter_result(Run *run, const Pair *pair, RpsTally *tally)
{
    const RpsTournament *tournament = run->tournament;
    RpsGameReport report = {
        {pair->entrants[RPS_PLAYER], pair->entrants[RPS_COMPUTER]},
        tally,
        ++run->n_played,
    };

    rps_standings_add(run->standings, pair->entrants, tally);
    if (tournament->on_game)
        tournament->on_game(tournament->data, &report);
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        g_clear_error(&tally->failures[side]);
}

static gpointer
work(gpointer data)
{
    Run *run = data;

    g_mutex_lock(&run->lock);
    while (run->n_started < run->n_games) {
        /* The pairs take turns, so that slow ones are spread out and progress is even. */
        guint64 game = run->n_started++;
        const Pair *pair = &g_array_index(run->pairs, Pair, game % run->pairs->len);

        g_mutex_unlock(&run->lock);
        RpsTally tally = play_game(run->tournament, pair, game / run->pairs->len);
        g_mutex_lock(&run->lock);
        enter_result(run, pair, &tally);
    }
    g_mutex_unlock(&run->lock);
    return NULL;
}

static gboolean
check_entrants(const RpsTournament *tournament, GError **error)
{
    for (guint i = 0; i < tournament->n_entrants; i++) {
        g_autoptr(RpsSeat) seat = open_seat(tournament, i, tournament->seed, error);
        if (!seat)
            return FALSE;
        if (tournament->on_entry)
            tournament->on_entry(tournament->data, seat);
    }
    return TRUE;
}

guint64
rps_tournament_count_games(const RpsTournament *tournament)
{
    g_autoptr(GArray) pairs = list_pairs(tournament);

    return (guint64)pairs->len * tournament->n_games;
}

RpsStandings *
rps_tournament_run(const RpsTournament *tournament, GError **error)
{
    g_return_val_if_fail(tournament->n_rounds > 0, NULL);

    if (!check_entrants(tournament, error))
        return NULL;

    g_autoptr(GArray) pairs = list_pairs(tournament);
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    Run run = {tournament, pairs, rps_tournament_count_games(tournament),
               .standings = rps_standings_new(tournament->n_entrants)};
    /* A bot must not forfeit because this program has run out of descriptors. */
    guint64 n_jobs = MIN(tournament->n_jobs, sysconf(_SC_OPEN_MAX) / DESCRIPTORS_PER_JOB);

    g_mutex_init(&run.lock);
    /* This thread is the first job, and does the share of any that the system refuses. */
    for (guint job = 1; job < MIN(n_jobs, run.n_games); job++) {
        GThread *helper = g_thread_try_new("tournament", work, &run, NULL);
        if (helper)
            g_ptr_array_add(helpers, helper);
    }
    work(&run);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(helpers->pdata[i]);
    g_mutex_clear(&run.lock);
    return run.standings;
}
