#include "core/opponents/stranger/reasoner.h"

/* The last round in which a run of wins can begin, and still crack a puzzle. */
#define WORST_SCORE (RPS_PUZZLE_ROUNDS - RPS_PUZZLE_CLOSING_WINS + 1)
/* 60 to the tenth, which splits exactly in up to five ways in each of ten rounds. */
#define ALL_GAMES G_GUINT64_CONSTANT(604661760000000000)

/* All that the reasoner knows before a round. The stranger's own habit is no part of it. */
typedef struct {
    const RpsRules *rules;
    RpsLookback lookback;
    /* The habits that still fit, by the throw that they would make now; NULL where none would. */
    GPtrArray *throwing[RPS_MAX_THROWS];
} Knowledge;

static void
knowledge_clear(Knowledge *known)
{
    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw)
        g_clear_pointer(&known->throwing[throw], g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Knowledge, knowledge_clear)

static Knowledge
sort_by_throw(const GPtrArray *fitting, const RpsRules *rules, RpsLookback lookback)
{
    Knowledge known = {rules, lookback};

    for (guint i = 0; fitting && i < fitting->len; i++) {
        RpsThrow throw = rps_stranger_habit_get_throw(fitting->pdata[i], rules, &lookback);

        if (!known.throwing[throw])
            known.throwing[throw] = g_ptr_array_new();
        g_ptr_array_add(known.throwing[throw], fitting->pdata[i]);
    }
    return known;
}

static Knowledge
learn(const Knowledge *known, RpsRound round)
{
    return sort_by_throw(known->throwing[round.computer], known->rules,
                         rps_lookback_add(known->lookback, round));
}

static Knowledge
learn_all(const GPtrArray *habits, const RpsRules *rules, RpsRounds rounds)
{
    Knowledge known = sort_by_throw(habits, rules, (RpsLookback){0});

    for (guint i = 0; i < rounds.length; i++) {
        Knowledge next = learn(&known, rounds.at[i]);

        knowledge_clear(&known);
        known = next;
    }
    return known;
}

static guint
weigh_beaten(const Knowledge *known, RpsThrow reply)
{
    guint weight = 0;

    for (RpsThrow throw = 0; throw < known->rules->n_throws; ++throw) {
        const GPtrArray *habits = known->throwing[throw];

        if (!habits || rps_throw_against(reply, throw) != RPS_WIN)
            continue;
        for (guint i = 0; i < habits->len; i++)
            weight += ((const RpsStrangerHabit *)habits->pdata[i])->weight;
    }
    return weight;
}

/* NOLINTBEGIN(misc-no-recursion): these go no deeper than a game has rounds. */

/* Whether a reply leaves a way to crack the puzzle, whichever of the habits it has. */
static gboolean
is_safe(const Knowledge *known, RpsThrow reply)
{
    guint64 number = known->lookback.n_rounds + 1;

    for (RpsThrow shown = 0; shown < known->rules->n_throws; shown++) {
        if (!known->throwing[shown])
            continue;
        if (number >= WORST_SCORE && rps_throw_against(reply, shown) != RPS_WIN)
            return FALSE;
        if (known->throwing[shown]->len == 1 || number == RPS_PUZZLE_ROUNDS)
            continue;

        g_auto(Knowledge) next = learn(known, (RpsRound){reply, shown});
        gboolean has_way = FALSE;

        for (RpsThrow throw = 0; !has_way && throw < known->rules->n_throws; ++throw)
            has_way = is_safe(&next, throw);
        if (!has_way)
            return FALSE;
    }
    return TRUE;
}

/* Finds the safe throws that are likeliest to win the round, and returns how many there are. */
static guint
list_best_replies(const Knowledge *known, RpsThrow *replies)
{
    guint most = 0;
    guint count = 0;

    for (RpsThrow reply = 0; reply < known->rules->n_throws; reply++) {
        guint beaten = weigh_beaten(known, reply);

        if (beaten < most || !is_safe(known, reply))
            continue;
        if (beaten > most)
            count = 0;
        most = beaten;
        replies[count++] = reply;
    }
    return count;
}

/* Plays on in every way that the reasoner might. This game has a `share` of all its games, and has
 * been won in every round from `run_start` on. */
static void
play_out(const Knowledge *known, const RpsStrangerHabit *secret, guint run_start, guint64 share,
         guint64 *by_score)
{
    RpsThrow replies[RPS_MAX_THROWS];
    guint n_replies = list_best_replies(known, replies);
    RpsThrow shown = rps_stranger_habit_get_throw(secret, known->rules, &known->lookback);
    guint number = known->lookback.n_rounds + 1;

    for (guint i = 0; i < n_replies; i++) {
        guint start = rps_throw_against(replies[i], shown) == RPS_WIN ? run_start : number + 1;

        if (known->throwing[shown]->len == 1 || number == RPS_PUZZLE_ROUNDS) {
            by_score[start] += share / n_replies;
        } else {
            g_auto(Knowledge) next = learn(known, (RpsRound){replies[i], shown});
            play_out(&next, secret, start, share / n_replies, by_score);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

guint
rps_reasoner_list_replies(const GPtrArray *habits, const RpsRules *rules, RpsRounds rounds,
                          RpsThrow *replies)
{
    g_auto(Knowledge) known = learn_all(habits, rules, rounds);

    return list_best_replies(&known, replies);
}

guint
rps_reasoner_find_par(const GPtrArray *habits, const RpsRules *rules,
                      const RpsStrangerHabit *secret)
{
    g_auto(Knowledge) known = sort_by_throw(habits, rules, (RpsLookback){0});
    guint64 by_score[WORST_SCORE + 1] = {0};
    guint64 as_good = 0;

    play_out(&known, secret, 1, ALL_GAMES, by_score);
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
    for (guint i = 0; i < MIN(rounds.length, RPS_PUZZLE_ROUNDS); i++) {
        g_auto(Knowledge) known = learn_all(habits, rules, (RpsRounds){rounds.at, i});
        guint n_possible = 0;

        for (RpsThrow throw = 0; throw < rules->n_throws; ++throw)
            n_possible += known.throwing[throw] != NULL;
        if (n_possible == 1 && known.throwing[rounds.at[i].computer])
            return i + 1;
    }
    return 0;
}
