/* One game to step through, and the rounds in which the player's tells showed. */
#pragma once

#include "core/analysis/tells.h"
#include "core/storage/archive.h"
#include "core/study/progress-monitor.h"

typedef struct {
    RpsStoredGame game;
    RpsTranscript *transcript; /* NULL without its throws, or under rules that are unknown */
} RpsReview;

typedef struct {
    RpsTell tell;
    gboolean is_of_game_alone; /* else it was counted over the stored games */
    GArray *rounds;            /* of guint, from 1 */
} RpsSighting;

RpsReview *rps_review_load(const char *name, gint64 game, GError **error);
void rps_review_free(RpsReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsReview, rps_review_free)

/* Returns an array of RpsSighting: the tells of the player's stored games, then any others of this
 * game. With a NULL name, nothing stored is read. */
GArray *rps_review_find_tells(const RpsTranscript *game, const char *name,
                              const RpsProgressMonitor *monitor, GError **error);
/* Returns an array of the rounds in which any of them showed, in order. */
GArray *rps_sightings_list_rounds(const GArray *sightings, guint n_rounds);
