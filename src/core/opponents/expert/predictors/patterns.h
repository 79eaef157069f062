/* Predicts from the core's pattern table, the only evidence that reaches back further than the
 * rounds that a memory keeps. */
#pragma once

#include "core/learning/memory.h"
#include "core/opponents/expert/mixing/features.h"

#define RPS_N_PATTERN_CONTEXTS (RPS_PATTERN_MAX_LENGTH - 1)

typedef struct {
    const RpsRules *rules;
    RpsPatternTable *table;
    RpsPattern latest;
} RpsPatterns;

void rps_patterns_observe(RpsPatterns *patterns, RpsThrow thrown);
/* What has followed the player's last throws; nothing if fewer than `length` are known. */
RpsContinuations rps_patterns_look_up(const RpsPatterns *patterns, guint length);

/* Adds two features for each length of context. The first RPS_N_PATTERN_CONTEXTS say how each
 * length refines the shorter ones, so that their plain sum is an interpolated n-gram model. */
void rps_patterns_predict(const RpsPatterns *patterns, RpsFeatures *features);

/* The share of a memory's counts that its rounds cannot account for, from 0 to 1. */
float rps_patterns_get_share_without_rounds(const RpsMemory *memory);
