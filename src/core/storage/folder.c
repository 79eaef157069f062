#include "core/storage/folder.h"

#include "core/game/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* While others keep writing, a wait may last this many times its patience. */
#define MAX_RENEWALS 10

/* With the unfinished copies that a killed save leaves behind. */
#define OWN_FILES "^(memory-(classic|lizard-spock)|record)\\.txt(\\.[A-Z0-9]{6})?\\z"

struct RpsFolderLock {
    int folder;
};

char *
rps_folder_build_shared_path(const char *file_name)
{
    const char *chosen = g_get_user_data_dir();

    /* The XDG specification says to ignore a relative path, which GLib follows. */
    if (!g_path_is_absolute(chosen))
        return g_build_filename(g_get_home_dir(), ".local", "share", "rock-paper-scissors",
                                file_name, NULL);
    return g_build_filename(chosen, "rock-paper-scissors", file_name, NULL);
}

char *
rps_folder_build_path(const char *key, const char *file_name)
{
    /* A folder of their own: an install into ~/.local puts ComputerMove.dat beside it. */
    g_autofree char *players = rps_folder_build_shared_path("players");

    return g_build_filename(players, key, file_name, NULL);
}

char *
rps_folder_build_memory_path(const char *key, const RpsRules *rules)
{
    g_autofree char *file_name = g_strdup_printf("memory-%s.txt", rules->id);

    return rps_folder_build_path(key, file_name);
}

gboolean
rps_lock_wait_retry(RpsLockWait *wait)
{
    GStatBuf file = {0};

    g_stat(wait->path, &file);
    if (file.st_mtim.tv_nsec != wait->last_change) {
        wait->last_change = file.st_mtim.tv_nsec;
        wait->idle_ms = 0;
    }
    if (wait->idle_ms >= wait->patience_ms || wait->total_ms >= MAX_RENEWALS * wait->patience_ms)
        return FALSE;
    g_usleep(RPS_LOCK_RETRY_MS * G_TIME_SPAN_MILLISECOND);
    wait->idle_ms += RPS_LOCK_RETRY_MS;
    wait->total_ms += RPS_LOCK_RETRY_MS;
    return TRUE;
}

RpsFolderLock *
rps_folder_lock(const char *path, guint patience_ms, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(RpsFolderLock) lock = g_new(RpsFolderLock, 1);
    RpsLockWait wait = {path, patience_ms};

    lock->folder =
        g_mkdir_with_parents(folder, 0700) == 0 ? g_open(folder, O_RDONLY | O_CLOEXEC, 0) : -1;
    while (lock->folder < 0 || flock(lock->folder, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            rps_error_set_unwritable(error, path, g_strerror(errno));
            return NULL;
        }
        if (!rps_lock_wait_retry(&wait)) {
            rps_error_set_busy(error, path);
            return NULL;
        }
    }
    return g_steal_pointer(&lock);
}

void
rps_folder_unlock(RpsFolderLock *lock)
{
    if (lock->folder >= 0)
        g_close(lock->folder, NULL);
    g_free(lock);
}

static gboolean
delete_file(const char *path, GError **error)
{
    if (g_remove(path) == 0 || errno == ENOENT)
        return TRUE;

    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, RPS_ERROR, RPS_ERROR_UNWRITABLE, _("“%s” cannot be deleted. %s"), name,
                cause);
    return FALSE;
}

static gboolean
erase(const char *key, GError **error)
{
    g_autofree char *path = rps_folder_build_path(key, NULL);
    g_autofree char *memory = rps_folder_build_memory_path(key, RPS_CLASSIC);

    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return TRUE;

    /* Otherwise a save under way would bring back what was deleted. */
    g_autoptr(RpsFolderLock) lock = rps_folder_lock(memory, RPS_LOCK_PATIENCE_MS, error);
    g_autoptr(GDir) folder = lock ? g_dir_open(path, 0, error) : NULL;
    const char *file_name;

    while (folder && (file_name = g_dir_read_name(folder))) {
        g_autofree char *file = rps_folder_build_path(key, file_name);
        if (g_regex_match_simple(OWN_FILES, file_name, G_REGEX_RAW, 0) && !delete_file(file, error))
            return FALSE;
    }
    g_rmdir(path);
    return folder != NULL;
}

gboolean
rps_folders_erase(GStrv keys, GError **error)
{
    for (; *keys; keys++) {
        if (!erase(*keys, error))
            return FALSE;
    }
    return TRUE;
}
