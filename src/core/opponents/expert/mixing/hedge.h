/* Discounted Hedge: scores each vote, at each rotation, by what playing against it would lately
 * have won, and weighs the leaders exponentially more. It is cruder than a mixer, but follows a
 * change of tactics in a few rounds. */
#pragma once

#include "core/opponents/expert/mixing/features.h"

typedef struct {
    /* The share of a score that is left after a round. */
    float decay;
    /* A vote this far behind the leader gets no weight at all. */
    float margin;
    RpsWeights scores;
} RpsHedge;

/* The weights sum to one. */
void rps_hedge_get_weights(const RpsHedge *hedge, const RpsFeatures *votes, RpsWeights *weights);
void rps_hedge_learn(RpsHedge *hedge, const RpsFeatures *votes, RpsPlace thrown);
