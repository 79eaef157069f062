/* The opponents in words: difficulty, stars, parting lines, hints and answers. Functions that
 * return char * allocate. */
#pragma once

#include "core/analysis/stars.h"

/* "Easy" */
const char *rps_text_difficulty(RpsDifficulty difficulty);
/* "2 of 3 stars" */
char *rps_text_stars(guint stars);
/* "★★☆" */
char *rps_text_star_symbols(guint stars);
/* What the next star takes for a player who has `stars`, or NULL if that is all of them. */
char *rps_text_next_star(guint stars);
/* The same after a game, for a player whose `best` includes it. If the game was won, but could earn
 * only one star, it says that first. */
char *rps_text_next_star_after(guint best, RpsEnding ending, RpsFormat format, RpsScore score);
/* For the game that wins the last star. */
const char *rps_text_all_stars_won(void);

/* What the opponent says, without quotes, when the player has won or lost; otherwise NULL, as for a
 * bot. A stranger has lost if it was cracked. */
const char *rps_text_parting_line(const RpsOpponent *opponent, RpsEnding ending);
/* The order of the throws that “a step” goes by. */
const char *rps_text_circle(const RpsRules *rules);

/* These give NULL for an opponent that is not on the ladder. */
const char *rps_text_hint(const RpsOpponent *opponent);
/* The habit, and how to beat it. */
char *rps_text_answer(const RpsOpponent *opponent, const RpsRules *rules);
/* How people share the habit: the reward for three stars, to follow the answer. */
const char *rps_text_shared_habit(const RpsOpponent *opponent);
