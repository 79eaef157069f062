#include "core/opponents/registry.h"
#include "core/opponents/stranger/puzzle.h"
#include "core/opponents/stranger/reasoner.h"
#include "fixtures.h"

#define N_TRIAL_GAMES 12

static const GPtrArray *
habits_of(int rules_index, RpsLevel level)
{
    return rps_stranger_list_habits(level, &rps_all_rules[rules_index]);
}

/* The stranger's throws against the player's, as letters. */
static char *
answer_letters(const RpsPuzzle *puzzle, const char *letters)
{
    g_autoptr(GArray) rounds = g_array_new(FALSE, FALSE, sizeof(RpsRound));
    GString *answers = g_string_new(NULL);

    for (; *letters; letters++) {
        RpsRound round = {throw_of(*letters), rps_puzzle_get_throw(puzzle, rps_rounds_in(rounds))};
        g_array_append_val(rounds, round);
        g_string_append_c(answers, rps_throw_get_letter(round.computer));
    }
    return g_string_free(answers, FALSE);
}

/* People have shared these numbers: a failure here is never mended by changing the test. */
START_TEST(a_number_always_gives_the_same_puzzle)
{
    static const struct {
        guint32 number;
        guint par[RPS_N_RULES];
        const char *answers[RPS_N_RULES];
    } pinned[] = {
        {1, {5, 2}, {"RRRSSSSSRS", "KLRPSKLSRK"}},
        {2, {5, 5}, {"PPRRPPRRPP", "PKRRPKRRPK"}},
        {3, {3, 3}, {"PSPSPSPSPS", "LPLSKRRKPL"}},
        {1000, {4, 4}, {"RRSRRSRRSR", "RLPRLPRLPR"}},
        {20261226, {4, 3}, {"PPRRSSPPRR", "SRKPSLLSRK"}},
        {20261227, {6, 2}, {"RRRSRSSRRR", "LRKPSKLSRK"}},
        {20261228, {4, 3}, {"SSRSSSPSRS", "KRLPKLRSPK"}},
        {99999999, {3, 2}, {"SRRPSPPSRS", "RPSKLRPSKL"}},
    };
    static const char *const checksums[RPS_N_RULES] = {
        "f4eaef58d23880fae7c8bfa9a13e562d4f6206fc",
        "e1dd8ee68ee17186b90bd709658015a0af5da6e3",
    };
    static const char *const throws[RPS_N_RULES] = {"RRPSPPSRSS", "RKPSLLSRKP"};
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);

    for (guint i = 0; i < G_N_ELEMENTS(pinned); i++) {
        RpsPuzzle puzzle = rps_puzzle_make(pinned[i].number, &rps_all_rules[_i]);
        assert_says(answer_letters(&puzzle, throws[_i]), pinned[i].answers[_i]);
        ck_assert_uint_eq(puzzle.par, pinned[i].par[_i]);
    }
    for (guint32 number = 1; number <= RPS_PUZZLE_MAX_NUMBER; number += 100003) {
        RpsPuzzle puzzle = rps_puzzle_make(number, &rps_all_rules[_i]);
        g_autofree char *answers = answer_letters(&puzzle, throws[_i]);
        g_checksum_update(checksum, (const guchar *)answers, -1);
        g_checksum_update(checksum, &(guchar){puzzle.par}, 1);
    }
    ck_assert_str_eq(g_checksum_get_string(checksum), checksums[_i]);
}
END_TEST

/* Its throws in some games of ten rounds, which are the same games for every habit. */
static char *
play_trial_games(const RpsStrangerHabit *habit, const RpsRules *rules)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *letters = g_string_new(NULL);

    for (guint game = 0; game < N_TRIAL_GAMES; game++) {
        for (RpsLookback past = {0}; past.n_rounds < RPS_PUZZLE_ROUNDS;) {
            RpsThrow throw = rps_stranger_habit_get_throw(habit, rules, &past);
            g_string_append_c(letters, rps_throw_get_letter(throw));
            past = rps_lookback_add(past, (RpsRound){rps_rules_draw(rules, random), throw});
        }
    }
    return g_string_free(letters, FALSE);
}

static gboolean
differ_only_in_opening(const RpsStrangerHabit *first, const RpsStrangerHabit *second)
{
    return first->kind == second->kind &&
           memcmp(first->clauses, second->clauses, sizeof first->clauses) == 0;
}

START_TEST(no_two_habits_play_alike)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint n_habits = 0;

    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++) {
        const GPtrArray *habits = habits_of(_i, level);
        for (guint i = 0; i < habits->len; i++) {
            ck_assert(
                g_hash_table_add(seen, play_trial_games(habits->pdata[i], &rps_all_rules[_i])));
            n_habits += i == 0 || !differ_only_in_opening(habits->pdata[i - 1], habits->pdata[i]);
        }
    }
    ck_assert_uint_ge(n_habits, 150);
}
END_TEST

START_TEST(an_opening_gives_nothing_away)
{
    const RpsRules *rules = &rps_all_rules[_i];

    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++) {
        const GPtrArray *habits = habits_of(_i, level);
        guint by_kind[RPS_N_STRANGER_KINDS][RPS_MAX_THROWS] = {0};

        for (guint i = 0; i < habits->len; i++) {
            const RpsStrangerHabit *habit = habits->pdata[i];
            guint by_opening[RPS_MAX_THROWS] = {0};

            by_kind[habit->kind][rps_stranger_habit_get_throw(habit, rules, &(RpsLookback){0})] +=
                habit->weight;
            for (guint j = 0; j < habits->len; j++) {
                const RpsStrangerHabit *other = habits->pdata[j];
                if (differ_only_in_opening(habit, other))
                    by_opening[other->opening[0]] += other->weight;
            }
            /* One that needs no opening has only the first. */
            for (RpsThrow throw = 1; throw < rules->n_throws; ++throw)
                ck_assert_uint_eq(by_opening[throw], by_opening[1] > 0 ? by_opening[0] : 0);
        }
        for (guint i = 0; i < RPS_N_STRANGER_KINDS * rules->n_throws; i++)
            ck_assert_uint_eq(by_kind[i / rules->n_throws][i % rules->n_throws],
                              by_kind[i / rules->n_throws][0]);
    }
}
END_TEST

/* Every number deals one of these, so this vouches for them all. */
START_TEST(the_reasoner_cracks_every_habit_and_par_rises_with_the_level)
{
    double easier = 0;

    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++) {
        const GPtrArray *habits = habits_of(_i, level);
        double sum = 0;
        double weight = 0;

        for (guint i = 0; i < habits->len; i++) {
            const RpsStrangerHabit *habit = habits->pdata[i];
            guint par = rps_reasoner_find_par(habits, &rps_all_rules[_i], habit);
            ck_assert(par >= 2 && par <= 7);
            sum += par * habit->weight;
            weight += habit->weight;
        }
        ck_assert_double_gt(sum / weight, easier);
        easier = sum / weight;
    }
}
END_TEST

static RpsStrangerHabit
tune_of(const char *letters, guint weight)
{
    RpsStrangerHabit tune = {RPS_STRANGER_TUNE_OF_FOUR, 4, .weight = weight};

    for (guint i = 0; i < tune.n_clauses; i++)
        tune.clauses[i].throw = throw_of(letters[i]);
    return tune;
}

START_TEST(the_reasoner_backs_the_likelier_habit_and_cannot_see_which_is_true)
{
    RpsStrangerHabit likely = tune_of("RRPS", 2);
    RpsStrangerHabit unlikely = tune_of("RRSS", 1);
    g_autoptr(GPtrArray) habits = g_ptr_array_new();

    g_ptr_array_add(habits, &unlikely);
    g_ptr_array_add(habits, &likely);
    ck_assert_uint_eq(rps_reasoner_find_par(habits, RPS_CLASSIC, &likely), 1);
    ck_assert_uint_eq(rps_reasoner_find_par(habits, RPS_CLASSIC, &unlikely), 4);

    /* On an even toss, par does not count on luck. */
    unlikely.weight = likely.weight;
    ck_assert_uint_eq(rps_reasoner_find_par(habits, RPS_CLASSIC, &likely), 4);
}
END_TEST

START_TEST(the_reasoner_needs_no_luck)
{
    const RpsRules *rules = &rps_all_rules[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint32 number = 1; number <= 300; number++) {
        RpsPuzzle puzzle = rps_puzzle_make(number, rules);
        RpsRound played[RPS_PUZZLE_ROUNDS];
        RpsRounds rounds = {played, 0};

        for (; rounds.length < RPS_PUZZLE_ROUNDS; rounds.length++) {
            RpsThrow replies[RPS_MAX_THROWS];
            guint n_replies =
                rps_reasoner_list_replies(habits_of(_i, puzzle.level), rules, rounds, replies);

            ck_assert_uint_gt(n_replies, 0);
            played[rounds.length] =
                (RpsRound){replies[g_rand_int_range(random, 0, (gint32)n_replies)],
                           rps_puzzle_get_throw(&puzzle, rounds)};
        }
        ck_assert_uint_gt(rps_puzzle_score(rounds), 0);
    }
}
END_TEST

START_TEST(a_round_is_settled_when_all_habits_that_fit_agree)
{
    static const struct {
        const char *player;
        const char *stranger;
        guint settled;
    } games[] = {
        /* Only two throws in turn explain a return to Rock after the player's Paper. */
        {"PPRR", "RSRS", 4},
        /* It may be stepping forward, or copying the player, until the player stops too. */
        {"PSRP", "RPSR", 4},
        {"PSS", "RPS", 0},
        /* No easy habit throws Rock four times against these. */
        {"PPPPP", "RRRRR", 0},
    };
    RpsPuzzle easy = rps_puzzle_make(3, RPS_CLASSIC);

    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GArray) rounds =
            rounds_of(games[i].player, games[i].stranger, strlen(games[i].player));
        ck_assert_uint_eq(rps_puzzle_find_settled_round(&easy, rps_rounds_in(rounds)),
                          games[i].settled);
    }
}
END_TEST

START_TEST(the_score_is_the_round_in_which_the_closing_run_began)
{
    static const struct {
        const char *against_rock;
        guint score;
    } games[] = {
        {"PPPPPPPPPP", 1}, {"RSRPPPPPPP", 4}, {"PPPPPSPPPP", 7},  {"PPPPPPRPPP", 0},
        {"PPPPPPPPPR", 0}, {"PPPPPPPPP", 0},  {"PPPPPPPPPPP", 0}, {"", 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GArray) rounds =
            rounds_of(games[i].against_rock, "R", strlen(games[i].against_rock));
        ck_assert_uint_eq(rps_puzzle_score(rps_rounds_in(rounds)), games[i].score);
    }
}
END_TEST

START_TEST(numbers_come_from_dates_and_streaks)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_offset(-10 * 3600);
    g_autoptr(GDateTime) late = g_date_time_new(zone, 2026, 12, 26, 23, 59, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    ck_assert_uint_eq(rps_puzzle_number_for_date(late), 20261226);
    ck_assert_int_eq(rps_level_for_number(20261226), RPS_LEVEL_EASY);
    ck_assert_int_eq(rps_level_for_number(20261228), RPS_LEVEL_HARD);
    for (guint streak = 0; streak < 1000; streak++) {
        RpsLevel level = rps_level_for_streak(streak);
        guint32 number = rps_puzzle_draw_number(level, random);
        ck_assert_int_eq(level, (streak >= 3) + (streak >= 6));
        ck_assert_int_eq(rps_level_for_number(number), level);
        ck_assert(number >= 1 && number < 10000101);
    }
}
END_TEST

static char *
play_strategy(guint32 number, guint32 seed, const char *letters)
{
    const RpsStrategy *strategy = rps_opponent_find("stranger")->strategy;
    gpointer state =
        strategy->create(&(RpsStrategyOptions){.rules = RPS_CLASSIC, .stranger_number = number});
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *answers = g_string_new(NULL);

    for (; *letters; letters++) {
        RpsThrow throw = strategy->choose(state, random).throw;
        ck_assert_int_eq(strategy->choose(state, random).throw, throw);
        strategy->observe(state, (RpsRound){throw_of(*letters), throw});
        g_string_append_c(answers, rps_throw_get_letter(throw));
    }
    strategy->free(state);
    return g_string_free(answers, FALSE);
}

START_TEST(the_seed_matters_only_without_a_number)
{
    static const char letters[] = "RRPSPPSRSSRPRSSPPRPS";
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint32 i = 1; i <= 100; i++) {
        RpsPuzzle puzzle = rps_puzzle_make(i, RPS_CLASSIC);
        g_autofree char *expected = answer_letters(&puzzle, letters);
        assert_says(play_strategy(i, i * i, letters), expected);
        g_hash_table_add(drawn, play_strategy(0, i, letters));
    }
    ck_assert_uint_gt(g_hash_table_size(drawn), 50);
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_number_always_gives_the_same_puzzle, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, no_two_habits_play_alike, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, an_opening_gives_nothing_away, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, the_reasoner_cracks_every_habit_and_par_rises_with_the_level, 0,
                        RPS_N_RULES);
    tcase_add_test(tests, the_reasoner_backs_the_likelier_habit_and_cannot_see_which_is_true);
    tcase_add_loop_test(tests, the_reasoner_needs_no_luck, 0, RPS_N_RULES);
    tcase_add_test(tests, a_round_is_settled_when_all_habits_that_fit_agree);
    tcase_add_test(tests, the_score_is_the_round_in_which_the_closing_run_began);
    tcase_add_test(tests, numbers_come_from_dates_and_streaks);
    tcase_add_test(tests, the_seed_matters_only_without_a_number);
}
