/* record.txt, in which version 1.0 listed a player's games. It is read once, and never written. */
#pragma once

#include "core/storage/stored-game.h"

/* Returns an array of RpsStoredGame, oldest first; an empty one for a missing file. */
GArray *rps_record_load(const char *path, GError **error);
