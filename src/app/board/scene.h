/* Everything that the window draws. */
#pragma once

#include "core/play/match.h"

typedef struct {
    const RpsMatch *match;
    const char *opening;  /* what to say as a game starts or resumes, or NULL for the usual */
    gboolean is_backdrop; /* no game has been set up yet */
    gboolean is_paused;   /* a dialog is open, or about to be */
    gboolean show_reasons;
    gboolean changes_wait; /* the preferences describe another game than this */
} RpsScene;

/* The latest round, unless the game has been resumed since: its seal and reasons are not kept. */
static inline const RpsReveal *
rps_get_live_reveal(const RpsMatch *match)
{
    const RpsReveal *reveal = rps_match_get_reveal(match);

    return reveal && reveal->seal.hash[0] != '\0' ? reveal : NULL;
}
