#include "core/storage/database.h"

#include "core/game/error.h"
#include "core/storage/folder.h"
#include "core/storage/schema.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

struct RpsDatabase {
    char *path;
    guint patience_ms;
    gboolean writes;
    gboolean is_copy;
    RpsFolderLock *lock;
    RpsLockWait wait;
    sqlite3 *connection;
    GHashTable *idle_statements; /* by the address of their SQL */
    GError *error;
};

struct RpsQuery {
    RpsDatabase *database;
    const char *sql;
    sqlite3_stmt *statement;
};

char *
rps_database_build_path(void)
{
    return rps_folder_build_shared_path("games.db");
}

gboolean
rps_database_needs_repair(const GError *error)
{
    return g_error_matches(error, RPS_ERROR, RPS_ERROR_NEEDS_REPAIR);
}

static void
set_damaged(RpsDatabase *database)
{
    g_autofree char *name = g_filename_display_name(database->path);

    g_set_error(&database->error, RPS_ERROR, RPS_ERROR_NEEDS_REPAIR,
                _("The file “%s” is damaged, and is left as it is. To keep every game that can "
                  "still be read, run “rps-cli --repair”."),
                name);
}

static const char *
name_cause(const RpsDatabase *database, int code)
{
    int number = sqlite3_system_errno(database->connection);
    gboolean is_systems = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && number != 0;

    if (code == SQLITE_FULL || (is_systems && number == ENOSPC))
        return _("The disk is full.");
    return is_systems ? g_strerror(number) : sqlite3_errmsg(database->connection);
}

/* Keeps the first failure. Returns whether there has been none. */
static gboolean
check_code(RpsDatabase *database, int code)
{
    if (database->error || code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return !database->error;

    g_autofree char *name = g_filename_display_name(database->path);

    if (code == SQLITE_BUSY)
        rps_error_set_busy(&database->error, database->path);
    else if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        set_damaged(database);
    else if (database->writes)
        rps_error_set_unwritable(&database->error, database->path, name_cause(database, code));
    else
        g_set_error(&database->error, RPS_ERROR, RPS_ERROR_UNREADABLE,
                    _("The file “%s” cannot be read. %s"), name, name_cause(database, code));
    return FALSE;
}

static RpsQuery *
prepare(RpsDatabase *database, const char *sql)
{
    RpsQuery *query = g_new(RpsQuery, 1);
    gpointer idle = NULL;

    g_hash_table_steal_extended(database->idle_statements, sql, NULL, &idle);
    *query = (RpsQuery){database, sql, idle};
    if (!idle && !database->error)
        check_code(database,
                   sqlite3_prepare_v2(database->connection, sql, -1, &query->statement, NULL));
    return query;
}

static void
bind_arguments(const RpsQuery *query, const char *types, va_list arguments)
{
    for (int i = 0; types[i] && query->statement; i++) {
        if (types[i] == 's')
            sqlite3_bind_text(query->statement, i + 1, va_arg(arguments, const char *), -1,
                              SQLITE_TRANSIENT);
        else
            sqlite3_bind_int64(query->statement, i + 1,
                               types[i] == 'x' ? va_arg(arguments, gint64)
                                               : va_arg(arguments, guint));
    }
}

RpsQuery *
rps_query(RpsDatabase *database, const char *sql, const char *types, ...)
{
    RpsQuery *query = prepare(database, sql);
    va_list arguments;

    va_start(arguments, types);
    bind_arguments(query, types, arguments);
    va_end(arguments);
    return query;
}

gboolean
rps_query_next(RpsQuery *query)
{
    int code = query->database->error ? SQLITE_DONE : sqlite3_step(query->statement);

    return check_code(query->database, code) && code == SQLITE_ROW;
}

gint64
rps_query_get_number(const RpsQuery *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

const char *
rps_query_get_bytes(const RpsQuery *query, int column)
{
    const char *bytes = (const char *)sqlite3_column_text(query->statement, column);

    return bytes ? bytes : "";
}

const char *
rps_query_get_text(const RpsQuery *query, int column)
{
    const char *bytes = rps_query_get_bytes(query, column);

    return g_utf8_validate(bytes, -1, NULL) ? bytes : "";
}

void
rps_query_free(RpsQuery *query)
{
    sqlite3_reset(query->statement);
    if (query->statement)
        g_hash_table_insert(query->database->idle_statements, (gpointer)query->sql,
                            query->statement);
    g_free(query);
}

gint64
rps_database_run(RpsDatabase *database, const char *sql, const char *types, ...)
{
    g_autoptr(RpsQuery) query = prepare(database, sql);
    va_list arguments;

    va_start(arguments, types);
    bind_arguments(query, types, arguments);
    va_end(arguments);
    if (!rps_query_next(query))
        return 0;

    gint64 first = rps_query_get_number(query, 0);
    while (rps_query_next(query))
        continue;
    return first;
}

void
rps_database_run_on_row(RpsDatabase *database, const char *sql, const RpsQuery *row)
{
    g_autoptr(RpsQuery) query = prepare(database, sql);

    for (int i = 0; i < sqlite3_bind_parameter_count(query->statement); i++)
        sqlite3_bind_value(query->statement, i + 1, sqlite3_column_value(row->statement, i));
    rps_query_next(query);
}

void
rps_database_run_script(RpsDatabase *database, const char *sql)
{
    if (!database->error)
        check_code(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

gboolean
rps_database_check(RpsDatabase *database, GError **error)
{
    if (!database->error)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&database->error));
    return FALSE;
}

gboolean
rps_database_commit(RpsDatabase *database, GError **error)
{
    rps_database_run_script(database, "COMMIT");
    return rps_database_check(database, error);
}

static int
on_busy(void *data, int n_tries)
{
    RpsDatabase *database = data;

    if (n_tries == 0)
        database->wait = (RpsLockWait){database->path, database->patience_ms};
    return rps_lock_wait_retry(&database->wait);
}

static void
finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

/* Takes the path. */
static RpsDatabase *
create(char *path, guint patience_ms, gboolean writes)
{
    RpsDatabase *database = g_new(RpsDatabase, 1);

    *database = (RpsDatabase){path, patience_ms, writes,
                              .idle_statements =
                                  g_hash_table_new_full(NULL, NULL, NULL, finalize_statement)};
    return database;
}

/* Even a reader asks to write, since it may have to undo what a killed writer began. */
static void
connect_to(RpsDatabase *database, const char *location)
{
    g_hash_table_remove_all(database->idle_statements);
    sqlite3_close(database->connection);
    check_code(database, sqlite3_open_v2(location, &database->connection,
                                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI, NULL));
    sqlite3_busy_handler(database->connection, on_busy, database);
}

static void
connect_to_write(RpsDatabase *database)
{
    g_autoptr(GFile) file = g_file_new_for_path(database->path);
    /* SQLite would make a file that everyone can read. */
    GFileOutputStream *created = g_file_create(file, G_FILE_CREATE_PRIVATE, NULL, NULL);

    g_clear_object(&created);
    connect_to(database, database->path);
}

guint
rps_database_get_version(RpsDatabase *database)
{
    return rps_database_run(database, "PRAGMA user_version", "");
}

/* Returns the version. With the tables known to be there, a statement that SQLite refuses is our
 * own mistake, and is not reported as damage. */
static guint
check_version(RpsDatabase *database)
{
    g_autoptr(RpsQuery) query = rps_query(
        database,
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema),"
        " (SELECT count(*) = 5 FROM sqlite_schema WHERE type = 'table' AND name IN ('players',"
        " 'folders', 'games', 'rounds', iif(user_version = 1, 'claims', 'pending')))"
        " FROM pragma_application_id, pragma_user_version",
        "");

    if (!rps_query_next(query))
        return 0;

    g_autofree char *name = g_filename_display_name(database->path);
    gboolean is_ours = rps_query_get_number(query, 0) == RPS_SCHEMA_APPLICATION_ID;
    gint64 version = rps_query_get_number(query, 1);
    gboolean is_empty = version == 0 && rps_query_get_number(query, 2) == 0;

    if (is_ours && version > RPS_SCHEMA_VERSION)
        g_set_error(&database->error, RPS_ERROR, RPS_ERROR_NEWER,
                    _("The file “%s” was written by a newer version of the game, and is left as "
                      "it is."),
                    name);
    else if (!is_empty && (!is_ours || version < 1 || !rps_query_get_number(query, 3)))
        set_damaged(database);
    return version;
}

void
rps_database_upgrade(RpsDatabase *database, guint version)
{
    g_autofree char *pragmas = g_strdup_printf(
        "PRAGMA application_id = %d; PRAGMA user_version = %u", RPS_SCHEMA_APPLICATION_ID, version);

    for (guint step = rps_database_get_version(database); step < version; step++)
        rps_database_run_script(database, rps_schema_steps[step]);
    rps_database_run_script(database, pragmas);
}

void
rps_database_switch_to_copy(RpsDatabase *database)
{
    if (database->is_copy || database->error)
        return;
    g_hash_table_remove_all(database->idle_statements);

    sqlite3 *original = g_steal_pointer(&database->connection);

    connect_to(database, ":memory:");

    sqlite3_backup *copy = sqlite3_backup_init(database->connection, "main", original, "main");
    int code = sqlite3_backup_step(copy, -1);

    sqlite3_backup_finish(copy);
    sqlite3_close(original);
    check_code(database, code);
    database->is_copy = TRUE;
}

gboolean
rps_database_is_copy(const RpsDatabase *database)
{
    return database->is_copy;
}

/* Version 1 used a write-ahead log, which SQLite cannot set up on a full or read-only disk. With
 * nothing in the log, the file can be read without it. */
static guint
read_without_log(RpsDatabase *database)
{
    g_autofree char *log = g_strconcat(database->path, "-wal", NULL);
    g_autofree char *journal = g_strconcat(database->path, "-journal", NULL);
    g_autofree char *uri = g_filename_to_uri(database->path, NULL, NULL);
    g_autofree char *location = g_strconcat(uri, "?immutable=1", NULL);
    GStatBuf file;

    if ((g_stat(log, &file) == 0 && file.st_size > 0) || g_file_test(journal, G_FILE_TEST_EXISTS))
        return 0;
    g_clear_error(&database->error);
    connect_to(database, location);
    return check_version(database);
}

RpsDatabase *
rps_database_open_to_read(guint patience_ms, GError **error)
{
    g_autoptr(RpsDatabase) database = create(rps_database_build_path(), patience_ms, FALSE);
    GStatBuf file;
    gboolean is_missing =
        g_stat(database->path, &file) != 0 && (errno == ENOENT || errno == ENOTDIR);

    connect_to(database, is_missing ? ":memory:" : database->path);

    guint version = check_version(database);

    if (g_error_matches(database->error, RPS_ERROR, RPS_ERROR_UNREADABLE))
        version = read_without_log(database);
    if (version < RPS_SCHEMA_VERSION) {
        if (!is_missing)
            rps_database_switch_to_copy(database);
        rps_database_upgrade(database, RPS_SCHEMA_VERSION);
    }
    return rps_database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

RpsDatabase *
rps_database_open_to_write(guint patience_ms, GError **error)
{
    g_autoptr(RpsDatabase) database = create(rps_database_build_path(), patience_ms, TRUE);

    if (!(database->lock = rps_folder_lock(database->path, patience_ms, error)))
        return NULL;
    connect_to_write(database);

    guint version = check_version(database);

    /* With a rollback journal the file alone is whole between transactions, and no lock is held
     * that a file chooser could drop. */
    rps_database_run_script(database, "PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON;"
                                      "PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    if (version < RPS_SCHEMA_VERSION)
        rps_database_upgrade(database, RPS_SCHEMA_VERSION);
    return rps_database_check(database, error) ? g_steal_pointer(&database) : NULL;
}

RpsDatabase *
rps_database_open_unchecked(const char *path)
{
    RpsDatabase *database = create(g_strdup(path), RPS_LOCK_PATIENCE_MS, TRUE);

    connect_to_write(database);
    return database;
}

void
rps_database_close(RpsDatabase *database)
{
    g_hash_table_unref(database->idle_statements);
    sqlite3_close(database->connection);
    g_clear_pointer(&database->lock, rps_folder_unlock);
    g_clear_error(&database->error);
    g_free(database->path);
    g_free(database);
}
