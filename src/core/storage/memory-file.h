/* A memory on disk, in the format of docs/developers/storage.md. */
#pragma once

#include "core/learning/memory.h"

/* Says that a game's first rounds are in the file. It is written in the same step as they are, so
 * it holds whenever a program is killed. */
typedef struct {
    gint64 token;
    guint n_rounds;
} RpsSaveMark;

/* A missing file gives an empty memory. */
RpsMemory *rps_memory_file_load(const char *path, const RpsRules *rules, GError **error);
/* Returns an array of RpsSaveMark: those that can be read. */
GArray *rps_memory_file_load_marks(const char *path, const RpsRules *rules);

/* Adds to what the file holds now. A new mark replaces its game's, or removes it if it has no
 * rounds; `new_marks` may be NULL. A file that cannot be read is left as it is. */
gboolean rps_memory_file_add(const char *path, const RpsRules *rules, const RpsMemory *addition,
                             const GArray *new_marks, GError **error);
