/* A list of games, as a model. An item is made when it is asked for, and is not kept. */
#pragma once

#include "core/study/game-list.h"

#include <gio/gio.h>

#define RPS_TYPE_GAME_MODEL (rps_game_model_get_type())
G_DECLARE_FINAL_TYPE(RpsGameModel, rps_game_model, RPS, GAME_MODEL, GObject)

/* Takes the list. Only its first page is in the model, until that is extended. */
RpsGameModel *rps_game_model_new(RpsGameList *list);
void rps_game_model_extend(RpsGameModel *self);
/* NULL for a game that has gone or cannot be read. */
const RpsStoredGame *rps_game_item_get(GObject *item);
