/* A model of a player who models the computer: what they would expect of it if they followed
 * whichever of the match model's votes had lately been right about it. */
#pragma once

#include "core/opponents/expert/mixing/hedge.h"
#include "core/opponents/expert/predictors/match.h"

#define RPS_N_MIRRORS 4

/* Starts zeroed. */
typedef struct {
    RpsFeatures votes;
    RpsHedge hedges[RPS_N_MIRRORS];
} RpsMirror;

void rps_mirror_predict(RpsMirror *mirror, const RpsMatchModel *match, RpsFeatures *features);
/* Scores the votes of the last prediction. */
void rps_mirror_observe(RpsMirror *mirror, RpsPlaces round);
