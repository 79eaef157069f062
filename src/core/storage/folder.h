/* Where saved data lives, and the lock that writers take there. A player's folder is known by its
 * key, which is its name. */
#pragma once

#include "core/game/rules.h"

/* Returns the path of a file that all players share. */
char *rps_folder_build_shared_path(const char *file_name);
/* With no file name, this is the folder's own path. */
char *rps_folder_build_path(const char *key, const char *file_name);
char *rps_folder_build_memory_path(const char *key, const RpsRules *rules);
/* Deletes the files that the game wrote, and each folder that this leaves empty. */
gboolean rps_folders_erase(GStrv keys, GError **error);

#define RPS_LOCK_PATIENCE_MS 3000
#define RPS_LOCK_RETRY_MS 5

/* A wait for the lock on a file. Patience is renewed whenever the file changes, since the lock is
 * then in demand and not stuck. */
typedef struct {
    const char *path;
    guint patience_ms;
    guint idle_ms;
    guint total_ms;
    long last_change;
} RpsLockWait;

/* Sleeps before another try, or returns FALSE if there have been enough. */
gboolean rps_lock_wait_retry(RpsLockWait *wait);

/* Held while a file is changed. It is on the file's folder, which taking it creates, because a
 * save or a repair replaces the file itself. */
typedef struct RpsFolderLock RpsFolderLock;

RpsFolderLock *rps_folder_lock(const char *path, guint patience_ms, GError **error);
void rps_folder_unlock(RpsFolderLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsFolderLock, rps_folder_unlock)
