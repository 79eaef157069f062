/* Context models: counts of what each side threw in each situation, some of them decaying as new
 * throws arrive.
 *
 * The computer's own habits are counted because a player who spots one will play against it. */
#pragma once

#include "core/opponents/expert/mixing/features.h"
#include "core/opponents/expert/predictors/context.h"

typedef struct RpsCounts RpsCounts;

RpsCounts *rps_counts_new(guint n_places);
void rps_counts_free(RpsCounts *counts);

/* Adds the features that count one side's throws. */
void rps_counts_predict(RpsCounts *counts, const RpsRecent *recent, RpsSide side,
                        RpsFeatures *features);
/* Counts a round in the situations of the last prediction. */
void rps_counts_observe(RpsCounts *counts, RpsPlaces round);

/* Counts each side's last few throws, which is as far back as many players look. */
void rps_counts_predict_from_windows(const RpsRecent *recent, RpsFeatures *features);
