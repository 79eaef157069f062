#include "fixtures.h"

START_TEST(the_line_holds_the_throw_and_128_bits)
{
    RpsSeal seal = rps_seal_throw(RPS_SCISSORS);

    ck_assert(g_regex_match_simple("^Scissors [0-9a-f]{32}$", seal.line, 0, 0));
    assert_says(g_compute_checksum_for_string(G_CHECKSUM_SHA256, seal.line, -1), seal.hash);
}
END_TEST

START_TEST(the_secret_does_not_come_from_the_seed)
{
    g_autoptr(Launch) first = launch_new("Ada", 1);
    g_autoptr(Launch) second = launch_new("Ada", 1);

    g_random_set_seed(1);
    launch_start_against(first, "random");
    g_random_set_seed(1);
    launch_start_against(second, "random");
    ck_assert_str_ne(rps_match_get_sealed_hash(first->match),
                     rps_match_get_sealed_hash(second->match));
}
END_TEST

START_TEST(the_command_quotes_the_line)
{
    assert_says(rps_seal_build_command(&(RpsSeal){.line = "Rock 1f"}),
                "printf %s 'Rock 1f' | sha256sum");
}
END_TEST

START_TEST(a_seal_proves_its_own_throw_alone)
{
    RpsSeal seal = rps_seal_throw(_i);

    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw)
        ck_assert_int_eq(rps_seal_check(seal.line, seal.hash, throw), throw == (RpsThrow)_i);
}
END_TEST

START_TEST(a_seal_made_afterwards_proves_nothing)
{
    RpsSeal shown = rps_seal_throw(RPS_ROCK);
    RpsSeal forged = rps_seal_throw(RPS_PAPER);

    ck_assert(!rps_seal_check(forged.line, shown.hash, RPS_PAPER));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_seal_proves_its_own_throw_alone, 0, RPS_MAX_THROWS);
    tcase_add_test(tests, a_seal_made_afterwards_proves_nothing);
    tcase_add_test(tests, the_line_holds_the_throw_and_128_bits);
    tcase_add_test(tests, the_secret_does_not_come_from_the_seed);
    tcase_add_test(tests, the_command_quotes_the_line);
}
