#include "core/analysis/habit.h"
#include "fixtures.h"

/* Against Rock throughout, these go tie, tie, tie, win, loss, loss, win, tie. */
#define THROWS "RRRPSSPR"

static const struct {
    RpsHabit habit;
    guint count;
    guint total;
} counts[] = {
    {{.kind = RPS_HABIT_FAVORITE, .throw = RPS_ROCK}, 4, 8},
    {{.kind = RPS_HABIT_STAYS, .outcome = RPS_TIE}, 2, 3},
    {{.kind = RPS_HABIT_STAYS, .outcome = RPS_LOSS}, 1, 2},
    {{.kind = RPS_HABIT_SWITCHES, .outcome = RPS_WIN}, 2, 2},
    {{.kind = RPS_HABIT_EXTENDS_RUN}, 1, 3},
    {{.kind = RPS_HABIT_BREAKS_RUN}, 2, 3},
    {{.kind = RPS_HABIT_CLIMBS}, 2, 4},
    {{.kind = RPS_HABIT_DESCENDS}, 2, 4},
    {{.kind = RPS_HABIT_SHUNS, .throw = RPS_PAPER}, 6, 8},
    {{.kind = RPS_HABIT_REPEATS}, 3, 7},
    {{.kind = RPS_HABIT_AVOIDS_REPEATS}, 4, 7},
    {{.kind = RPS_HABIT_WIN_STAY_LOSE_SHIFT}, 1, 4},
    {{.kind = RPS_HABIT_CLIMBS_AFTER, .outcome = RPS_TIE}, 1, 3},
    {{.kind = RPS_HABIT_DESCENDS_AFTER, .outcome = RPS_LOSS}, 1, 2},
    {{.kind = RPS_HABIT_ANSWERS, .outcome = RPS_TIE}, 3, 7},
    {{.kind = RPS_HABIT_ANSWERS, .outcome = RPS_WIN}, 2, 7},
    {{.kind = RPS_HABIT_FOLLOWS, .previous = RPS_PAPER, .throw = RPS_SCISSORS}, 1, 2},
    {{.kind = RPS_HABIT_SEEKS_CHANGE}, 2, 2},
    {{.kind = RPS_HABIT_CYCLES, .period = 3}, 1, 4},
};

static RpsSurvey *
survey_of(const RpsRules *rules, const GArray *rounds)
{
    RpsRounds game = rps_rounds_in(rounds);

    return rps_survey_new(rules, &game, 1);
}

START_TEST(a_habit_is_counted_on_its_own_occasions)
{
    g_autoptr(GArray) rounds = rounds_of(THROWS, "R", strlen(THROWS));
    g_autoptr(RpsSurvey) survey = survey_of(RPS_CLASSIC, rounds);
    RpsHabitCount seen = rps_habit_count(&counts[_i].habit, RPS_CLASSIC, survey);

    ck_assert_uint_eq(seen.count, counts[_i].count);
    ck_assert_uint_eq(seen.total, counts[_i].total);
}
END_TEST

START_TEST(the_chance_of_a_habit_follows_the_rules)
{
    g_autoptr(GArray) rounds = rounds_of("RPSLK", "R", 50);
    g_autoptr(RpsSurvey) survey = survey_of(RPS_LIZARD_SPOCK, rounds);
    RpsHabit switches = {.kind = RPS_HABIT_SWITCHES, .outcome = RPS_WIN};
    RpsHabit climbs = {.kind = RPS_HABIT_CLIMBS};

    ck_assert_double_eq_tol(rps_habit_count(&switches, RPS_LIZARD_SPOCK, survey).chance, 0.8, 1e-9);
    ck_assert_double_eq_tol(rps_habit_count(&climbs, RPS_LIZARD_SPOCK, survey).chance, 0.5, 1e-9);
}
END_TEST

START_TEST(the_chance_of_staying_allows_for_a_favourite)
{
    g_autoptr(GArray) rounds = rounds_of("RRRP", "R", 40);
    g_autoptr(RpsSurvey) survey = survey_of(RPS_CLASSIC, rounds);
    RpsHabit stays = {.kind = RPS_HABIT_STAYS, .outcome = RPS_TIE};

    rps_survey_allow_for(survey, RPS_ASPECT_THROW);
    ck_assert_double_eq_tol(rps_habit_count(&stays, RPS_CLASSIC, survey).chance, 0.75, 1e-3);
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_habit_is_counted_on_its_own_occasions, 0, G_N_ELEMENTS(counts));
    tcase_add_test(tests, the_chance_of_a_habit_follows_the_rules);
    tcase_add_test(tests, the_chance_of_staying_allows_for_a_favourite);
}
