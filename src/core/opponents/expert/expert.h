/* Oracle: the strongest predictor. docs/developers/oracle.md explains how its parts fit together,
 * and what each earns. */
#pragma once

#include "core/opponents/expert/prior/prior.h"
#include "core/opponents/strategy.h"

/* What a measurement may vary. */
typedef struct {
    const RpsPrior *prior; /* may be NULL; must outlive the state */
    float bankroll;
    RpsPart left_out;
} RpsExpertVariant;

/* Stands in for the strategy's create(). */
gpointer rps_expert_create_variant(const RpsStrategyOptions *options, RpsExpertVariant variant);
