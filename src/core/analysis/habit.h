/* The habits that a player can be told of. Each is some cells of an aspect's table. */
#pragma once

#include "core/analysis/aspect.h"

typedef enum {
    RPS_HABIT_FAVORITE, /* throws `throw` */
    RPS_HABIT_SHUNS,    /* throws anything but `throw` */

    RPS_HABIT_REPEATS,             /* throws the same again */
    RPS_HABIT_AVOIDS_REPEATS,      /* throws something else */
    RPS_HABIT_STAYS,               /* after `outcome`, throws the same again */
    RPS_HABIT_SWITCHES,            /* after `outcome`, throws something else */
    RPS_HABIT_WIN_STAY_LOSE_SHIFT, /* stays after a win, and switches after a loss */
    RPS_HABIT_CLIMBS,              /* switches to a throw that beats the last */
    RPS_HABIT_DESCENDS,            /* switches to a throw that loses to the last */
    RPS_HABIT_CLIMBS_AFTER,        /* after `outcome`, throws what beats the last */
    RPS_HABIT_DESCENDS_AFTER,      /* after `outcome`, throws what loses to the last */
    RPS_HABIT_ANSWERS,             /* throws what has `outcome` against the computer's last */

    RPS_HABIT_FOLLOWS, /* after throwing `previous`, throws `throw` */

    RPS_HABIT_EXTENDS_RUN,  /* after two the same, throws a third */
    RPS_HABIT_BREAKS_RUN,   /* after two the same, throws something else */
    RPS_HABIT_SEEKS_CHANGE, /* switching twice running, does not go back */

    RPS_HABIT_CYCLES, /* throws the same as `period` rounds before */
} RpsHabitKind;

typedef struct {
    RpsHabitKind kind;
    RpsThrow throw;
    RpsThrow previous;
    RpsOutcome outcome;
    guint period;
} RpsHabit;

typedef struct {
    guint count;   /* times the player followed the habit */
    guint total;   /* times they could have */
    double chance; /* of following it once without having it */
} RpsHabitCount;

typedef enum {
    RPS_HABIT_NO_OCCASION,
    RPS_HABIT_BROKEN,
    RPS_HABIT_FOLLOWED,
} RpsHabitVerdict;

/* Returns a new array of every RpsHabit under some rules. */
GArray *rps_habit_list(const RpsRules *rules);
RpsAspect rps_habit_get_aspect(const RpsHabit *habit);

RpsHabitCount rps_habit_count(const RpsHabit *habit, const RpsRules *rules,
                              const RpsSurvey *survey);
/* The same in one row of its aspect's table. */
RpsHabitCount rps_habit_count_row(const RpsHabit *habit, const RpsRules *rules,
                                  const RpsSurvey *survey, guint row);
/* What one round of a game adds to those counts. */
RpsHabitVerdict rps_habit_judge_round(const RpsHabit *habit, const RpsRules *rules, RpsRounds game,
                                      guint now);
