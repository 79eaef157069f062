#include "core/analysis/habit.h"

static void
add(GArray *habits, RpsHabit habit)
{
    g_array_append_val(habits, habit);
}

GArray *
rps_habit_list(const RpsRules *rules)
{
    static const RpsHabitKind plain[] = {
        RPS_HABIT_REPEATS,    RPS_HABIT_AVOIDS_REPEATS, RPS_HABIT_WIN_STAY_LOSE_SHIFT,
        RPS_HABIT_CLIMBS,     RPS_HABIT_DESCENDS,       RPS_HABIT_EXTENDS_RUN,
        RPS_HABIT_BREAKS_RUN, RPS_HABIT_SEEKS_CHANGE,
    };
    static const RpsHabitKind by_outcome[] = {
        RPS_HABIT_STAYS,          RPS_HABIT_SWITCHES, RPS_HABIT_CLIMBS_AFTER,
        RPS_HABIT_DESCENDS_AFTER, RPS_HABIT_ANSWERS,
    };
    GArray *habits = g_array_new(FALSE, FALSE, sizeof(RpsHabit));

    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw) {
        add(habits, (RpsHabit){.kind = RPS_HABIT_FAVORITE, .throw = throw});
        add(habits, (RpsHabit){.kind = RPS_HABIT_SHUNS, .throw = throw});
        for (RpsThrow last = 0; last < rules->n_throws; last++)
            add(habits, (RpsHabit){.kind = RPS_HABIT_FOLLOWS, .throw = throw, .previous = last});
    }
    for (guint i = 0; i < G_N_ELEMENTS(plain); i++)
        add(habits, (RpsHabit){.kind = plain[i]});
    for (guint i = 0; i < G_N_ELEMENTS(by_outcome); i++) {
        for (RpsOutcome outcome = 0; outcome < RPS_N_OUTCOMES; outcome++)
            add(habits, (RpsHabit){.kind = by_outcome[i], .outcome = outcome});
    }
    for (guint period = RPS_SHORTEST_CYCLE; period <= RPS_LONGEST_CYCLE; period++)
        add(habits, (RpsHabit){.kind = RPS_HABIT_CYCLES, .period = period});
    return habits;
}

RpsAspect
rps_habit_get_aspect(const RpsHabit *habit)
{
    if (habit->kind <= RPS_HABIT_SHUNS)
        return RPS_ASPECT_THROW;
    if (habit->kind <= RPS_HABIT_ANSWERS)
        return RPS_ASPECT_REACTION;
    if (habit->kind == RPS_HABIT_FOLLOWS)
        return RPS_ASPECT_SEQUEL;
    if (habit->kind <= RPS_HABIT_SEEKS_CHANGE)
        return RPS_ASPECT_PAIR;
    return RPS_ASPECT_CYCLE + habit->period - RPS_SHORTEST_CYCLE;
}

static RpsHabitVerdict
judge(gboolean is_occasion, gboolean is_followed)
{
    if (!is_occasion)
        return RPS_HABIT_NO_OCCASION;
    return is_followed ? RPS_HABIT_FOLLOWED : RPS_HABIT_BROKEN;
}

/* Where a table measures from an earlier throw, Rock stands for that throw. */
static RpsHabitVerdict
judge_cell(const RpsHabit *habit, const RpsRules *rules, guint row, guint column)
{
    RpsThrow throw = rps_rules_advance(rules, RPS_ROCK, column);
    RpsThrow computers = rps_rules_advance(rules, RPS_ROCK, row);
    RpsOutcome after = rps_throw_against(RPS_ROCK, computers);
    RpsOutcome shift = rps_throw_against(throw, RPS_ROCK);
    gboolean stays = column == 0;

    switch (habit->kind) {
    case RPS_HABIT_FAVORITE:
        return judge(TRUE, throw == habit->throw);
    case RPS_HABIT_SHUNS:
        return judge(TRUE, throw != habit->throw);
    case RPS_HABIT_REPEATS:
    case RPS_HABIT_CYCLES:
        return judge(TRUE, stays);
    case RPS_HABIT_AVOIDS_REPEATS:
        return judge(TRUE, !stays);
    case RPS_HABIT_STAYS:
        return judge(after == habit->outcome, stays);
    case RPS_HABIT_SWITCHES:
        return judge(after == habit->outcome, !stays);
    case RPS_HABIT_WIN_STAY_LOSE_SHIFT:
        return judge(after != RPS_TIE, stays == (after == RPS_WIN));
    case RPS_HABIT_CLIMBS:
        return judge(!stays, shift == RPS_WIN);
    case RPS_HABIT_DESCENDS:
        return judge(!stays, shift == RPS_LOSS);
    case RPS_HABIT_CLIMBS_AFTER:
        return judge(after == habit->outcome, shift == RPS_WIN);
    case RPS_HABIT_DESCENDS_AFTER:
        return judge(after == habit->outcome, shift == RPS_LOSS);
    case RPS_HABIT_ANSWERS:
        return judge(TRUE, rps_throw_against(throw, computers) == habit->outcome);
    case RPS_HABIT_FOLLOWS:
        return judge(row == habit->previous, throw == habit->throw);
    case RPS_HABIT_EXTENDS_RUN:
        return judge(row == 0, stays);
    case RPS_HABIT_BREAKS_RUN:
        return judge(row == 0, !stays);
    case RPS_HABIT_SEEKS_CHANGE:
        return judge(row != 0 && !stays, column != row);
    }
    g_return_val_if_reached(RPS_HABIT_NO_OCCASION);
}

RpsHabitCount
rps_habit_count_row(const RpsHabit *habit, const RpsRules *rules, const RpsSurvey *survey,
                    guint row)
{
    const RpsTable *observed = rps_survey_get_observed(survey, rps_habit_get_aspect(habit));
    const RpsTable *expected = rps_survey_get_expected(survey, rps_habit_get_aspect(habit));
    RpsHabitCount seen = {0};
    double occasions = 0;

    for (guint column = 0; column < rules->n_throws; column++) {
        RpsHabitVerdict verdict = judge_cell(habit, rules, row, column);
        if (verdict != RPS_HABIT_NO_OCCASION) {
            seen.total += observed->at[row][column];
            occasions += expected->at[row][column];
        }
        if (verdict == RPS_HABIT_FOLLOWED) {
            seen.count += observed->at[row][column];
            seen.chance += expected->at[row][column];
        }
    }
    seen.chance = seen.total > 0 ? seen.chance / occasions : 1;
    return seen;
}

RpsHabitCount
rps_habit_count(const RpsHabit *habit, const RpsRules *rules, const RpsSurvey *survey)
{
    RpsHabitCount sum = {0};

    for (guint row = 0; row < rules->n_throws; row++) {
        RpsHabitCount seen = rps_habit_count_row(habit, rules, survey, row);
        sum.count += seen.count;
        sum.total += seen.total;
        sum.chance += seen.chance * seen.total;
    }
    sum.chance = sum.total > 0 ? sum.chance / sum.total : 1;
    return sum;
}

RpsHabitVerdict
rps_habit_judge_round(const RpsHabit *habit, const RpsRules *rules, RpsRounds game, guint now)
{
    guint row, column;

    if (!rps_aspect_find_cell(rps_habit_get_aspect(habit), rules, game, now, &row, &column))
        return RPS_HABIT_NO_OCCASION;
    return judge_cell(habit, rules, row, column);
}
