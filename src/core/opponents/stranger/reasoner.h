/* A player who knows the habits of a level, and how often each is dealt, but not which one it is
 * facing. It always makes the throw that is likeliest to win against those that still fit. */
#pragma once

#include "core/opponents/stranger/habits.h"

/* Its score against one of `habits`, or 0 if it does not crack it. Where throws are equally good it
 * plays a game with each, and the median counts, so that par owes little to luck. */
guint rps_reasoner_find_par(const GPtrArray *habits, const RpsRules *rules,
                            const RpsStrangerHabit *secret);
/* The first of the rounds, counted from 1, for which all that still fitted gave one throw; or 0. */
guint rps_reasoner_find_settled_round(const GPtrArray *habits, const RpsRules *rules,
                                      RpsRounds rounds);
