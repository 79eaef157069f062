#include "core/analysis/tells.h"
#include "fixtures.h"
#include "measure/common/planted.h"
#include "measure/common/players.h"

START_TEST(at_most_one_random_player_in_twenty_is_told_of_a_habit)
{
    ck_assert_uint_le(count_random_players_told(&rps_all_rules[_i]), 50);
}
END_TEST

static PlantedResult
try_every_habit(const RpsRules *rules, guint n_rounds, guint n_players)
{
    g_autoptr(GArray) habits = rps_habit_list(rules);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PlantedResult result = {0};

    for (guint i = 0; i < habits->len; i++)
        try_planted_habit(&g_array_index(habits, RpsHabit, i), rules, n_rounds, n_players, random,
                          &result);
    return result;
}

START_TEST(one_habit_gives_one_true_tell_in_a_hundred_rounds)
{
    PlantedResult result = try_every_habit(&rps_all_rules[_i], 100, 20);

    ck_assert_uint_le(result.n_misled, result.n_players / 20);
    ck_assert_uint_ge(result.n_named, result.n_players / 2);
}
END_TEST

START_TEST(a_habit_is_named_alone_in_thousands_of_rounds)
{
    PlantedResult result = try_every_habit(&rps_all_rules[_i], 3000, 1);

    ck_assert_uint_le(result.n_misled, 1);
    ck_assert_uint_ge(result.n_named, result.n_players - 2);
}
END_TEST

START_TEST(two_habits_give_two_tells)
{
    const RpsRules *rules = &rps_all_rules[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) rounds = generate_rounds(rules, 1000, random);

    plant_habit(&(RpsHabit){RPS_HABIT_FAVORITE, RPS_PAPER}, rules, 0.4, rounds, random);
    plant_habit(&(RpsHabit){RPS_HABIT_ANSWERS, .outcome = RPS_WIN}, rules, 0.5, rounds, random);

    RpsTells found = rps_tells_find(rules, rps_rounds_in(rounds));
    ck_assert_uint_eq(found.n_tells, 2);
    ck_assert_int_eq(found.tells[0].habit.kind, RPS_HABIT_ANSWERS);
    ck_assert_int_eq(found.tells[1].habit.kind, RPS_HABIT_FAVORITE);
}
END_TEST

START_TEST(a_climber_who_mostly_loses_is_not_told_that_losing_causes_it)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) rounds = generate_rounds(RPS_CLASSIC, 200, random);
    RpsRound *played = (RpsRound *)rounds->data;

    for (guint i = 1; i < rounds->len; i++) {
        played[i].computer = rps_rules_advance(RPS_CLASSIC, played[i - 1].player, 2);
        if (g_rand_double(random) < 0.7)
            played[i].player = rps_rules_advance(RPS_CLASSIC, played[i - 1].player, 1);
    }

    RpsTells found = rps_tells_find(RPS_CLASSIC, rps_rounds_in(rounds));
    ck_assert_uint_eq(found.n_tells, 1);
    ck_assert_int_eq(found.tells[0].habit.kind, RPS_HABIT_CLIMBS);
}
END_TEST

START_TEST(nothing_is_counted_across_two_games)
{
    g_autoptr(GArray) rounds = rounds_of("RPS", "RPSSP", 60);
    RpsRounds games[60];

    for (guint i = 0; i < 60; i++)
        games[i] = (RpsRounds){&g_array_index(rounds, RpsRound, i), 1};
    ck_assert_uint_eq(rps_tells_find_in_games(RPS_CLASSIC, games, 60).n_tells, 0);

    for (guint i = 0; i < 6; i++)
        games[i] = (RpsRounds){&g_array_index(rounds, RpsRound, 10 * i), 10};

    RpsTells found = rps_tells_find_in_games(RPS_CLASSIC, games, 6);
    ck_assert_uint_eq(found.n_rounds, 60);
    ck_assert_uint_eq(found.tells[0].habit.period, 3);
    ck_assert_uint_eq(found.tells[0].seen.total, 6 * 7);
}
END_TEST

START_TEST(a_favourite_is_not_told_again_as_other_habits)
{
    g_autoptr(GArray) rounds = rounds_of("R", "RPS", 100);
    RpsTells found = rps_tells_find(RPS_CLASSIC, rps_rounds_in(rounds));

    ck_assert_uint_eq(found.n_tells, 1);
    ck_assert_uint_eq(found.tells[0].seen.count, 100);
}
END_TEST

START_TEST(a_noisy_tune_is_told_alone_at_its_own_length)
{
    static const char *const tunes[] = {"RP", "RRRP", "RRPSP", "RRPSPSS"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) rounds = rounds_of(tunes[_i], "R", 3000);

    for (guint i = 0; i < rounds->len; i++) {
        RpsRound *round = &g_array_index(rounds, RpsRound, i);
        round->computer = rps_rules_draw(RPS_CLASSIC, random);
        if (g_rand_double(random) < 0.2)
            round->player = rps_rules_draw(RPS_CLASSIC, random);
    }

    RpsTells found = rps_tells_find(RPS_CLASSIC, rps_rounds_in(rounds));
    ck_assert_uint_eq(found.n_tells, 1);
    ck_assert_uint_eq(found.tells[0].habit.period, strlen(tunes[_i]));
}
END_TEST

/* Seven of one throw come up once in 2,187 games, the first odds longer than 40 times 5 families
 * times the 6 habits of this one. */
START_TEST(a_favourite_takes_seven_rounds_to_show)
{
    g_autoptr(GArray) rounds = rounds_of("R", "P", _i);

    ck_assert_uint_eq(rps_tells_find(RPS_CLASSIC, rps_rounds_in(rounds)).n_tells, _i == 7);
}
END_TEST

START_TEST(only_bob_echo_and_oracle_count)
{
    g_autoptr(GString) ids = g_string_new(NULL);

    for (guint i = 0; rps_opponent_get(i); i++) {
        if (rps_tells_count_against(rps_opponent_get(i)))
            g_string_append_printf(ids, "%s ", rps_opponent_get(i)->id);
    }
    ck_assert_str_eq(ids->str, "random pattern expert ");
    ck_assert(!rps_tells_count_against(&rps_bot));
    ck_assert(!rps_tells_count_against(NULL));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, only_bob_echo_and_oracle_count);
    tcase_add_loop_test(tests, at_most_one_random_player_in_twenty_is_told_of_a_habit, 0,
                        RPS_N_RULES);
    tcase_add_loop_test(tests, one_habit_gives_one_true_tell_in_a_hundred_rounds, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, a_habit_is_named_alone_in_thousands_of_rounds, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, two_habits_give_two_tells, 0, RPS_N_RULES);
    tcase_add_test(tests, a_climber_who_mostly_loses_is_not_told_that_losing_causes_it);
    tcase_add_test(tests, nothing_is_counted_across_two_games);
    tcase_add_test(tests, a_favourite_is_not_told_again_as_other_habits);
    tcase_add_loop_test(tests, a_noisy_tune_is_told_alone_at_its_own_length, 0, 4);
    tcase_add_loop_test(tests, a_favourite_takes_seven_rounds_to_show, 0, 8);
}
