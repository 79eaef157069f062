#include "core/opponents/stranger/reasoner.h"

/* The last round in which a run of wins can begin, and still crack a puzzle. */
#define WORST_SCORE (RPS_PUZZLE_ROUNDS - RPS_PUZZLE_CLOSING_WINS + 1)
/* 60 to the tenth, which splits exactly in up to five ways in each of ten rounds. */
#define ALL_GAMES G_GUINT64_CONSTANT(604661760000000000)

/* All that the reasoner knows. The stranger's own habit is no part of it. */
typedef struct {
    const RpsRules *rules;
    const GPtrArray *fitting;
    RpsLookback lookback;
} Knowledge;

/* Returns the habits that still fit once the stranger has shown its next throw. */
static GPtrArray *
narrow(const Knowledge *known, RpsThrow shown)
{
    GPtrArray *left = g_ptr_array_new();

    for (guint i = 0; i < known->fitting->len; i++) {
        gpointer habit = known->fitting->pdata[i];
        if (rps_stranger_habit_get_throw(habit, known->rules, &known->lookback) == shown)
            g_ptr_array_add(left, habit);
    }
    return left;
}

/* Finds the throws that beat the greatest weight of habits, and returns how many there are. */
static guint
list_best_replies(const Knowledge *known, RpsThrow *replies)
{
    guint beaten[RPS_MAX_THROWS] = {0};
    guint most = 0;
    guint count = 0;

    for (guint i = 0; i < known->fitting->len; i++) {
        const RpsStrangerHabit *habit = known->fitting->pdata[i];
        RpsThrow coming = rps_stranger_habit_get_throw(habit, known->rules, &known->lookback);

        for (RpsThrow reply = 0; reply < known->rules->n_throws; reply++) {
            beaten[reply] += rps_throw_against(reply, coming) == RPS_WIN ? habit->weight : 0;
            most = MAX(most, beaten[reply]);
        }
    }
    for (RpsThrow reply = 0; reply < known->rules->n_throws; reply++) {
        if (beaten[reply] == most)
            replies[count++] = reply;
    }
    return count;
}

/* Plays on in every way that the reasoner might. This game has a `share` of all its games, and has
 * been won in every round from `run_start` on. */
/* NOLINTBEGIN(misc-no-recursion): it goes no deeper than a game has rounds. */
static void
play_out(const Knowledge *known, const RpsStrangerHabit *secret, guint run_start, guint64 share,
         guint64 *by_score)
{
    if (known->fitting->len == 1 || known->lookback.n_rounds == RPS_PUZZLE_ROUNDS) {
        by_score[run_start <= WORST_SCORE ? run_start : 0] += share;
        return;
    }

    RpsThrow replies[RPS_MAX_THROWS];
    guint n_replies = list_best_replies(known, replies);
    RpsThrow shown = rps_stranger_habit_get_throw(secret, known->rules, &known->lookback);
    g_autoptr(GPtrArray) left = narrow(known, shown);

    for (guint i = 0; i < n_replies; i++) {
        RpsRound round = {replies[i], shown};
        Knowledge next = {known->rules, left, rps_lookback_add(known->lookback, round)};
        gboolean won = rps_round_get_outcome(round) == RPS_WIN;

        play_out(&next, secret, won ? run_start : next.lookback.n_rounds + 1, share / n_replies,
                 by_score);
    }
}
/* NOLINTEND(misc-no-recursion) */

guint
rps_reasoner_find_par(const GPtrArray *habits, const RpsRules *rules,
                      const RpsStrangerHabit *secret)
{
    guint64 by_score[WORST_SCORE + 1] = {0};
    guint64 as_good = 0;

    play_out(&(Knowledge){rules, habits}, secret, 1, ALL_GAMES, by_score);
    for (guint score = 1; score <= WORST_SCORE; score++) {
        as_good += by_score[score];
        if (as_good > ALL_GAMES / 2)
            return score;
    }
    return 0;
}

guint
rps_reasoner_find_settled_round(const GPtrArray *habits, const RpsRules *rules, RpsRounds rounds)
{
    Knowledge known = {rules, habits};
    g_autoptr(GPtrArray) fitting = NULL;

    for (guint i = 0; i < rounds.length; i++) {
        GPtrArray *left = narrow(&known, rounds.at[i].computer);
        gboolean all_agreed = left->len > 0 && left->len == known.fitting->len;

        g_clear_pointer(&fitting, g_ptr_array_unref);
        known.fitting = fitting = left;
        known.lookback = rps_lookback_add(known.lookback, rounds.at[i]);
        if (all_agreed)
            return i + 1;
    }
    return 0;
}
