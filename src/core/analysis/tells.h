/* A player's strongest habits, of those that luck does not explain. */
#pragma once

#include "core/analysis/habit.h"
#include "core/opponents/registry.h"

#define RPS_MAX_TELLS 3

typedef struct {
    RpsHabit habit;
    RpsHabitCount seen;
} RpsTell;

typedef struct {
    guint n_rounds;
    guint n_tells;
    RpsTell tells[RPS_MAX_TELLS]; /* strongest first */
} RpsTells;

/* Whether games against an opponent count for tells, advice and predictability. Against a fixed
 * habit a pattern is the right play, and a bot may have one. NULL is an unknown opponent. */
gboolean rps_tells_count_against(const RpsOpponent *opponent);

RpsTells rps_tells_find(const RpsRules *rules, RpsRounds rounds);
/* Counts nothing across the gap between two games. Takes time in proportion to the rounds. */
RpsTells rps_tells_find_in_games(const RpsRules *rules, const RpsRounds *games, guint n_games);
/* Returns an array of guint: the rounds of a game, from 1, in which any of the tells showed. */
GArray *rps_tells_list_rounds(const RpsTell *tells, guint n_tells, const RpsRules *rules,
                              RpsRounds game);
