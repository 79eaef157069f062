/* A list of games as a GListModel. An item is made when it is asked for, and lasts as long as it is
 * referenced. The signal "failed" gives the message of a query that failed, from the main loop. */
#pragma once

#include "core/study/game-list.h"

#include <gio/gio.h>

#define RPS_TYPE_GAME_ITEM (rps_game_item_get_type())
G_DECLARE_FINAL_TYPE(RpsGameItem, rps_game_item, RPS, GAME_ITEM, GObject)

/* NULL for a game that has gone or cannot be read. */
const RpsStoredGame *rps_game_item_get_game(RpsGameItem *self);

#define RPS_TYPE_GAME_MODEL (rps_game_model_get_type())
G_DECLARE_FINAL_TYPE(RpsGameModel, rps_game_model, RPS, GAME_MODEL, GObject)

/* Takes the list. Its first page is there at once, and the rest when the main loop is idle. */
RpsGameModel *rps_game_model_new(RpsGameList *list);
