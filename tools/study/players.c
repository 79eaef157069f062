#include "study/players.h"

#include "core/storage/games.h"
#include "core/storage/profile.h"

#define FIRST_TIME 1700000000
#define MINUTE 60

const char *
manner_get_name(Manner manner)
{
    static const char *const names[N_MANNERS] = {
        "random", "favourite", "win-stay, lose-shift", "climbs", "answers", "moody", "rigid",
    };

    return names[manner];
}

static RpsThrow
follow_habit(Manner manner, const RpsRules *rules, RpsRound last)
{
    if (manner == MANNER_FAVOURITE || manner == MANNER_MOODY)
        return RPS_ROCK;
    if (manner == MANNER_WIN_STAY_LOSE_SHIFT && rps_round_get_outcome(last) == RPS_WIN)
        return last.player;
    return rps_rules_advance(rules, manner == MANNER_ANSWERS ? last.computer : last.player, 1);
}

static double
draw_loyalty(Manner manner, GRand *random)
{
    if (manner == MANNER_MOODY)
        return g_rand_boolean(random) ? 0.9 : 0;
    if (manner == MANNER_RIGID)
        return 0.95;
    return manner == MANNER_RANDOM ? 0 : 0.5;
}

void
play_games(RpsHistory *history, Manner manner, guint n_games, guint length, GRand *random)
{
    const RpsRules *rules = history->rules;
    g_autofree RpsRound *rounds = g_new(RpsRound, length);

    for (guint game = 0; game < n_games; game++) {
        double loyalty = draw_loyalty(manner, random);
        guint id = history->games->len + 1;

        for (guint i = 0; i < length; i++) {
            rounds[i].player = i > 0 && g_rand_double(random) < loyalty
                                   ? follow_habit(manner, rules, rounds[i - 1])
                                   : rps_rules_draw(rules, random);
            rounds[i].computer = rps_rules_draw(rules, random);
        }
        rps_history_add_game(history, id, FIRST_TIME + id * MINUTE, (RpsRounds){rounds, length});
    }
}

gboolean
is_told_of_change(const RpsHistory *history)
{
    g_autofree RpsInsight *insight =
        rps_insight_draw(history, RPS_COMPARISON_USUAL_SEED, NULL, NULL);
    gboolean is_told = insight->improvement.is_found;

    for (guint i = 0; i < insight->tells.n_tells; i++)
        is_told |= insight->courses[i].fading.is_found;
    return is_told;
}

static void
store_game(const RpsProfile *profile, const RpsHistory *history, guint index)
{
    RpsRounds rounds = rps_history_get_game_rounds(history, index);
    RpsStoredGame game = {
        .time = g_array_index(history->games, RpsPastGame, index).time,
        .opponent = rps_ladder_get(index % RPS_N_RUNGS)->id,
        .rules = history->rules->id,
        .format = rps_format_get_id(RPS_FORMAT_ROUNDS),
        .has_throws = TRUE,
    };

    for (guint i = 0; i < rounds.length; i++)
        rps_score_count(&game.score, rps_round_get_outcome(rounds.at[i]));
    game.ending = game.score.wins > game.score.losses ? RPS_ENDING_WON : RPS_ENDING_LOST;
    if (game.score.wins == game.score.losses)
        game.ending = RPS_ENDING_DRAWN;
    rps_games_add_rounds(profile->database,
                         rps_games_add(profile->database, profile->id, &game, NULL), rounds, 0);
}

void
store_games(const char *name, guint n_games, Manner manner)
{
    g_autoptr(RpsProfile) profile = rps_profile_new(name);
    g_autoptr(RpsHistory) history = rps_history_new(RPS_CLASSIC);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GError) error = NULL;

    play_games(history, manner, n_games, RPS_MAX_ROUNDS, random);
    if (rps_profile_begin(profile, &error)) {
        for (guint i = 0; i < n_games; i++)
            store_game(profile, history, i);
        rps_profile_commit(profile, &error);
    }
    g_assert_no_error(error);
}
