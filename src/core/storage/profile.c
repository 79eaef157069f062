#include "core/storage/profile.h"

#include "core/game/identity.h"
#include "core/storage/folder.h"
#include "core/storage/games.h"
#include "core/storage/record.h"

#define GAMES_PER_WAIT 25000

RpsProfile *
rps_profile_new(const char *name)
{
    RpsProfile *profile = g_new(RpsProfile, 1);

    *profile = (RpsProfile){g_strdup(name), rps_folders_find(name)};
    return profile;
}

void
rps_profile_free(RpsProfile *profile)
{
    g_clear_pointer(&profile->database, rps_database_close);
    g_clear_error(&profile->import_failure);
    g_strfreev(profile->folders);
    g_free(profile->name);
    g_free(profile);
}

/* Names are compared afresh, since the rules of comparing change with Unicode's. */
static gint64
find_id(const RpsProfile *profile)
{
    g_autoptr(RpsQuery) players =
        rps_query(profile->database, "SELECT id, name FROM players ORDER BY name != ?, id", "s",
                  profile->name);
    const char *name = rps_name_to_stored(profile->name);

    while (rps_query_next(players)) {
        if (rps_names_match(rps_query_get_text(players, 1), name))
            return rps_query_get_number(players, 0);
    }
    return rps_database_run(profile->database, "SELECT player FROM folders WHERE key = ?", "s",
                            profile->folders[0]);
}

static gboolean
is_key(const char *text)
{
    return *text && text[strspn(text, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0';
}

static void
find(RpsProfile *profile)
{
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    g_auto(GStrv) by_name = rps_folders_find(profile->name);

    profile->id = find_id(profile);

    g_autoptr(RpsQuery) stored =
        rps_query(profile->database, "SELECT key FROM folders WHERE player = ? ORDER BY rowid", "x",
                  profile->id);
    while (rps_query_next(stored)) {
        if (is_key(rps_query_get_text(stored, 0)))
            g_strv_builder_add(keys, rps_query_get_text(stored, 0));
    }
    for (GStrv key = by_name; *key; key++) {
        if (!rps_database_run(profile->database, "SELECT 1 FROM folders WHERE key = ?", "s", *key))
            g_strv_builder_add(keys, *key);
    }

    g_auto(GStrv) all = g_strv_builder_end(keys);
    g_strfreev(profile->folders);
    profile->folders = g_strdupv(all[0] ? all : by_name);
}

static gboolean
reconnect(RpsProfile *profile, RpsDatabaseMode mode, GError **error)
{
    if (profile->database && rps_database_get_mode(profile->database) == mode)
        return TRUE;

    RpsDatabase *database = rps_database_open(mode, error);

    if (!database)
        return FALSE;
    g_clear_pointer(&profile->database, rps_database_close);
    profile->database = database;
    return TRUE;
}

static void
enrol(RpsProfile *profile)
{
    RpsDatabase *database = profile->database;

    /* Another program may have added the player meanwhile, or forgotten them. */
    if (!rps_database_run(database, "SELECT 1 FROM players WHERE id = ?", "x", profile->id))
        find(profile);
    profile->id = rps_database_run(
        database,
        "INSERT INTO players VALUES (nullif(?1, 0), ?2, ?3)"
        " ON CONFLICT (id) DO UPDATE SET name = ?2, seen = ?3 RETURNING id",
        "xsx", profile->id, rps_name_to_stored(profile->name), g_get_real_time() / G_USEC_PER_SEC);
    for (GStrv key = profile->folders; *key; key++)
        rps_database_run(database, "INSERT OR IGNORE INTO folders (key, player) VALUES (?, ?)",
                         "sx", *key, profile->id);
}

static gboolean
begin_in(RpsProfile *profile, RpsDatabaseMode mode, GError **error)
{
    if (!reconnect(profile, mode, error))
        return FALSE;
    rps_database_begin(profile->database);
    enrol(profile);
    return TRUE;
}

gboolean
rps_profile_begin(RpsProfile *profile, GError **error)
{
    return begin_in(profile, RPS_DATABASE_WRITE, error);
}

gboolean
rps_profile_commit(RpsProfile *profile, GError **error)
{
    if (rps_database_commit(profile->database, error))
        return TRUE;
    /* The row may have been undone, and its ID may go to someone else. */
    profile->id = 0;
    return FALSE;
}

static gboolean
awaits_import(const RpsProfile *profile, const char *key)
{
    return !rps_database_run(profile->database, "SELECT imported FROM folders WHERE key = ?", "s",
                             key);
}

/* One transaction adds the games and marks the folder, so they go in whole and only once. */
static gboolean
import_games(RpsProfile *profile, const char *key, const GArray *games, RpsDatabaseMode mode,
             GError **error)
{
    if (!begin_in(profile, mode, error))
        return FALSE;
    if (awaits_import(profile, key)) {
        for (guint i = 0; i < games->len; i++)
            rps_games_add(profile->database, profile->id, &g_array_index(games, RpsStoredGame, i),
                          NULL);
        rps_database_run(profile->database, "UPDATE folders SET imported = 1 WHERE key = ?", "s",
                         key);
    }
    return rps_profile_commit(profile, error);
}

static gboolean
import_record(RpsProfile *profile, const char *key, RpsDatabaseMode mode, GError **error)
{
    g_autofree char *path = rps_folder_build_record_path(key);
    g_autoptr(GArray) games =
        rps_record_load(path, profile->import_failure ? NULL : &profile->import_failure);

    if (!games || games->len == 0)
        return TRUE;
    /* Another program may be importing the same, and a long record takes it a while. */
    for (guint n_waits = games->len / GAMES_PER_WAIT; n_waits > 0; n_waits--) {
        if (import_games(profile, key, games, mode, NULL))
            return TRUE;
        rps_database_renew_patience();
    }
    return import_games(profile, key, games, mode, error);
}

static gboolean
open_and_import(RpsProfile *profile, RpsDatabaseMode import_mode, GError **error)
{
    if (!reconnect(profile, RPS_DATABASE_READ, error))
        return FALSE;
    find(profile);

    g_auto(GStrv) keys = g_strdupv(profile->folders);

    for (GStrv key = keys; *key; key++) {
        gboolean is_due = awaits_import(profile, *key);
        if (!rps_database_check(profile->database, error) ||
            (is_due && !import_record(profile, *key, import_mode, error)))
            return FALSE;
    }
    return TRUE;
}

RpsProfile *
rps_profile_read(const char *name, GError **error)
{
    g_autoptr(RpsProfile) profile = rps_profile_new(name);

    return open_and_import(profile, RPS_DATABASE_COPY, error) ? g_steal_pointer(&profile) : NULL;
}

gboolean
rps_profile_open(RpsProfile *profile, GError **error)
{
    return open_and_import(profile, RPS_DATABASE_WRITE, error);
}

static gboolean
erase_folders(const RpsProfile *profile, GError **error)
{
    for (GStrv key = profile->folders; *key; key++) {
        if (!rps_folder_erase(*key, error))
            return FALSE;
    }
    return TRUE;
}

gboolean
rps_profile_forget(RpsProfile *profile, GError **error)
{
    g_autoptr(GError) cause = NULL;

    g_clear_pointer(&profile->database, rps_database_close);
    g_clear_error(&profile->import_failure);
    if (reconnect(profile, RPS_DATABASE_READ, &cause)) {
        find(profile);
        rps_database_check(profile->database, &cause);
    }
    /* The files go first: an old record that outlived its rows would be imported again. */
    if (!erase_folders(profile, error))
        return FALSE;
    if (cause) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (profile->id == 0)
        return TRUE;
    if (!rps_profile_begin(profile, error))
        return FALSE;
    rps_database_run(profile->database, "DELETE FROM players WHERE id = ?", "x", profile->id);
    profile->id = 0;
    return rps_profile_commit(profile, error) && rps_database_scrub(profile->database, error);
}

GStrv
rps_profile_list_names(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(RpsDatabase) database = rps_database_open(RPS_DATABASE_READ, NULL);
    g_autoptr(RpsQuery) players =
        database ? rps_query(database, "SELECT name FROM players ORDER BY seen DESC, id DESC", "")
                 : NULL;

    while (players && rps_query_next(players)) {
        const char *name = rps_query_get_text(players, 0);
        g_strv_builder_add(names, rps_name_from_stored(name));
    }
    return g_strv_builder_end(names);
}
