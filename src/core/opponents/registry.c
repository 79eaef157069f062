#include "core/opponents/registry.h"

#include <glib/gi18n.h>

static const RpsOpponent opponents[] = {
    {
        .id = "random",
        .name = N_("Bob"),
        .lizard_spock_name = N_("Sheldon"),
        .description = N_("Throws at random, and sleeps well at night"),
        .difficulty = RPS_DIFFICULTY_LUCK,
        .strategy = &rps_random_strategy,
    },
    {
        .id = "file",
        .name = N_("Clockwork"),
        .description = N_("Plays the moves in a file, tick by tick"),
        .difficulty = RPS_DIFFICULTY_VARIES,
        .strategy = &rps_clockwork_strategy,
        .reads_moves = TRUE,
    },
    {
        .id = "favourite",
        /* Translators: an opponent’s name. The animal, known for being stubborn. */
        .name = N_("Mule"),
        .description = N_("Came straight from the field, and fears nobody"),
        .difficulty = RPS_DIFFICULTY_EASY,
        .strategy = &rps_favourite_strategy,
    },
    {
        .id = "cycle",
        /* Translators: an opponent’s name. The fairground ride. */
        .name = N_("Carousel"),
        .description = N_("All bright lights and fairground music"),
        .difficulty = RPS_DIFFICULTY_EASY,
        .strategy = &rps_cycle_strategy,
    },
    {
        .id = "copycat",
        /* Translators: an opponent’s name. The bird. */
        .name = N_("Parrot"),
        .description = N_("Sailed with pirates, and never stops talking"),
        .difficulty = RPS_DIFFICULTY_MEDIUM,
        .strategy = &rps_copycat_strategy,
    },
    {
        .id = "counter",
        /* Translators: an opponent’s name. A lasting resentment. */
        .name = N_("Grudge"),
        .description = N_("Has been in a foul mood since breakfast"),
        .difficulty = RPS_DIFFICULTY_MEDIUM,
        .strategy = &rps_counter_strategy,
    },
    {
        .id = "gambler",
        /* Translators: an opponent’s name. Someone who plays for money. */
        .name = N_("Gambler"),
        .description = N_("Has a sharp hat, and feels lucky tonight"),
        .difficulty = RPS_DIFFICULTY_TRICKY,
        .strategy = &rps_gambler_strategy,
    },
    {
        .id = "stranger",
        /* Translators: an opponent’s name. Someone whom you have never met. */
        .name = N_("Stranger"),
        .description = N_("New in town, with a new habit in every game"),
        .difficulty = RPS_DIFFICULTY_VARIES,
        .strategy = &rps_stranger_strategy,
        .is_puzzle = TRUE,
    },
    {
        .id = "pattern",
        .name = N_("Echo"),
        .description = N_("Listens closely, and learns your patterns"),
        .difficulty = RPS_DIFFICULTY_HARD,
        .strategy = &rps_pattern_strategy,
        .learns = TRUE,
        .has_pattern_length = TRUE,
    },
    {
        .id = "expert",
        .name = N_("Oracle"),
        .description = N_("Knows how people play, and learns how you do"),
        .difficulty = RPS_DIFFICULTY_VERY_HARD,
        .strategy = &rps_expert_strategy,
        .learns = TRUE,
    },
};

static const char *const ladder[RPS_N_RUNGS] = {
    "favourite", "cycle", "copycat", "counter", "gambler", "pattern", "expert",
};

const RpsOpponent *
rps_opponent_get(guint index)
{
    return index < G_N_ELEMENTS(opponents) ? &opponents[index] : NULL;
}

const RpsOpponent *
rps_opponent_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(opponents); i++) {
        if (g_str_equal(opponents[i].id, id))
            return &opponents[i];
    }
    return NULL;
}

const RpsOpponent *
rps_opponent_get_default(void)
{
    return rps_opponent_find("expert");
}

const char *
rps_opponent_get_name(const RpsOpponent *opponent, const RpsRules *rules)
{
    if (rules == RPS_LIZARD_SPOCK && opponent->lizard_spock_name)
        return _(opponent->lizard_spock_name);
    return _(opponent->name);
}

const RpsOpponent *
rps_ladder_get(guint rung)
{
    return rung < RPS_N_RUNGS ? rps_opponent_find(ladder[rung]) : NULL;
}

gboolean
rps_ladder_find(const RpsOpponent *opponent, guint *rung)
{
    for (guint i = 0; opponent && i < RPS_N_RUNGS; i++) {
        if (g_str_equal(opponent->id, ladder[i])) {
            if (rung)
                *rung = i;
            return TRUE;
        }
    }
    return FALSE;
}
