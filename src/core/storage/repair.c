#include "core/storage/repair.h"

#include "core/game/error.h"
#include "core/storage/database.h"
#include "core/storage/folder.h"
#include "core/storage/schema.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define MIN_ROW_BYTES 32

/* Drops what makes no sense, and what has lost its owner. A game that has lost rounds keeps its
 * totals. In a sound database this changes nothing. */
static const char clean_up[] =
    "DELETE FROM games WHERE NOT " RPS_SCHEMA_GAME_IS_VALID ";"
    "INSERT INTO players (id, name, seen) SELECT DISTINCT player, 'Player ' || player, 0"
    "  FROM games WHERE player NOT IN (SELECT id FROM players) AND typeof(player) = 'integer';"
    "DELETE FROM games WHERE player NOT IN (SELECT id FROM players);"
    "DELETE FROM folders WHERE player NOT IN (SELECT id FROM players);"
    "UPDATE games SET has_throws = 0 WHERE has_throws AND wins + ties + losses !="
    "  (SELECT count(*) FROM rounds WHERE game = id AND number BETWEEN 1 AND wins + ties + losses"
    "   AND throw || opponent_throw GLOB CASE rules WHEN 'classic' THEN '[RPS][RPS]'"
    "   WHEN 'lizard-spock' THEN '[RPSLK][RPSLK]' END);"
    "DELETE FROM rounds WHERE game NOT IN (SELECT id FROM games WHERE has_throws);"
    "DELETE FROM pending WHERE game NOT IN (SELECT id FROM games WHERE has_throws"
    "  AND token IS NOT NULL AND format IN ('rounds', 'best-of-five', 'endless'));"
    "UPDATE games SET result = 'unfinished' WHERE result = 'open'"
    "  AND id NOT IN (SELECT game FROM pending);";

typedef struct {
    const char *name;
    const char *key; /* orders its rows */
} Table;

static const Table tables[] = {
    {"players", "id"},  {"folders", "rowid"}, {"games", "id"},
    {"rounds", "game"}, {"claims", "game"},   {"pending", "game"},
};

/* Fails with RPS_ERROR_NEEDS_REPAIR for some damage, and merely returns FALSE for the rest. */
static gboolean
is_sound(GError **error)
{
    g_autoptr(RpsDatabase) database = rps_database_open_to_read(RPS_LOCK_PATIENCE_MS, error);

    if (!database)
        return FALSE;
    rps_database_switch_to_copy(database);

    gboolean is_whole =
        rps_database_run(database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", "");
    gint64 n_changes = rps_database_run(database, "SELECT total_changes()", "");

    rps_database_run_script(database, clean_up);
    is_whole = is_whole && rps_database_run(database, "SELECT total_changes()", "") == n_changes;
    return rps_database_check(database, error) && is_whole;
}

/* Where a page cannot be read, each later key is tried until one can. Fails only if a lock, and
 * not damage, keeps rows from being read. */
static gboolean
copy_table(RpsDatabase *from, RpsDatabase *to, const Table *table, gint64 last_key, GError **error)
{
    g_autoptr(RpsQuery) columns = rps_query(to,
                                            "SELECT group_concat(name), group_concat('?'), count(*)"
                                            " FROM pragma_table_info(?)",
                                            "s", table->name);
    int key_column = rps_query_next(columns) ? rps_query_get_number(columns, 2) : 0;
    const char *names = rps_query_get_text(columns, 0);
    g_autofree char *select =
        g_strdup_printf("SELECT %s, %s FROM %s WHERE %s >= ? ORDER BY %s", names, table->key,
                        table->name, table->key, table->key);
    g_autofree char *insert = g_strdup_printf("INSERT OR IGNORE INTO %s (%s) VALUES (%s)",
                                              table->name, names, rps_query_get_text(columns, 1));

    for (gint64 next = 1; key_column > 0 && next <= last_key; next++) {
        g_autoptr(RpsQuery) rows = rps_query(from, g_intern_string(select), "x", next);
        g_autoptr(GError) cause = NULL;

        while (rps_query_next(rows)) {
            gint64 reached = rps_query_get_number(rows, key_column);
            if (reached >= next && reached <= last_key) {
                next = reached;
                rps_database_run_on_row(to, g_intern_string(insert), rows);
            }
        }
        rps_database_check(from, &cause);
        if (g_error_matches(cause, RPS_ERROR, RPS_ERROR_BUSY)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return FALSE;
        }
        if (!rps_database_needs_repair(cause))
            break;
    }
    return TRUE;
}

static gint64
guess_last_key(RpsDatabase *damaged, const char *path)
{
    gint64 last = rps_database_run(damaged, "SELECT max(seq) FROM sqlite_sequence", "");
    GStatBuf file = {0};

    rps_database_check(damaged, NULL);
    g_stat(path, &file);
    return last > 0 ? MIN(last, G_MAXINT32) : file.st_size / MIN_ROW_BYTES;
}

/* IDs are kept, so that running programs find their players again. */
static gboolean
salvage(const char *path, const char *new_path, guint *n_games, GError **error)
{
    g_autoptr(RpsDatabase) from = rps_database_open_unchecked(path);
    g_autoptr(RpsDatabase) to = rps_database_open_unchecked(new_path);

    /* With this, SQLite reads a file that is shorter than its header says. */
    rps_database_run_script(from, "PRAGMA writable_schema = ON");

    guint version = rps_database_get_version(from);
    gint64 last_key = guess_last_key(from, path);

    rps_database_run_script(to, "BEGIN");
    if (version >= 1 && version <= RPS_SCHEMA_VERSION) {
        rps_database_upgrade(to, version);
        for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
            if (!copy_table(from, to, &tables[i], last_key, error))
                return FALSE;
        }
    }
    rps_database_upgrade(to, RPS_SCHEMA_VERSION);
    rps_database_run_script(to, clean_up);
    /* Lost games of version 1.0 come back from their records. */
    rps_database_run_script(to, "UPDATE players SET record_stamp = ''");
    *n_games = rps_database_run(to, "SELECT count(*) FROM games", "");
    return rps_database_commit(to, error);
}

static const char *
choose_damaged_path(void)
{
    for (guint number = 1;; number++) {
        g_autofree char *file_name = g_strdup_printf("games-damaged-%u.db", number);
        g_autofree char *path = rps_folder_build_shared_path(file_name);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_intern_string(path);
    }
}

/* The damaged file is copied, so that there is a games.db at every moment. */
static gboolean
replace(const char *path, const char *new_path, const char *damaged_path, GError **error)
{
    static const char *const sidecars[] = {"-journal", "-wal", "-shm"};
    g_autoptr(GFile) original = g_file_new_for_path(path);
    g_autoptr(GFile) copy = g_file_new_for_path(damaged_path);
    g_autoptr(GError) cause = NULL;

    if (!g_file_copy(original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, &cause)) {
        g_remove(damaged_path);
        rps_error_set_unwritable(error, damaged_path, cause->message);
        return FALSE;
    }
    /* SQLite would apply these to the new file. */
    for (guint i = 0; i < G_N_ELEMENTS(sidecars); i++) {
        g_autofree char *from = g_strconcat(path, sidecars[i], NULL);
        g_autofree char *to = g_strconcat(damaged_path, sidecars[i], NULL);
        g_rename(from, to);
    }
    if (g_rename(new_path, path) == 0)
        return TRUE;
    rps_error_set_unwritable(error, path, g_strerror(errno));
    return FALSE;
}

gboolean
rps_repair_database(RpsRepair *repair, GError **error)
{
    g_autofree char *path = rps_database_build_path();
    g_autofree char *new_path = g_strconcat(path, ".new", NULL);
    g_autoptr(GError) cause = NULL;

    *repair = (RpsRepair){0};
    if (is_sound(&cause))
        return TRUE;
    if (cause && !rps_database_needs_repair(cause)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }

    g_autoptr(RpsFolderLock) lock = rps_folder_lock(path, RPS_LOCK_PATIENCE_MS, error);

    /* Another program may have repaired it meanwhile. */
    if (!lock || is_sound(NULL))
        return lock != NULL;
    repair->damaged_path = choose_damaged_path();
    g_remove(new_path);

    gboolean is_done = salvage(path, new_path, &repair->n_games, error) &&
                       replace(path, new_path, repair->damaged_path, error);

    g_remove(new_path);
    return is_done;
}
