/* Every predictor together: rounds go in, and features for the next one come out. */
#pragma once

#include "core/opponents/expert/predictors/counts.h"
#include "core/opponents/expert/predictors/crowd.h"
#include "core/opponents/expert/predictors/match.h"
#include "core/opponents/expert/predictors/mirror.h"
#include "core/opponents/expert/predictors/patterns.h"

/* The first features are the crowds', in the order of RpsCrowd. The patterns' follow. */
#define RPS_FIRST_PATTERN_FEATURE RPS_N_CROWDS

typedef struct {
    const RpsRules *rules;
    const RpsCrowdModel *crowds; /* NULL if nothing is known of people under these rules */
    RpsPart left_out;

    RpsRecent recent;
    RpsCrowdRows crowd_rows;
    RpsPatterns patterns;
    RpsCounts *counts;
    RpsMatchModel match;
    RpsMirror mirror;

    RpsFeatures features;
} RpsPredictors;

RpsPredictors *rps_predictors_new(const RpsRules *rules, const RpsCrowdModel *crowds,
                                  RpsPart left_out);
void rps_predictors_free(RpsPredictors *predictors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsPredictors, rps_predictors_free)

void rps_predictors_observe(RpsPredictors *predictors, RpsRound round);
/* Takes saved pattern counts in place of those observed so far. */
void rps_predictors_adopt_patterns(RpsPredictors *predictors, const RpsPatternTable *saved);
