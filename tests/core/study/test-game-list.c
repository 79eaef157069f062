#include "core/study/game-list.h"
#include "fixtures.h"
#include "measure/common/stored.h"

/* More than the list keeps in memory. */
#define N_GAMES 1003

static guint
count(RpsGameList *list)
{
    return g_list_model_get_n_items(G_LIST_MODEL(list));
}

static void
complete(RpsGameList *list)
{
    rps_game_list_complete(list);
    while (count(list) == RPS_GAMES_PER_PAGE)
        g_main_context_iteration(NULL, TRUE);
}

static gint64
get_id(RpsGameList *list, guint position)
{
    g_autoptr(RpsGameItem) item = g_list_model_get_item(G_LIST_MODEL(list), position);

    return rps_game_item_get_game(item)->id;
}

START_TEST(every_game_is_found_in_any_order_newest_first)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);
    store_games("Bob", 7, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("ada", NULL, NULL, NULL);

    ck_assert_uint_eq(count(list), RPS_GAMES_PER_PAGE);
    complete(list);
    ck_assert_uint_eq(count(list), N_GAMES);
    for (guint i = 0; i < N_GAMES; i++) {
        guint position = i * 397 % N_GAMES;
        ck_assert_int_eq(get_id(list, position), N_GAMES - position);
    }
    ck_assert_ptr_null(g_list_model_get_item(G_LIST_MODEL(list), N_GAMES));
}
END_TEST

START_TEST(a_filter_keeps_one_opponent)
{
    store_games("Ada", 60 * 3, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", "expert", NULL, NULL);

    complete(list);
    ck_assert_uint_eq(count(list), 60);
    for (guint i = 0; i < 60; i++)
        ck_assert_int_eq(get_id(list, i), (60 - i) * 3);
}
END_TEST

START_TEST(games_stored_meanwhile_shift_no_row)
{
    store_games("Ada", 80, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL, NULL);

    store_games("Ada", 100, SIMULATED_RANDOM);
    complete(list);
    ck_assert_uint_eq(count(list), 80);
    ck_assert_int_eq(get_id(list, 60), 20);
}
END_TEST

START_TEST(a_list_that_is_being_read_holds_up_no_writer)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL, NULL);

    complete(list);
    ck_assert_int_eq(get_id(list, 503), 500);
    change_database("BEGIN EXCLUSIVE; UPDATE players SET seen = 1; COMMIT");
}
END_TEST

START_TEST(a_newcomer_has_none_and_nothing_is_written)
{
    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL, NULL);

    complete(list);
    ck_assert_uint_eq(count(list), 0);
    ck_assert(!g_file_test(scratch_path(DATABASE), G_FILE_TEST_EXISTS));
}
END_TEST

static void
run_idle_sources(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void
note_change(GString *log, guint position, guint removed, guint added)
{
    g_string_append_printf(log, "%u -%u +%u;", position, removed, added);
}

START_TEST(the_model_keeps_the_contract_of_a_list_model)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);

    g_autoptr(GListModel) model = G_LIST_MODEL(rps_game_list_open("Ada", NULL, NULL, NULL));
    g_autoptr(RpsGameItem) newest = g_list_model_get_item(model, 0);
    g_autoptr(GString) log = g_string_new(NULL);

    g_signal_connect_swapped(model, "items-changed", G_CALLBACK(note_change), log);
    ck_assert_uint_eq(g_list_model_get_n_items(model), RPS_GAMES_PER_PAGE);
    ck_assert_ptr_null(g_list_model_get_item(model, RPS_GAMES_PER_PAGE));
    complete(RPS_GAME_LIST(model));
    ck_assert_str_eq(log->str, "50 -0 +953;");
    for (guint i = 0; i < N_GAMES; i++) {
        g_autoptr(RpsGameItem) item = g_list_model_get_item(model, i);
        ck_assert_int_eq(rps_game_item_get_game(item)->id, N_GAMES - i);
    }
    ck_assert_ptr_null(g_list_model_get_item(model, N_GAMES));

    /* Its page has been dropped meanwhile. */
    g_autoptr(RpsGameItem) again = g_list_model_get_item(model, 0);
    ck_assert_ptr_eq(again, newest);
    g_clear_object(&model);
    ck_assert_int_eq(rps_game_item_get_game(newest)->id, N_GAMES);
}
END_TEST

static void
note_failure(GString *log, const GError *error)
{
    g_string_append(log, error->message);
}

START_TEST(the_model_reports_a_failed_query_once_and_keeps_its_length)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);

    g_autoptr(GListModel) model = G_LIST_MODEL(rps_game_list_open("Ada", NULL, NULL, NULL));
    g_autoptr(GString) failures = g_string_new(NULL);

    g_signal_connect_swapped(model, "failed", G_CALLBACK(note_failure), failures);
    complete(RPS_GAME_LIST(model));
    change_database("ALTER TABLE games RENAME TO lost");

    for (guint position = 500; position < 700; position += 100) {
        g_autoptr(RpsGameItem) item = g_list_model_get_item(model, position);
        ck_assert_ptr_null(rps_game_item_get_game(item));
        run_idle_sources();
    }
    ck_assert_uint_eq(g_list_model_get_n_items(model), N_GAMES);
    assert_contains(failures->str, "games.db");
    ck_assert_ptr_eq(strstr(failures->str, "games.db"), g_strrstr(failures->str, "games.db"));
}
END_TEST

START_TEST(a_failed_count_is_reported)
{
    store_games("Ada", N_GAMES, SIMULATED_RANDOM);

    g_autoptr(RpsGameList) list = rps_game_list_open("Ada", NULL, NULL, NULL);
    g_autoptr(GString) failures = g_string_new(NULL);

    g_signal_connect_swapped(list, "failed", G_CALLBACK(note_failure), failures);
    change_database("ALTER TABLE games RENAME TO lost");
    rps_game_list_complete(list);
    while (failures->len == 0)
        g_main_context_iteration(NULL, TRUE);
    assert_contains(failures->str, "games.db");
    ck_assert_uint_eq(count(list), RPS_GAMES_PER_PAGE);
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, every_game_is_found_in_any_order_newest_first);
    tcase_add_test(tests, the_model_keeps_the_contract_of_a_list_model);
    tcase_add_test(tests, the_model_reports_a_failed_query_once_and_keeps_its_length);
    tcase_add_test(tests, a_failed_count_is_reported);
    tcase_add_test(tests, a_filter_keeps_one_opponent);
    tcase_add_test(tests, games_stored_meanwhile_shift_no_row);
    tcase_add_test(tests, a_list_that_is_being_read_holds_up_no_writer);
    tcase_add_test(tests, a_newcomer_has_none_and_nothing_is_written);
}
