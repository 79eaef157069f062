/* Simulated players: the only measure that there is for rules under which nobody was recorded. */
#include "measures.h"

#include "sample.h"

#include <stdio.h>

static Sample
play_habit(Contestant *contestant, const SimulatedHabit *habit, const Bench *bench)
{
    /* Not the contestant's seed, or their random throws would be the same. */
    g_autoptr(GRand) random = g_rand_new_with_seed(bench->seed + 1);
    Sample edges = {0};

    for (guint game = 0; game < bench->n_games; game++) {
        RpsRound round = {0};
        int lead = 0;

        contestant_new_game(contestant);
        for (guint i = 0; i < bench->n_rounds; i++) {
            round.player = simulated_throw(habit, bench->rules, round, i, random);
            round.computer = contestant_choose(contestant);
            contestant_observe(contestant, round.computer, round.player);
            lead += payoff_of(round.computer, round.player);
        }
        sample_add(&edges, 100.0 * lead / bench->n_rounds);
    }
    return edges;
}

void
measure_habits(const Bench *bench)
{
    printf("Edge over %u %s games of %u rounds, against habits followed %.0f%% of the time.\n\n"
           "| Opponent |",
           bench->n_games, bench->rules->id, bench->n_rounds, 100 * SIMULATED_LOYALTY);
    for (guint i = 0; i < G_N_ELEMENTS(simulated_habits); i++)
        printf(" %s |", simulated_habits[i].name);
    printf("\n|---|");
    for (guint i = 0; i < G_N_ELEMENTS(simulated_habits); i++)
        printf("---|");
    printf("\n");

    for (guint row = 0; row < bench->contestants->len; row++) {
        Contestant *contestant = bench->contestants->pdata[row];

        printf("| %s |", contestant->name);
        for (guint i = 0; i < G_N_ELEMENTS(simulated_habits); i++) {
            Sample edges = play_habit(contestant, &simulated_habits[i], bench);
            sample_print(&edges);
        }
        printf("\n");
    }
}
