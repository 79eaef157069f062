/* What the expert knows before it meets anyone. `rps-measure fit` writes the numbers. */
#pragma once

#include "core/opponents/expert/mixing/mixer.h"
#include "core/opponents/expert/predictors/crowd.h"
#include "core/opponents/expert/prior/census.h"

/* Each array is in the order of RpsCrowd. */
typedef struct {
    RpsCrowdModel crowds[RPS_N_CROWDS];
    /* How much each feature is worth against a typical person. */
    RpsWeights weights[RPS_N_CROWDS];
    RpsCensus censuses[RPS_N_CROWDS];
    /* Of the features at fitting. The build stops if they no longer give it. */
    double fingerprint;
} RpsPrior;

/* Returns NULL for rules under which nobody has been recorded. */
const RpsPrior *rps_prior_get(const RpsRules *rules);
/* A mixer that starts from a crowd's weights, and moves away from them slowly.
 * `prior` may be NULL. */
void rps_prior_start_mixer(const RpsPrior *prior, RpsCrowd crowd, RpsMixer *mixer);
