#include "measure/common/players.h"

static RpsThrow
favour_scissors(G_GNUC_UNUSED const RpsRules *rules, G_GNUC_UNUSED RpsRound last,
                G_GNUC_UNUSED guint number)
{
    return RPS_SCISSORS;
}

static RpsThrow
cycle(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.player, 1);
}

static RpsThrow
win_stay_lose_shift(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.player, rps_round_get_outcome(last) == RPS_WIN ? 0 : 2);
}

static RpsThrow
beat_last_throw(const RpsRules *rules, RpsRound last, G_GNUC_UNUSED guint number)
{
    return rps_rules_advance(rules, last.computer, 1);
}

static RpsThrow
repeat_a_tune(const RpsRules *rules, G_GNUC_UNUSED RpsRound last, guint number)
{
    static const guint tune[] = {0, 0, 4, 2, 1, 3, 2};

    return tune[number % G_N_ELEMENTS(tune)] % rules->n_throws;
}

static RpsThrow
change_habits(const RpsRules *rules, RpsRound last, guint number)
{
    return number / 50 % 2 == 0 ? cycle(rules, last, number) : beat_last_throw(rules, last, number);
}

const SimulatedPlayer simulated_players[N_SIMULATED_PLAYERS] = {
    [SIMULATED_FAVOURITE] = {"Favourite", favour_scissors, SIMULATED_LOYALTY},
    [SIMULATED_CYCLE] = {"Cycle", cycle, SIMULATED_LOYALTY},
    [SIMULATED_WIN_STAY] = {"Win-stay, lose-shift", win_stay_lose_shift, SIMULATED_LOYALTY},
    [SIMULATED_BEAT_LAST] = {"Beat the last throw", beat_last_throw, SIMULATED_LOYALTY},
    [SIMULATED_TUNE] = {"Seven-throw tune", repeat_a_tune, SIMULATED_LOYALTY},
    [SIMULATED_CHANGING] = {"Changing habits", change_habits, SIMULATED_LOYALTY},
    [SIMULATED_RIGID] = {"Rigid", cycle, 0.95},
    [SIMULATED_MOODY] = {"Moody", favour_scissors, 0.9},
    [SIMULATED_RANDOM] = {"Random"},
};

RpsThrow
simulated_throw(const SimulatedPlayer *player, const RpsRules *rules, RpsRound last, guint number,
                GRand *random)
{
    if (player->next && number > 0 && g_rand_double(random) < player->loyalty)
        return player->next(rules, last, number);
    return rps_rules_draw(rules, random);
}

GArray *
simulate_game(Simulated who, const RpsRules *rules, guint n_rounds, GRand *random)
{
    GArray *rounds = g_array_new(FALSE, FALSE, sizeof(RpsRound));
    RpsRound round = {0};

    if (who == SIMULATED_MOODY && g_rand_boolean(random))
        who = SIMULATED_RANDOM;
    for (guint i = 0; i < n_rounds; i++) {
        round.player = simulated_throw(&simulated_players[who], rules, round, i, random);
        round.computer = rps_rules_draw(rules, random);
        g_array_append_val(rounds, round);
    }
    return rounds;
}

GArray *
generate_rounds(const RpsRules *rules, guint n_rounds, GRand *random)
{
    return simulate_game(SIMULATED_RANDOM, rules, n_rounds, random);
}
