/* Simulated players, each with one habit, for the benchmark and the tests alike. */
#pragma once

#include "core/rules.h"

/* How often a simulated player follows the habit. Otherwise they throw at random. */
#define SIMULATED_LOYALTY 0.7

typedef struct {
    const char *name;
    /* `last` holds the round before, and `number` counts the rounds from 0. */
    RpsThrow (*next)(const RpsRules *rules, RpsRound last, guint number);
} SimulatedHabit;

static inline int
payoff_of(RpsThrow own, RpsThrow other)
{
    RpsOutcome outcome = rps_throw_against(own, other);

    return (outcome == RPS_WIN) - (outcome == RPS_LOSS);
}

static inline RpsThrow
favour_scissors(G_GNUC_UNUSED const RpsRules *rules, G_GNUC_UNUSED RpsRound last,
                G_GNUC_UNUSED guint number)
{
    return RPS_SCISSORS;
}

static inline RpsThrow
cycle(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.player, 1);
}

static inline RpsThrow
win_stay_lose_shift(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.player, rps_round_get_outcome(last) == RPS_WIN ? 0 : 2);
}

static inline RpsThrow
beat_last_throw(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.computer, 1);
}

static inline RpsThrow
repeat_a_tune(const RpsRules *rules, G_GNUC_UNUSED RpsRound last, guint number)
{
    static const guint tune[] = {0, 0, 4, 2, 1, 3, 2};

    return tune[number % G_N_ELEMENTS(tune)] % rules->n_throws;
}

static inline RpsThrow
change_habits(const RpsRules *rules, RpsRound last, guint number)
{
    return number / 50 % 2 == 0 ? cycle(rules, last, number) : beat_last_throw(rules, last, number);
}

static const SimulatedHabit simulated_habits[] = {
    {"Favourite", favour_scissors},
    {"Cycle", cycle},
    {"Win-stay, lose-shift", win_stay_lose_shift},
    {"Beat the last throw", beat_last_throw},
    {"Seven-throw tune", repeat_a_tune},
    {"Changing habits", change_habits},
};

static inline RpsThrow
simulated_throw(const SimulatedHabit *habit, const RpsRules *rules, RpsRound last, guint number,
                GRand *random)
{
    if (number > 0 && g_rand_double(random) < SIMULATED_LOYALTY)
        return habit->next(rules, last, number);
    return rps_rules_draw(rules, random);
}
