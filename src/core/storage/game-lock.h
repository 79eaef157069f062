/* The locks by which a running program holds its games. Each is on the byte of games.lock that the
 * game's token numbers, so it goes with the program however that ends. */
#pragma once

#include <glib.h>

typedef struct RpsGameLocks RpsGameLocks;

/* A random number that no other game has. */
gint64 rps_game_token_new(void);

/* The data folder must exist. */
RpsGameLocks *rps_game_locks_open(GError **error);
/* Releases them all. */
void rps_game_locks_close(RpsGameLocks *locks);
/* Returns FALSE if another program holds the game. */
gboolean rps_game_locks_take(RpsGameLocks *locks, gint64 token);
void rps_game_locks_release(RpsGameLocks *locks, gint64 token);
