/* Time and memory, against random throws. Compare times only within one run. */
#include "measures.h"

#include "sample.h"
#include "tool.h"

#include <stdio.h>
#include <sys/resource.h>

#define SHORT_GAME 100000
#define LONG_GAME 1000000

/* Returns the microseconds per round. */
static double
time_rounds(Contestant *contestant, const RpsRules *rules, guint n_rounds, GRand *random)
{
    gint64 start = g_get_monotonic_time();

    for (guint i = 0; i < n_rounds; i++)
        contestant_play(contestant, rps_rules_draw(rules, random));
    return (double)(g_get_monotonic_time() - start) / n_rounds;
}

void
measure_speed(const Bench *bench)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(bench->seed + 1);
    guint n_contestants = bench->contestants->len;
    g_autofree Sample *times = g_new0(Sample, n_contestants);

    /* Taking turns spreads a busy moment of the machine over everyone. */
    for (guint game = 0; game < bench->n_games; game++) {
        for (guint i = 0; i < n_contestants; i++) {
            Contestant *contestant = bench->contestants->pdata[i];

            contestant_new_game(contestant);
            sample_add(&times[i], time_rounds(contestant, bench->rules, bench->n_rounds, random));
        }
    }

    printf("Time to choose and observe, over %u games of %u rounds. A bot's includes its "
           "pipes.\n\n| Opponent | µs per round | Against the last row |\n|---|---|---|\n",
           bench->n_games, bench->n_rounds);
    for (guint i = 0; i < n_contestants; i++) {
        printf("| %s |", ((Contestant *)bench->contestants->pdata[i])->name);
        sample_print(&times[i]);
        printf(" %.2f |\n", times[i].mean / times[n_contestants - 1].mean);
    }
}

static double
get_peak_mebibytes(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024.0;
}

/* Returns the milliseconds to start a game with a player who has been seen for a long time. */
static double
time_recall(Contestant *contestant, const RpsRules *rules, GRand *random)
{
    g_autoptr(RpsMemory) memory = rps_memory_new();

    for (guint i = 0; i < SHORT_GAME; i++) {
        RpsThrow player = rps_rules_draw(rules, random);
        rps_memory_observe(memory, (RpsRound){player, rps_rules_draw(rules, random)});
    }

    gint64 start = g_get_monotonic_time();
    contestant->options.memory = memory;
    contestant_new_game(contestant);
    contestant->options.memory = NULL;
    return (g_get_monotonic_time() - start) / 1000.0;
}

static void
grow(Contestant *contestant, const RpsRules *rules, GRand *random)
{
    contestant_new_game(contestant);

    double early = time_rounds(contestant, rules, SHORT_GAME, random);
    double early_peak = get_peak_mebibytes();
    double late = time_rounds(contestant, rules, LONG_GAME - SHORT_GAME, random);
    double whole = (early * SHORT_GAME + late * (LONG_GAME - SHORT_GAME)) / LONG_GAME;

    printf("| %s | %.1f | %.2f | %.1f | %.1f |", contestant->name, early, whole / early, early_peak,
           get_peak_mebibytes());
    printf(" %.1f |\n", time_recall(contestant, rules, random));
}

void
measure_growth(const Bench *bench)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(bench->seed + 1);

    for (guint i = 0; i < bench->contestants->len; i++) {
        if (((Contestant *)bench->contestants->pdata[i])->spec.command)
            tool_fail("growth cannot see an outside bot's memory");
    }
    printf("One long game. Memory is this program's peak so far, so measure one opponent a run.\n\n"
           "| Opponent | µs per round to %d | To %d, against that | MiB at %d | MiB at %d "
           "| ms to start from a full memory |\n|---|---|---|---|---|---|\n",
           SHORT_GAME, LONG_GAME, SHORT_GAME, LONG_GAME);
    for (guint i = 0; i < bench->contestants->len; i++)
        grow(bench->contestants->pdata[i], bench->rules, random);
}
