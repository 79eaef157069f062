/* A connection to games.db, for one thread at a time. After a statement fails the later ones do
 * nothing, until rps_database_check() or rps_database_commit() has reported it. */
#pragma once

#include <glib.h>

typedef struct RpsDatabase RpsDatabase;
typedef struct RpsQuery RpsQuery;

char *rps_database_build_path(void);
gboolean rps_database_needs_repair(const GError *error);

/* Both refuse a damaged or newer file, and leave it as it is. Reading changes nothing: a missing
 * file reads as an empty one, and an older version is upgraded in a copy. */
RpsDatabase *rps_database_open_to_read(guint patience_ms, GError **error);
/* Keeps other writers out until it is closed, and begins a transaction. */
RpsDatabase *rps_database_open_to_write(guint patience_ms, GError **error);
/* For a repair: any file as it is, with no check of its version and no foreign keys. */
RpsDatabase *rps_database_open_unchecked(const char *path);
/* Undoes what has not been committed. */
void rps_database_close(RpsDatabase *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsDatabase, rps_database_close)

/* From here on, changes go to a copy in memory. */
void rps_database_switch_to_copy(RpsDatabase *database);
gboolean rps_database_is_copy(const RpsDatabase *database);
guint rps_database_get_version(RpsDatabase *database);
void rps_database_upgrade(RpsDatabase *database, guint version);

/* `sql` lasts as long as the connection. `types` has a letter for each argument that is bound in
 * it: x for a gint64, u for a guint, and s for a string or NULL. Close each query soon, since
 * writers wait for it. */
RpsQuery *rps_query(RpsDatabase *database, const char *sql, const char *types, ...);
/* Moves to the next row, or returns FALSE if there is none. */
gboolean rps_query_next(RpsQuery *query);
gint64 rps_query_get_number(const RpsQuery *query, int column);
/* Both last until the next row. NULL reads as an empty string, and so does text that is not
 * UTF-8. */
const char *rps_query_get_text(const RpsQuery *query, int column);
const char *rps_query_get_bytes(const RpsQuery *query, int column);
void rps_query_free(RpsQuery *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsQuery, rps_query_free)

/* Runs a statement to its end. Returns the first number that it gives, or 0. */
gint64 rps_database_run(RpsDatabase *database, const char *sql, const char *types, ...);
/* The same, with the columns of another query's row as its arguments. */
void rps_database_run_on_row(RpsDatabase *database, const char *sql, const RpsQuery *row);
void rps_database_run_script(RpsDatabase *database, const char *sql);
gboolean rps_database_check(RpsDatabase *database, GError **error);
gboolean rps_database_commit(RpsDatabase *database, GError **error);
