#include "measure/common/stored.h"

#include "core/storage/games.h"
#include "core/storage/profile.h"

#define FIRST_TIME 1700000000
#define MINUTE 60

void
play_games(RpsHistory *history, Simulated who, guint n_games, guint length, GRand *random)
{
    for (guint game = 0; game < n_games; game++) {
        g_autoptr(GArray) rounds = simulate_game(who, history->rules, length, random);
        guint id = history->games->len + 1;

        rps_history_add_game(history, id, FIRST_TIME + id * MINUTE, rps_rounds_in(rounds));
    }
}

gboolean
is_told_of_change(const RpsHistory *history)
{
    g_autofree RpsCoaching *coaching = rps_coaching_new(history, NULL, NULL);
    gboolean is_told = coaching->improvement.is_found;

    for (guint i = 0; i < coaching->tells.n_tells; i++)
        is_told |= coaching->trends[i].fading.is_found;
    return is_told;
}

static void
store_game(const RpsProfile *profile, const RpsHistory *history, guint index)
{
    static const char *const opponents[] = {"random", "pattern", "expert"};
    RpsRounds rounds = rps_history_get_game_rounds(history, index);
    RpsStoredGame game = {
        .time = g_array_index(history->games, RpsPastGame, index).time,
        .opponent = opponents[index % G_N_ELEMENTS(opponents)],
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
store_games(const char *name, guint n_games, Simulated who)
{
    g_autoptr(RpsProfile) profile = rps_profile_new(name);
    g_autoptr(RpsHistory) history = rps_history_new(RPS_CLASSIC);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GError) error = NULL;

    play_games(history, who, n_games, RPS_MAX_ROUNDS, random);
    if (rps_profile_begin(profile, &error)) {
        for (guint i = 0; i < n_games; i++)
            store_game(profile, history, i);
        rps_profile_commit(profile, &error);
    }
    g_assert_no_error(error);
}

static void
add_every_pattern(RpsMemory *memory, const RpsRules *rules, guint length)
{
    guint n_patterns = 1;

    for (guint i = 0; i < length; i++)
        n_patterns *= rules->n_throws;
    for (guint number = 0; number < n_patterns; number++) {
        RpsPattern pattern = RPS_PATTERN_EMPTY;
        for (guint place = 1; place < n_patterns; place *= rules->n_throws)
            pattern = rps_pattern_append(pattern, number / place % rules->n_throws);
        rps_memory_restore_pattern(memory, pattern, RPS_MAX_COUNT);
    }
}

RpsMemory *
generate_largest_memory(const RpsRules *rules)
{
    RpsMemory *memory = rps_memory_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) rounds = generate_rounds(rules, RPS_MEMORY_MAX_ROUNDS, random);

    for (guint length = RPS_PATTERN_MIN_LENGTH; length <= RPS_PATTERN_MAX_LENGTH; length++)
        add_every_pattern(memory, rules, length);
    for (guint i = 0; i < rounds->len; i++)
        rps_memory_restore_round(memory, g_array_index(rounds, RpsRound, i));
    return memory;
}
