/* A player's games as CSV, oldest first. */
#pragma once

#include <glib.h>

/* Takes some whole rows. Returns FALSE to stop, with an error if it has one. */
typedef gboolean (*RpsCsvSink)(const char *rows, gpointer data, GError **error);

/* `omission` says why some games are left out, though the others were written. */
gboolean rps_csv_write_games(const char *name, RpsCsvSink sink, gpointer data, GError **omission,
                             GError **error);
