#include "text/throw-text.h"

#include "text/language.h"

#include <glib/gi18n.h>

static const char *const names[RPS_MAX_THROWS] = {
    [RPS_ROCK] = N_("Rock"),     [RPS_PAPER] = N_("Paper"), [RPS_SCISSORS] = N_("Scissors"),
    [RPS_LIZARD] = N_("Lizard"), [RPS_SPOCK] = N_("Spock"),
};

static const struct {
    RpsThrow winner;
    RpsThrow loser;
    const char *sentence;
} victories[] = {
    {RPS_ROCK, RPS_SCISSORS, N_("Rock smashes Scissors.")},
    {RPS_SCISSORS, RPS_PAPER, N_("Scissors cuts Paper.")},
    {RPS_PAPER, RPS_ROCK, N_("Paper covers Rock.")},
    {RPS_ROCK, RPS_LIZARD, N_("Rock smashes Lizard.")},
    {RPS_LIZARD, RPS_SPOCK, N_("Lizard poisons Spock.")},
    {RPS_SPOCK, RPS_SCISSORS, N_("Spock smashes Scissors.")},
    {RPS_SCISSORS, RPS_LIZARD, N_("Scissors decapitates Lizard.")},
    {RPS_LIZARD, RPS_PAPER, N_("Lizard eats Paper.")},
    {RPS_PAPER, RPS_SPOCK, N_("Paper disproves Spock.")},
    {RPS_SPOCK, RPS_ROCK, N_("Spock vaporizes Rock.")},
};

static const struct {
    const char *name;
    const char *keys;
} rule_sets[RPS_N_RULES] = {
    {
        N_("Classic"),
        /* Translators: the keys are the same in every language. */
        N_("Keys: R for Rock, P for Paper, S for Scissors, 0 to end the game."),
    },
    {
        N_("Lizard-Spock"),
        N_("Keys: R for Rock, P for Paper, S for Scissors, L for Lizard, K for Spock, 0 to end the "
           "game."),
    },
};

const char *
rps_text_throw(RpsThrow throw)
{
    return _(names[throw]);
}

char *
rps_text_pattern(RpsPattern pattern)
{
    const char *throws[RPS_PATTERN_MAX_LENGTH + 1] = {NULL};

    for (guint i = 0; i < rps_pattern_get_length(pattern); i++)
        throws[i] = rps_text_throw(rps_pattern_get(pattern, i));
    /* Translators: stands between the throws of a list, as in "Rock, Rock, Paper". */
    return g_strjoinv(C_("list separator", ", "), (GStrv)throws);
}

const char *
rps_text_rule(RpsThrow first, RpsThrow second)
{
    for (guint i = 0; i < G_N_ELEMENTS(victories); i++) {
        if ((victories[i].winner == first && victories[i].loser == second) ||
            (victories[i].winner == second && victories[i].loser == first))
            return _(victories[i].sentence);
    }
    g_return_val_if_reached("");
}

char *
rps_text_all_rules(const RpsRules *rules)
{
    GString *paragraph = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(victories); i++) {
        if (rps_rules_allow(rules, victories[i].winner) &&
            rps_rules_allow(rules, victories[i].loser))
            rps_paragraph_take(paragraph, g_strdup(_(victories[i].sentence)));
    }
    return g_string_free(paragraph, FALSE);
}

char *
rps_text_victories(const RpsRules *rules, RpsThrow winner)
{
    GString *paragraph = g_string_new(NULL);

    for (RpsThrow loser = 0; loser < rules->n_throws; loser++) {
        if (rps_throw_against(winner, loser) == RPS_WIN)
            rps_paragraph_take(paragraph, g_strdup(rps_text_rule(winner, loser)));
    }
    return g_string_free(paragraph, FALSE);
}

const char *
rps_text_rules_name(const RpsRules *rules)
{
    return _(rule_sets[rps_rules_get_index(rules)].name);
}

const char *
rps_text_keys(const RpsRules *rules)
{
    return _(rule_sets[rps_rules_get_index(rules)].keys);
}
