#include "core/game/rules.h"

const RpsRules rps_all_rules[RPS_N_RULES] = {
    {.id = "classic", .n_throws = 3},
    {.id = "lizard-spock", .n_throws = 5},
};

static const struct {
    const char *name;
    char letter;
    RpsThrow beats[2];
    guint place_in_circle;
} throws[RPS_MAX_THROWS] = {
    [RPS_ROCK] = {"Rock", 'R', {RPS_SCISSORS, RPS_LIZARD}, 0},
    [RPS_PAPER] = {"Paper", 'P', {RPS_ROCK, RPS_SPOCK}, 1},
    [RPS_SCISSORS] = {"Scissors", 'S', {RPS_PAPER, RPS_LIZARD}, 2},
    [RPS_LIZARD] = {"Lizard", 'L', {RPS_SPOCK, RPS_PAPER}, 4},
    [RPS_SPOCK] = {"Spock", 'K', {RPS_SCISSORS, RPS_ROCK}, 3},
};

static const RpsThrow circle[RPS_MAX_THROWS] = {
    RPS_ROCK, RPS_PAPER, RPS_SCISSORS, RPS_SPOCK, RPS_LIZARD,
};

const RpsRules *
rps_rules_find(const char *id)
{
    for (guint i = 0; i < RPS_N_RULES; i++) {
        if (g_str_equal(rps_all_rules[i].id, id))
            return &rps_all_rules[i];
    }
    return NULL;
}

guint
rps_rules_get_index(const RpsRules *rules)
{
    return rules - rps_all_rules;
}

gboolean
rps_rules_allow(const RpsRules *rules, RpsThrow throw)
{
    return throw < rules->n_throws;
}

RpsThrow
rps_rules_draw(const RpsRules *rules, GRand *random)
{
    return g_rand_int_range(random, 0, (gint32)rules->n_throws);
}

guint
rps_rules_count_steps(const RpsRules *rules, RpsThrow from, RpsThrow to)
{
    return (rules->n_throws + throws[to].place_in_circle - throws[from].place_in_circle) %
           rules->n_throws;
}

RpsThrow
rps_rules_advance(const RpsRules *rules, RpsThrow from, guint steps)
{
    return circle[(throws[from].place_in_circle + steps) % rules->n_throws];
}

RpsOutcome
rps_throw_against(RpsThrow own, RpsThrow other)
{
    if (own == other)
        return RPS_TIE;
    return throws[own].beats[0] == other || throws[own].beats[1] == other ? RPS_WIN : RPS_LOSS;
}

int
rps_throw_get_payoff(RpsThrow own, RpsThrow other)
{
    RpsOutcome outcome = rps_throw_against(own, other);

    return (outcome == RPS_WIN) - (outcome == RPS_LOSS);
}

char
rps_throw_get_letter(RpsThrow throw)
{
    return throws[throw].letter;
}

const char *
rps_throw_get_english_name(RpsThrow throw)
{
    return throws[throw].name;
}

gboolean
rps_throw_from_letter(char letter, RpsThrow *throw)
{
    for (RpsThrow candidate = 0; candidate < RPS_MAX_THROWS; candidate++) {
        if (throws[candidate].letter == g_ascii_toupper(letter)) {
            *throw = candidate;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean
rps_throw_from_word(const char *word, RpsThrow *throw)
{
    if (word[0] != '\0' && word[1] == '\0')
        return rps_throw_from_letter(word[0], throw);

    if (g_ascii_strcasecmp(word, "scissor") == 0)
        word = throws[RPS_SCISSORS].name;
    for (RpsThrow candidate = 0; candidate < RPS_MAX_THROWS; candidate++) {
        if (g_ascii_strcasecmp(word, throws[candidate].name) == 0) {
            *throw = candidate;
            return TRUE;
        }
    }
    return FALSE;
}

RpsOutcome
rps_round_get_outcome(RpsRound round)
{
    return rps_throw_against(round.player, round.computer);
}

RpsRounds
rps_rounds_in(const GArray *array)
{
    return (RpsRounds){(const RpsRound *)array->data, array->len};
}
