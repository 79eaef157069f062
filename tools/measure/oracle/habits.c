/* Simulated players: the only measure that there is for rules under which nobody was recorded. */
#include "measure/commands.h"

#include "measure/common/sample.h"

#include <stdio.h>

static Sample
play_habit(Contestant *contestant, const SimulatedPlayer *habit, const Options *options)
{
    /* Not the contestant's seed, or their random throws would be the same. */
    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed + 1);
    Sample edges = {0};

    for (guint game = 0; game < options->n_games; game++)
        sample_add(&edges, contestant_play_habit(contestant, habit, options->rules,
                                                 options->n_rounds, random));
    return edges;
}

void
measure_habits(const Options *options)
{
    printf("Edge over %u %s games of %u rounds, against habits followed %.0f%% of the time.\n\n"
           "| Opponent |",
           options->n_games, options->rules->id, options->n_rounds, 100 * SIMULATED_LOYALTY);
    for (guint i = 0; i < N_SIMULATED_HABITS; i++)
        printf(" %s |", simulated_players[i].name);
    printf("\n|---|");
    for (guint i = 0; i < N_SIMULATED_HABITS; i++)
        printf("---|");
    printf("\n");

    for (guint row = 0; row < options->contestants->len; row++) {
        Contestant *contestant = options->contestants->pdata[row];

        printf("| %s |", contestant->name);
        for (guint i = 0; i < N_SIMULATED_HABITS; i++) {
            Sample edges = play_habit(contestant, &simulated_players[i], options);
            sample_print(&edges);
        }
        printf("\n");
    }
}
