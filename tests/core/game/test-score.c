#include "fixtures.h"

START_TEST(the_percentage_is_over_all_rounds)
{
    ck_assert_double_eq(rps_score_get_percentage((RpsScore){1, 2, 1}), 25);
    ck_assert_double_eq(rps_score_get_percentage((RpsScore){0}), 0);
}
END_TEST

START_TEST(scores_are_counted_summed_and_reversed)
{
    RpsScore score = {1, 2, 3};

    rps_score_count(&score, RPS_LOSS);
    assert_score(score, 1, 2, 4);
    assert_score(rps_score_sum(score, (RpsScore){10, 20, 30}), 11, 22, 34);
    assert_score(rps_score_reverse(score), 4, 2, 1);
}
END_TEST

START_TEST(the_edge_is_a_mean_with_its_standard_error)
{
    /* The payoffs 1, 1, 0 and -1 have a mean of 1/4 and a variance of 11/12. */
    ck_assert_double_eq(rps_score_get_edge((RpsScore){2, 1, 1}), 25);
    ck_assert_double_eq_tol(rps_score_get_edge_error((RpsScore){2, 1, 1}), 47.871, 0.001);
    ck_assert_double_eq(rps_score_get_edge((RpsScore){0, 0, 3}), -100);
    ck_assert_double_nan(rps_score_get_edge_error((RpsScore){1, 0, 0}));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, the_edge_is_a_mean_with_its_standard_error);
    tcase_add_test(tests, the_percentage_is_over_all_rounds);
    tcase_add_test(tests, scores_are_counted_summed_and_reversed);
}
