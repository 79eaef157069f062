/* A player's games, newest first. Only a few pages are in memory at a time, and the first is there
 * without the rest being read or even counted. For one thread at a time. */
#pragma once

#include "core/storage/stored-game.h"

#define RPS_GAMES_PER_PAGE 50

typedef struct RpsGameList RpsGameList;

/* With a NULL opponent, it lists the games against all of them. `bot` is the seat of one bot, or
 * NULL. */
RpsGameList *rps_game_list_open(const char *name, const char *opponent, const char *bot,
                                GError **error);
void rps_game_list_free(RpsGameList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsGameList, rps_game_list_free)

/* The first page's length, until the list has been counted. */
guint rps_game_list_get_length(const RpsGameList *list);
gboolean rps_game_list_count(RpsGameList *list, GError **error);
/* Returns NULL for a game that has gone, or with an error. Lasts until the next call. */
const RpsStoredGame *rps_game_list_get(RpsGameList *list, guint position, GError **error);
