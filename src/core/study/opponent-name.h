/* What the IDs in a stored game stand for. Any of them may be a later release's. */
#pragma once

#include "core/play/seat-spec.h"
#include "core/storage/stored-game.h"

/* Safe to show, whatever was stored. The seat may be NULL. */
char *rps_stored_opponent_get_name(const char *id, const char *rules, const char *seat);
/* The stars that a game earned. */
guint rps_stored_game_get_stars(const RpsStoredGame *game);
/* The number of the stranger that it was against, or 0. */
guint32 rps_stored_game_get_stranger(const RpsStoredGame *game);
