/* A Bayesian mixture of the count tables, with a fixed share: each table's counts are taken at
 * their word, and believed by how likely they made the throws so far. If one table is the whole
 * truth about a player, this settles on it, where a mixer would go on chasing the luck of the
 * others. */
#pragma once

#include "core/opponents/expert/mixing/features.h"

/* Starts zeroed. */
typedef struct {
    float posterior[RPS_MAX_FEATURES];
    /* From the last forecast. */
    float beliefs[RPS_MAX_FEATURES];
    float chances[RPS_MAX_THROWS][RPS_MAX_FEATURES];
    RpsChances forecast;
} RpsBayes;

RpsChances rps_bayes_forecast(RpsBayes *bayes, const RpsFeatures *features);
/* These two take the features of the last forecast. */
void rps_bayes_learn(RpsBayes *bayes, const RpsFeatures *features, RpsPlace thrown);
/* Adds to each table's credit how far it raised a place's chance, scaled by `share`. */
void rps_bayes_add_credits(const RpsBayes *bayes, const RpsFeatures *features, RpsPlace place,
                           float share, float *credits);
