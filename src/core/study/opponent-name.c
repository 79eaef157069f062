#include "core/study/opponent-name.h"

#include "core/analysis/stars.h"
#include "core/game/error.h"
#include "core/opponents/stranger/puzzle.h"

char *
rps_stored_opponent_get_name(const char *id, const char *rules, const char *seat)
{
    const RpsOpponent *opponent = rps_opponent_find_or_bot(id);
    const RpsRules *known = rps_rules_find(rules) ? rps_rules_find(rules) : RPS_CLASSIC;
    RpsSeatSpec bot = {0};

    if (opponent == &rps_bot && seat && rps_seat_spec_parse(seat, &bot, NULL))
        return rps_seat_spec_get_name(&bot, known);
    return opponent ? g_strdup(rps_opponent_get_name(opponent, known)) : rps_error_excerpt(id);
}
