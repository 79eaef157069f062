/* What earlier releases left behind. Version 1.0 listed a player's games in record.txt, and gave
 * some spellings of a name a folder of their own, so a player may have several. */
#pragma once

#include "core/learning/memory.h"
#include "core/storage/stored-game.h"

/* The keys of the folders that a name leads to, or else one key for a new folder. */
GStrv rps_folders_find(const char *name);
/* Adds up the memories in a player's folders, of which the first has the latest rounds. */
RpsMemory *rps_folders_load_memory(GStrv keys, const RpsRules *rules, GError **error);

/* Returns an array of RpsStoredGame, oldest first; an empty one for a missing file. */
GArray *rps_record_load(const char *path, GError **error);
/* The same for all of a player's records. `omission` says why one was left out. */
GArray *rps_folders_load_records(GStrv keys, GError **omission);
/* Returns a text that changes when one of the records does, and is empty if there is none. */
char *rps_folders_stamp_records(GStrv keys);

/* For a game whose save was cut off before saves left a mark: whether its rounds got there. */
gboolean rps_folder_has_saved(const char *key, const RpsStoredGame *game);
