/* Stored games and their totals, in words. Functions that return char * allocate. */
#pragma once

#include "core/storage/stored-game.h"
#include "core/study/records.h"

/* "Won" */
const char *rps_text_ending(RpsEnding ending);
/* The name of a rule set, even an unknown one. */
char *rps_text_stored_rules(const char *id);
/* "Classic · Rounds" */
char *rps_text_stored_terms(const RpsStoredGame *game);
/* In the local time zone: "26 Dec 2026", and "26 Dec 2026, 18:04". */
char *rps_text_day(gint64 time);
char *rps_text_moment(gint64 time);

/* "1 won, 0 tied, 0 lost", and after the separator any games that are unfinished or open. */
char *rps_text_game_totals(const RpsTotals *totals, const char *separator);
/* A line each: "Games: 1 won, 0 tied, 0 lost, 1 open", "Rounds: 4 won, 2 tied, 3 lost". */
char *rps_text_totals(const RpsTotals *totals);
/* A line each: "2 games won in a row", "5 rounds won in a row". */
char *rps_text_streaks(const RpsRecords *records);
/* "12 stars, 40 games won" */
char *rps_text_leader(const RpsLeader *leader);
