/* Turns the features into one forecast: a Bayesian mixture of four models of the player.
 *
 * - They play like the people online, or like those in the laboratory: a mixer for each crowd.
 * - They are unlike either: a two-layer mixer, whose second layer learns how far to believe the
 *   laboratory's mixer, a quick one that starts from nothing, and two Hedges.
 * - One table of counts describes them. */
#pragma once

#include "core/opponents/expert/prior/prior.h"

typedef struct RpsEnsemble RpsEnsemble;

/* The prior may be NULL. */
RpsEnsemble *rps_ensemble_new(guint n_places, const RpsPrior *prior, RpsPart left_out);
void rps_ensemble_free(RpsEnsemble *ensemble);

/* Gives a feature more weight than it has earned so far. */
void rps_ensemble_add_weight(RpsEnsemble *ensemble, guint feature, float weight);

RpsChances rps_ensemble_forecast(RpsEnsemble *ensemble, const RpsFeatures *features);
/* These two take the features of the last forecast. */
void rps_ensemble_learn(RpsEnsemble *ensemble, const RpsFeatures *features, RpsPlace thrown);
/* Splits the forecast's push towards a place among the features, adding each one's to `credits`. */
void rps_ensemble_add_credits(const RpsEnsemble *ensemble, const RpsFeatures *features,
                              RpsPlace place, float *credits);
