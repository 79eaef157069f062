/* Picks the one fact that the player is told, from the features that made the forecast. */
#pragma once

#include "core/opponents/expert/predictors/predictors.h"
#include "core/opponents/expert/prior/prior.h"

/* A throw, and all that went into it. */
typedef struct {
    const RpsPredictors *predictors;
    const RpsPrior *prior; /* may be NULL */
    const RpsCensus *census;
    RpsChances forecast;
    RpsPlace expected;
    /* How far each feature pushed the forecast towards that. */
    float credits[RPS_MAX_FEATURES];
    RpsPlace reply;
    gboolean is_in_form;
} RpsDecision;

RpsReason rps_explain(const RpsDecision *decision);
