/* One stored game, to step through. */
#pragma once

#include "core/game/transcript.h"
#include "core/storage/stored-game.h"

typedef struct {
    RpsStoredGame game;
    RpsTranscript *transcript; /* NULL without its throws, or under rules that are unknown */
} RpsReview;

RpsReview *rps_review_load(const char *name, gint64 game, GError **error);
void rps_review_free(RpsReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsReview, rps_review_free)
