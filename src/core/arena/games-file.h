/* A tournament's games.csv. Rows are only ever added to it, so a crash costs the last at most. */
#pragma once

#include "core/arena/tournament.h"

typedef struct {
    const char *names[RPS_N_SIDES];
    const char *programs[RPS_N_SIDES]; /* their IDs */
    /* With its throws. The file holds no indexes of entrants, bots' seeds or messages. */
    RpsTournamentGame game;
    goffset offset; /* of a row that was read or written */
} RpsGameRow;

/* The row lasts until it returns. */
typedef void (*RpsGameRowFunc)(gpointer data, RpsGameRow *row);

typedef struct RpsGamesFile RpsGamesFile;

/* Reads every row, and makes the file if there is none. A last row that was cut off is dropped; any
 * other that is no game under these terms is an error. */
RpsGamesFile *rps_games_file_open(const char *path, const RpsRules *rules, guint n_rounds,
                                  RpsGameRowFunc on_row, gpointer data, GError **error);
void rps_games_file_free(RpsGamesFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsGamesFile, rps_games_file_free)

/* Sets the row's offset. Returns FALSE with errno set, and the file as it was. */
gboolean rps_games_file_add(RpsGamesFile *file, RpsGameRow *row);
void rps_games_file_read_at(RpsGamesFile *file, goffset offset, RpsGameRowFunc on_row,
                            gpointer data);
