/* A player who knows the habits of a level, and how often each is dealt, but not which one it is
 * facing. Of the throws that leave it sure of cracking the puzzle, whichever of the habits that
 * still fit is the true one, it makes the likeliest to win. So it needs no luck. */
#pragma once

#include "core/opponents/stranger/habits.h"

/* Its equally good throws after some rounds of a puzzle. Returns how many there are. */
guint rps_reasoner_list_replies(const GPtrArray *habits, const RpsRules *rules, RpsRounds rounds,
                                RpsThrow *replies);
/* Its score against one of `habits`, or 0 if nobody could be sure of cracking them all. Where
 * throws are equally good it plays a game with each, and the median counts, so that par owes little
 * to luck. */
guint rps_reasoner_find_par(const GPtrArray *habits, const RpsRules *rules,
                            const RpsStrangerHabit *secret);
/* The first of the rounds, counted from 1, for which all that still fitted gave one throw; or 0. */
guint rps_reasoner_find_settled_round(const GPtrArray *habits, const RpsRules *rules,
                                      RpsRounds rounds);
