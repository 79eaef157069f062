#include "core/study/game-list.h"
#include "fixtures.h"
#include "measure/common/stored.h"

/* More than the list keeps in memory. */
#define N_GAMES 1003

START_TEST(every_game_is_found_in_any_order_newest_first)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);
    store_games("Bob", 7, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("ada", NULL, NULL);

    ck_assert_uint_eq(rps_game_list_get_length(list), RPS_GAMES_PER_PAGE);
    rps_game_list_count(list);
    ck_assert_uint_eq(rps_game_list_get_length(list), N_GAMES);
    for (guint i = 0; i < N_GAMES; i++) {
        guint position = i * 397 % N_GAMES;
        ck_assert_int_eq(rps_game_list_get(list, position)->id, N_GAMES - position);
    }
    ck_assert_ptr_null(rps_game_list_get(list, N_GAMES));
}
END_TEST

START_TEST(a_filter_keeps_one_opponent)
{
    store_games("Ada", 60 * RPS_N_RUNGS, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", "expert", NULL);

    rps_game_list_count(list);
    ck_assert_uint_eq(rps_game_list_get_length(list), 60);
    for (guint i = 0; i < 60; i++)
        ck_assert_int_eq(rps_game_list_get(list, i)->id, (60 - i) * RPS_N_RUNGS);
}
END_TEST

START_TEST(games_stored_meanwhile_shift_no_row)
{
    store_games("Ada", 80, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL);

    store_games("Ada", 100, SIMULATED_RANDOM);
    rps_game_list_count(list);
    ck_assert_uint_eq(rps_game_list_get_length(list), 80);
    ck_assert_int_eq(rps_game_list_get(list, 60)->id, 20);
}
END_TEST

START_TEST(a_stranger_has_none_and_nothing_is_written)
{
    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL);

    rps_game_list_count(list);
    ck_assert_uint_eq(rps_game_list_get_length(list), 0);
    ck_assert(!g_file_test(scratch_path(DATABASE), G_FILE_TEST_EXISTS));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, every_game_is_found_in_any_order_newest_first);
    tcase_add_test(tests, a_filter_keeps_one_opponent);
    tcase_add_test(tests, games_stored_meanwhile_shift_no_row);
    tcase_add_test(tests, a_stranger_has_none_and_nothing_is_written);
}
