/* Time and memory, against random throws. Compare times only within one run. */
#include "measure/commands.h"

#include "measure/common/sample.h"

#include <stdio.h>

#define SHORT_GAME 100000
#define LONG_GAME 1000000

/* Returns the microseconds per round. A running bot's processor time cannot be read. */
static double
time_rounds(Contestant *contestant, const RpsRules *rules, guint n_rounds, GRand *random)
{
    Timer timer = timer_start(contestant->spec.command ? WALL_TIME : CPU_TIME);

    for (guint i = 0; i < n_rounds; i++)
        contestant_play(contestant, rps_rules_draw(rules, random));
    return timer_read(timer) / n_rounds;
}

void
measure_speed(const Options *options)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed + 1);
    guint n_contestants = options->contestants->len;
    g_autofree Sample *times = g_new0(Sample, n_contestants);

    /* Taking turns spreads a busy moment of the machine over everyone. */
    for (guint game = 0; game < options->n_games; game++) {
        for (guint i = 0; i < n_contestants; i++) {
            Contestant *contestant = options->contestants->pdata[i];

            contestant_new_game(contestant);
            sample_add(&times[i],
                       time_rounds(contestant, options->rules, options->n_rounds, random));
        }
    }

    printf("Processor time to choose and observe, over %u games of %u rounds. A bot's is by the "
           "clock, with its pipes.\n\n| Opponent | µs per round | Against the last row "
           "|\n|---|---|---|\n",
           options->n_games, options->n_rounds);
    for (guint i = 0; i < n_contestants; i++) {
        printf("| %s |", ((Contestant *)options->contestants->pdata[i])->name);
        sample_print(&times[i]);
        printf(" %.2f |\n", times[i].mean / times[n_contestants - 1].mean);
    }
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

    Timer timer = timer_start(CPU_TIME);
    contestant->options.memory = memory;
    contestant_new_game(contestant);
    contestant->options.memory = NULL;
    return timer_read(timer) / 1000.0;
}

static void
grow(Contestant *contestant, const RpsRules *rules, GRand *random)
{
    contestant_new_game(contestant);

    double early = time_rounds(contestant, rules, SHORT_GAME, random);
    double early_peak = get_peak_kibibytes() / 1024;
    double late = time_rounds(contestant, rules, LONG_GAME - SHORT_GAME, random);
    double whole = (early * SHORT_GAME + late * (LONG_GAME - SHORT_GAME)) / LONG_GAME;

    printf("| %s | %.1f | %.2f | %.1f | %.1f |", contestant->name, early, whole / early, early_peak,
           get_peak_kibibytes() / 1024);
    printf(" %.1f |\n", time_recall(contestant, rules, random));
}

void
measure_growth(const Options *options)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed + 1);

    for (guint i = 0; i < options->contestants->len; i++) {
        if (((Contestant *)options->contestants->pdata[i])->spec.command)
            give_up("growth cannot see an outside bot's memory");
    }
    printf("One long game. Memory is this program's peak so far, so measure one opponent a run.\n\n"
           "| Opponent | µs per round to %d | To %d, against that | MiB at %d | MiB at %d "
           "| ms to start from a full memory |\n|---|---|---|---|---|---|\n",
           SHORT_GAME, LONG_GAME, SHORT_GAME, LONG_GAME);
    for (guint i = 0; i < options->contestants->len; i++)
        grow(options->contestants->pdata[i], options->rules, random);
}
