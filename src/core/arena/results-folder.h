/* Where a tournament keeps its games, so that a later run plays only what is missing.
 * docs/developers/arena.md gives the format. */
#pragma once

#include "core/arena/tournament.h"

typedef struct RpsResultsFolder RpsResultsFolder;

typedef void (*RpsTournamentGameFunc)(gpointer data, const RpsTournamentGame *game);

/* Makes the folder if need be, locks it, and hands over each stored game that belongs to the
 * tournament. With `adopts_seed`, the tournament is given the seed of the last run. */
RpsResultsFolder *rps_results_folder_open(const char *path, RpsTournament *tournament,
                                          gboolean adopts_seed, RpsTournamentGameFunc on_game,
                                          gpointer data, GError **error);
void rps_results_folder_free(RpsResultsFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsResultsFolder, rps_results_folder_free)

gboolean rps_results_folder_has_game(const RpsResultsFolder *folder, guint64 index);
/* Keeps a game with its throws, and logs its failures. */
gboolean rps_results_folder_add(RpsResultsFolder *folder, const RpsTournamentGame *game,
                                GError **error);
/* For when no more games are coming. */
gboolean rps_results_folder_finish(RpsResultsFolder *folder, GError **error);

/* Hands over the game that an entrant ended furthest behind in, of those that count and have a
 * round, if there is one. */
void rps_results_folder_read_worst(RpsResultsFolder *folder, guint entrant,
                                   RpsTournamentGameFunc on_game, gpointer data);
/* Replaces a file in the folder whole, or leaves it as it was. */
gboolean rps_results_folder_write(RpsResultsFolder *folder, const char *name, const char *text,
                                  GError **error);
