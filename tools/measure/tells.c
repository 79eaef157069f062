/* How often people and simulated players are told of a habit, rightly and wrongly. */
#include "measure/commands.h"
#include "measure/common/planted.h"

static void
measure_planted(const RpsRules *rules, guint n_rounds)
{
    g_autoptr(GArray) habits = rps_habit_list(rules);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PlantedResult result = {0};

    for (guint i = 0; i < habits->len; i++)
        try_planted_habit(&g_array_index(habits, RpsHabit, i), rules, n_rounds, 40, random,
                          &result);
    g_print("one habit, %s, %u rounds: of %u, %.1f%% told of it and %.1f%% misled\n", rules->id,
            n_rounds, result.n_players, 100.0 * result.n_named / result.n_players,
            100.0 * result.n_misled / result.n_players);
}

void
measure_tells(const Options *options)
{
    const GPtrArray *games = options->crowds[RPS_CROWD_LAB];
    guint n_told = 0;

    for (guint i = 0; i < games->len; i++)
        n_told += rps_tells_find(RPS_CLASSIC, rps_rounds_in(games->pdata[i])).n_tells > 0;
    if (games->len > 0)
        g_print("people: %u of %u told (%.1f%%)\n", n_told, games->len,
                100.0 * n_told / games->len);
    for (guint i = 0; i < RPS_N_RULES; i++)
        g_print("random players, %s: %u of 1000 told\n", rps_all_rules[i].id,
                count_random_players_told(&rps_all_rules[i]));
    for (guint i = 0; i < RPS_N_RULES; i++) {
        measure_planted(&rps_all_rules[i], 100);
        measure_planted(&rps_all_rules[i], 3000);
    }
}
