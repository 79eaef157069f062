/* The habits that a stranger can have. A habit is a few clauses, each of which gives a throw, and
 * its kind says which clause holds in which round. */
#pragma once

#include "core/game/rules.h"

#define RPS_PUZZLE_ROUNDS 10
/* The player cracks a puzzle by winning this many rounds at its end. */
#define RPS_PUZZLE_CLOSING_WINS 4

typedef enum {
    RPS_LEVEL_EASY,
    RPS_LEVEL_MEDIUM,
    RPS_LEVEL_HARD,
} RpsLevel;

#define RPS_N_LEVELS 3

typedef enum {
    RPS_STRANGER_OWN_STEP,
    RPS_STRANGER_PLAYER_STEP,
    RPS_STRANGER_TUNE_OF_TWO,
    RPS_STRANGER_DOUBLES,
    RPS_STRANGER_TUNE_OF_THREE,
    RPS_STRANGER_ANSWERS,
    RPS_STRANGER_AFTER_LOSS,
    RPS_STRANGER_AFTER_WIN,
    RPS_STRANGER_HALF_STEPPING,
    RPS_STRANGER_TUNE_OF_FOUR,
    RPS_STRANGER_LATE_STEP,
    RPS_STRANGER_TWO_RULES,
    RPS_STRANGER_HALF_ANSWERING,
} RpsStrangerKind;

#define RPS_N_STRANGER_KINDS 13

/* Where a clause takes its throw from. */
typedef enum {
    RPS_SOURCE_FIXED,
    RPS_SOURCE_OWN_LAST,
    RPS_SOURCE_OWN_BEFORE_LAST,
    RPS_SOURCE_PLAYER_LAST,
    RPS_SOURCE_PLAYER_BEFORE_LAST,
} RpsClauseSource;

#define RPS_N_SOURCES 5

/* On the circle of throws. */
typedef enum {
    RPS_STEP_NONE,
    RPS_STEP_FORWARD,
    RPS_STEP_BACK,
} RpsStep;

#define RPS_N_STEPS 3

typedef struct {
    RpsClauseSource source;
    RpsThrow throw; /* if the source is FIXED */
    RpsStep step;   /* if it is not */
} RpsClause;

#define RPS_MAX_CLAUSES 4
#define RPS_MAX_LOOKBACK 2

typedef struct {
    RpsStrangerKind kind;
    guint n_clauses;
    RpsClause clauses[RPS_MAX_CLAUSES];
    /* Thrown while there is no round to look back on. Each habit comes with every opening. */
    RpsThrow opening[RPS_MAX_LOOKBACK];
    /* How often it is dealt, beside the others of its level. */
    guint weight;
} RpsStrangerHabit;

/* As much of a game as any habit looks at. All zero, no round has been played. */
typedef struct {
    guint64 n_rounds;
    RpsRound latest[RPS_MAX_LOOKBACK]; /* the last one first */
} RpsLookback;

RpsLookback rps_lookback_add(RpsLookback lookback, RpsRound round);

RpsThrow rps_stranger_habit_get_throw(const RpsStrangerHabit *habit, const RpsRules *rules,
                                      const RpsLookback *lookback);
/* Every const RpsStrangerHabit * of a level, kind by kind. The list lasts for ever. */
const GPtrArray *rps_stranger_list_habits(RpsLevel level, const RpsRules *rules);

/* Spreads neighbouring numbers far apart, in a way that no library can change. */
guint64 rps_stranger_scramble(guint64 number);
