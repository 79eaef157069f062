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

guint
rps_stored_game_get_stars(const RpsStoredGame *game)
{
    RpsFormat format;

    if (game->ending != RPS_ENDING_WON ||
        !rps_ladder_find(rps_opponent_find(game->opponent), NULL) || !rps_rules_find(game->rules) ||
        !rps_format_find(game->format, &format))
        return 0;
    return rps_stars_for_win(format, game->score);
}

guint32
rps_stored_game_get_stranger(const RpsStoredGame *game)
{
    RpsSeatSpec spec = {0};

    return rps_seat_spec_parse(game->seat, &spec, NULL) &&
                   spec.stranger_number <= RPS_PUZZLE_MAX_NUMBER
               ? spec.stranger_number
               : 0;
}
