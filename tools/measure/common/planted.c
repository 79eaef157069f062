#include "measure/common/planted.h"

/* Stated in throws, so that it shares nothing with the tables that find the habit. */
static gboolean
is_in_keeping(const RpsHabit *habit, const RpsRound *now, RpsThrow throw)
{
    RpsThrow last = now[-1].player;
    RpsOutcome after = rps_round_get_outcome(now[-1]);
    RpsOutcome shift = rps_throw_against(throw, last);
    gboolean stays = throw == last;
    gboolean stayed = now->player == last;
    gboolean elsewhere = after != habit->outcome;
    gboolean in_run = now[-2].player == last;

    switch (habit->kind) {
    case RPS_HABIT_FAVORITE:
        return throw == habit->throw;
    case RPS_HABIT_SHUNS:
        return throw != habit->throw;
    case RPS_HABIT_REPEATS:
        return stays;
    case RPS_HABIT_AVOIDS_REPEATS:
        return !stays;
    case RPS_HABIT_STAYS:
        return elsewhere || stays;
    case RPS_HABIT_SWITCHES:
        return elsewhere || !stays;
    case RPS_HABIT_WIN_STAY_LOSE_SHIFT:
        return after == RPS_TIE || stays == (after == RPS_WIN);
    case RPS_HABIT_CLIMBS:
        return shift == (stayed ? RPS_TIE : RPS_WIN);
    case RPS_HABIT_DESCENDS:
        return shift == (stayed ? RPS_TIE : RPS_LOSS);
    case RPS_HABIT_CLIMBS_AFTER:
        return elsewhere || shift == RPS_WIN;
    case RPS_HABIT_DESCENDS_AFTER:
        return elsewhere || shift == RPS_LOSS;
    case RPS_HABIT_ANSWERS:
        return rps_throw_against(throw, now[-1].computer) == habit->outcome;
    case RPS_HABIT_FOLLOWS:
        return last != habit->previous || throw == habit->throw;
    case RPS_HABIT_EXTENDS_RUN:
        return !in_run || stays;
    case RPS_HABIT_BREAKS_RUN:
        return !in_run || !stays;
    case RPS_HABIT_SEEKS_CHANGE:
        return stays == stayed && (stays || throw != now[-2].player);
    case RPS_HABIT_CYCLES:
        return throw == (now - habit->period)->player;
    }
    g_return_val_if_reached(TRUE);
}

void
plant_habit(const RpsHabit *habit, const RpsRules *rules, double loyalty, GArray *rounds,
            GRand *random)
{
    for (guint i = MAX(2, habit->period); i < rounds->len; i++) {
        RpsRound *now = &g_array_index(rounds, RpsRound, i);
        RpsThrow throw = now->player;

        if (g_rand_double(random) >= loyalty)
            continue;
        while (!is_in_keeping(habit, now, throw))
            throw = rps_rules_draw(rules, random);
        now->player = throw;
    }
}

/* A tell is true if the same player shows it plainly over many more rounds. */
static gboolean
is_true_of(const RpsHabit *told, const RpsRules *rules, const RpsSurvey *long_run)
{
    RpsHabitCount seen = rps_habit_count(told, rules, long_run);

    return (double)seen.count / seen.total > seen.chance + 0.05;
}

void
try_planted_habit(const RpsHabit *habit, const RpsRules *rules, guint n_rounds, guint n_players,
                  GRand *random, PlantedResult *result)
{
    g_autoptr(GArray) many = generate_rounds(rules, 5000, random);
    RpsRounds long_game = rps_rounds_in(many);

    plant_habit(habit, rules, SIMULATED_LOYALTY, many, random);

    g_autoptr(RpsSurvey) long_run = rps_survey_new(rules, &long_game, 1);
    for (guint i = 0; i < n_players; i++) {
        g_autoptr(GArray) rounds = generate_rounds(rules, n_rounds, random);

        plant_habit(habit, rules, SIMULATED_LOYALTY, rounds, random);

        RpsTells found = rps_tells_find(rules, rps_rounds_in(rounds));
        const RpsHabit *told = &found.tells[0].habit;
        gboolean is_named = found.n_tells > 0 && memcmp(told, habit, sizeof *habit) == 0;
        gboolean is_other = found.n_tells > 0 && !is_named;

        result->n_players++;
        result->n_named += is_named;
        result->n_misled +=
            found.n_tells > 1 ||
            (is_other && (told->kind == RPS_HABIT_CYCLES || !is_true_of(told, rules, long_run)));
    }
}

guint
count_random_players_told(const RpsRules *rules)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_told = 0;

    for (guint i = 0; i < 1000; i++) {
        g_autoptr(GArray) rounds = generate_rounds(rules, 300, random);
        n_told += rps_tells_find(rules, rps_rounds_in(rounds)).n_tells > 0;
    }
    return n_told;
}
