/* The rows of games and rounds. Failures are left in the database, for the caller to check. */
#pragma once

#include "core/analysis/stars.h"
#include "core/storage/database.h"
#include "core/storage/stored-game.h"

/* A query for games starts by selecting these, for rps_games_read(). */
#define RPS_GAME_COLUMNS                                                                           \
    "id, time, opponent, rules, format, result, wins, ties, losses, streak, has_throws"
#define RPS_N_GAME_COLUMNS 11

/* Moves to the next game, or returns FALSE if there is none. */
gboolean rps_games_read(RpsDatabase *database, RpsQuery *query, RpsStoredGame *game);
/* A player's games, oldest first. */
RpsQuery *rps_games_query_all(RpsDatabase *database, gint64 player);
/* Returns an array of RpsRound, which is empty for a game without throws. */
GArray *rps_games_load_rounds(RpsDatabase *database, const RpsStoredGame *game);
RpsStars rps_games_load_stars(RpsDatabase *database, gint64 player, const RpsRules *rules);

/* Returns the new game's ID. `seat` names the opponent with its option, and may be NULL. */
gint64 rps_games_add(RpsDatabase *database, gint64 player, const RpsStoredGame *game,
                     const char *seat);
/* Returns FALSE if the game is no longer there. */
gboolean rps_games_update(RpsDatabase *database, const RpsStoredGame *game);
/* Adds the rounds from `first` on. */
void rps_games_add_rounds(RpsDatabase *database, gint64 game, RpsRounds rounds, guint first);
void rps_games_drop_rounds(RpsDatabase *database, gint64 game);
