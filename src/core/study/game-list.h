/* A player's games, newest first, as a GListModel of RpsGameItem. Only a few pages are in memory at
 * a time. The signal "failed" gives the error of the first query that fails, from the main loop.
 */
#pragma once

#include "core/storage/stored-game.h"

#include <gio/gio.h>

#define RPS_GAMES_PER_PAGE 50

#define RPS_TYPE_GAME_ITEM (rps_game_item_get_type())
G_DECLARE_FINAL_TYPE(RpsGameItem, rps_game_item, RPS, GAME_ITEM, GObject)

/* NULL for a game that has gone or cannot be read. */
const RpsStoredGame *rps_game_item_get_game(RpsGameItem *self);

#define RPS_TYPE_GAME_LIST (rps_game_list_get_type())
G_DECLARE_FINAL_TYPE(RpsGameList, rps_game_list, RPS, GAME_LIST, GObject)

/* On any thread. The list holds just its first page, so that opening costs the same however many
 * games there are. A NULL opponent stands for all, and `bot` is one bot's seat or NULL. */
RpsGameList *rps_game_list_open(const char *name, const char *opponent, const char *bot,
                                GError **error);
/* Counts the games on another thread, and adds those after the first page from the main loop. */
void rps_game_list_complete(RpsGameList *self);
