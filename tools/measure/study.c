/* Measures the list of games, the analysis, and how often a change is told. */
#include "core/storage/folder.h"
#include "core/study/game-list.h"
#include "measure/commands.h"
#include "measure/common/stored.h"

#include <glib/gstdio.h>
#include <malloc.h>
#include <stdio.h>

#define FEW_GAMES 100
#define MANY_GAMES 150000
#define N_OPENINGS 501
#define N_ANALYSES 5
#define MOST_RATIO 1.2
#define MOST_FALSE_ALARMS 0.05
#define N_PLAYERS 200
#define SEED 20

/* Each size has a file of its own, so that the small one does not gain from the large one's index.
 */
static void
swap_databases(void)
{
    g_autofree char *used = rps_folder_build_shared_path("games.db");
    g_autofree char *kept = rps_folder_build_shared_path("kept.db");
    g_autofree char *spare = rps_folder_build_shared_path("spare.db");

    g_rename(used, spare);
    g_rename(kept, used);
    g_rename(spare, kept);
}

static void
read_game(RpsGameList *list, guint position)
{
    g_autoptr(RpsGameItem) item = g_list_model_get_item(G_LIST_MODEL(list), position);

    if (!item || !rps_game_item_get_game(item))
        give_up("game %u is missing from the list", position);
}

static double
time_opening(const char *opponent)
{
    Timer timer = timer_start(CPU_TIME);
    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", opponent, NULL, NULL);

    read_game(list, 0);
    return timer_read(timer) / G_USEC_PER_SEC;
}

/* Of the large database to the small one, which is in use before and after. */
static gboolean
measure_opening(const char *title, const char *opponent)
{
    double times[2][N_OPENINGS];

    for (guint i = 0; i < 2 * N_OPENINGS; i++) {
        times[i % 2][i / 2] = time_opening(opponent);
        swap_databases();
    }

    double ratio = median(times[1], N_OPENINGS) / median(times[0], N_OPENINGS);
    printf("%s: %.2f ms with %d games, and %.2f times that with %d\n", title,
           1000 * median(times[0], N_OPENINGS), FEW_GAMES, ratio, MANY_GAMES);
    return ratio <= MOST_RATIO;
}

static void
measure_memory(void)
{
    double before = mallinfo2().uordblks;
    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL, NULL);
    double opened = mallinfo2().uordblks - before;
    Timer timer = timer_start(CPU_TIME);

    rps_game_list_complete(list);
    while (g_list_model_get_n_items(G_LIST_MODEL(list)) == RPS_GAMES_PER_PAGE)
        g_main_context_iteration(NULL, TRUE);

    guint length = g_list_model_get_n_items(G_LIST_MODEL(list));
    read_game(list, length - 1);

    double jump = timer_read(timer) / G_USEC_PER_SEC;
    for (guint i = 0; i < length; i += MAX(length / 500, 1))
        read_game(list, i);
    printf("%u games: %.0f KiB on opening, %.0f KiB after scrolling through; %.1f ms to count them "
           "and reach the oldest\n",
           length, opened / 1024, (mallinfo2().uordblks - before) / 1024, 1000 * jump);
}

void
measure_study_list(G_GNUC_UNUSED const Options *options)
{
    store_games("Ada", MANY_GAMES, SIMULATED_RANDOM);
    swap_databases();
    store_games("Ada", FEW_GAMES, SIMULATED_RANDOM);

    gboolean passes = measure_opening("First rows", NULL);
    passes &= measure_opening("First rows against one opponent", "expert");
    measure_memory();
    swap_databases();
    measure_memory();
    if (!passes)
        give_up("a target was missed");
}

/* Returns the seconds for a round. */
static double
time_analysis(const char *name)
{
    Timer timer = timer_start(CPU_TIME);
    G_GNUC_UNUSED g_autofree RpsCoaching *coaching =
        rps_coaching_load(name, RPS_CLASSIC, (RpsRounds){0}, NULL, NULL);
    g_autofree RpsComparison *comparison =
        rps_comparison_load(name, RPS_CLASSIC, RPS_COMPARISON_USUAL_SEED, NULL, NULL);

    return timer_read(timer) / G_USEC_PER_SEC / comparison->n_rounds;
}

void
measure_study_analysis(G_GNUC_UNUSED const Options *options)
{
    static const struct {
        const char *name;
        guint n_games;
    } players[] = {{"Ada", 1000}, {"Bea", 10000}, {"Cal", 30000}};
    double times[G_N_ELEMENTS(players)][N_ANALYSES];
    double worst = 0;

    for (guint i = 0; i < G_N_ELEMENTS(players); i++)
        store_games(players[i].name, players[i].n_games, SIMULATED_WIN_STAY);
    for (guint turn = 0; turn < N_ANALYSES; turn++) {
        for (guint i = 0; i < G_N_ELEMENTS(players); i++)
            times[i][turn] = time_analysis(players[i].name);
    }
    for (guint i = 0; i < G_N_ELEMENTS(players); i++) {
        double each = median(times[i], N_ANALYSES);
        double ratio = each / median(times[0], N_ANALYSES);

        worst = MAX(worst, ratio);
        printf("%u games: %.1f µs for each round analyzed, %.2f times the first line's\n",
               players[i].n_games, each * G_USEC_PER_SEC, ratio);
    }
    if (worst > MOST_RATIO)
        give_up("a target was missed");
}

typedef struct {
    const char *title;
    const RpsRules *rules;
    guint n_looks;
    guint games_per_look;
    guint length;
    gboolean reforms; /* plays at random after the first look, which does not count */
} Trial;

static double
get_share_told(const Trial *trial, Simulated who, GRand *random)
{
    guint n_told = 0;

    for (guint player = 0; player < N_PLAYERS; player++) {
        g_autoptr(RpsHistory) history = rps_history_new(trial->rules);
        gboolean is_told = FALSE;

        if (trial->reforms)
            play_games(history, who, trial->games_per_look, trial->length, random);
        for (guint look = 0; look < trial->n_looks && !is_told; look++) {
            play_games(history, trial->reforms ? SIMULATED_RANDOM : who, trial->games_per_look,
                       trial->length, random);
            is_told = is_told_of_change(history);
        }
        n_told += is_told;
    }
    return (double)n_told / N_PLAYERS;
}

void
measure_study_changes(G_GNUC_UNUSED const Options *options)
{
    static const Trial trials[] = {
        {"Unchanged, 20 games of 10", RPS_CLASSIC, 1, 20, 10},
        {"Unchanged, 100 games of 10", RPS_CLASSIC, 1, 100, 10},
        {"Unchanged, 100 games of 10, Lizard-Spock", RPS_LIZARD_SPOCK, 1, 100, 10},
        {"Unchanged, 20 games of 50", RPS_CLASSIC, 1, 20, 50},
        {"Unchanged, 1 game of 300", RPS_CLASSIC, 1, 1, 300},
        {"Unchanged, looking after each of 30 games of 10", RPS_CLASSIC, 30, 1, 10},
        {"10 games with the habit, then 10 at random", RPS_CLASSIC, 1, 10, 10, TRUE},
        {"30 games with the habit, then 30 at random", RPS_CLASSIC, 1, 30, 10, TRUE},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    gboolean passes = TRUE;

    printf("| Told of a change, of %d players each |", N_PLAYERS);
    for (Simulated who = 0; who < N_SIMULATED_PLAYERS; who++)
        printf(" %s |", simulated_players[who].name);
    for (guint i = 0; i < G_N_ELEMENTS(trials); i++) {
        printf("\n| %s |", trials[i].title);
        for (Simulated who = 0; who < N_SIMULATED_PLAYERS; who++) {
            double share = get_share_told(&trials[i], who, random);
            passes &= trials[i].reforms || who == SIMULATED_CHANGING || share <= MOST_FALSE_ALARMS;
            printf(" %.1f%% |", 100 * share);
            fflush(stdout);
        }
    }
    printf("\n");
    if (!passes)
        give_up("a target was missed");
}
