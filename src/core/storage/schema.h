/* The tables of games.db. docs/developers/storage.md says what each column means. */
#pragma once

#define RPS_SCHEMA_APPLICATION_ID 1380995911 /* "RPSG" */
#define RPS_SCHEMA_VERSION 2

/* Step N takes a database from version N to the next; an empty one is at version 0. A step that has
 * been released never changes. */
extern const char *const rps_schema_steps[RPS_SCHEMA_VERSION];

/* Holds for every row of `games` that the game can have written. The times span years 1 to 9999. */
#define RPS_SCHEMA_GAME_IS_VALID                                                                   \
    "(result IN ('won', 'drawn', 'lost', 'unfinished', 'open')"                                    \
    " AND time BETWEEN -62135596800 AND 253402300799"                                              \
    " AND min(wins, ties, losses, streak, stranger, cracked_in) >= 0"                              \
    " AND max(wins, ties, losses, streak) <= 4294967295"                                           \
    " AND stranger <= 99999999 AND cracked_in <= 10)"
