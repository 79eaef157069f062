/* Logistic mixing, as in the PAQ compressors: softmax regression on the features, learned during
 * play by AdaGrad. */
#pragma once

#include "core/opponents/expert/mixing/features.h"

typedef struct {
    float rate;
    /* Squared gradient assumed at the start, which keeps the first steps short. */
    float damping;
    /* How much faster a weight moves for being large already, as in exponentiated gradient. When a
     * few features explain everything, this finds them sooner and keeps the rest quiet. */
    float sparsity;
} RpsAdaGrad;

typedef struct {
    RpsAdaGrad adagrad;
    RpsWeights weights;
    float squared_gradients[RPS_MAX_FEATURES];
} RpsMixer;

/* Fills in `forecast`, and returns the same as logits. */
RpsLogits rps_mixer_forecast(const RpsMixer *mixer, const RpsFeatures *features,
                             RpsChances *forecast);
/* `forecast` is the mixer's own, from these features. */
void rps_mixer_learn(RpsMixer *mixer, const RpsFeatures *features, const RpsChances *forecast,
                     RpsPlace thrown);
