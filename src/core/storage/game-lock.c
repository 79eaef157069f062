#include "core/storage/game-lock.h"

#include "core/game/error.h"
#include "core/storage/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

struct RpsGameLocks {
    int file;
};

gint64
rps_game_token_new(void)
{
    /* Not the shared generator, whose state a forked program would share too. */
    g_autoptr(GRand) random = g_rand_new();

    return (gint64)g_rand_int(random) << 27 ^ g_rand_int(random);
}

RpsGameLocks *
rps_game_locks_open(GError **error)
{
    g_autofree char *path = rps_folder_build_shared_path("games.lock");
    RpsGameLocks locks = {g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};

    if (locks.file >= 0)
        return g_memdup2(&locks, sizeof locks);
    rps_error_set_unwritable(error, path, g_strerror(errno));
    return NULL;
}

void
rps_game_locks_close(RpsGameLocks *locks)
{
    g_close(locks->file, NULL);
    g_free(locks);
}

/* Unlike a plain POSIX lock, this kind outlasts a file chooser's look at the file. */
static gboolean
set_lock(const RpsGameLocks *locks, gint64 token, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = token, .l_len = 1};

    return fcntl(locks->file, F_OFD_SETLK, &lock) == 0;
}

gboolean
rps_game_locks_take(RpsGameLocks *locks, gint64 token)
{
    return set_lock(locks, token, F_WRLCK);
}

void
rps_game_locks_release(RpsGameLocks *locks, gint64 token)
{
    set_lock(locks, token, F_UNLCK);
}
