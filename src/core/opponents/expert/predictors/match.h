/* A match model, as in the PAQ compressors: finds when the latest run of throws came up before, and
 * expects what followed it then. It also feeds the mirror. */
#pragma once

#include "core/opponents/expert/mixing/features.h"

/* A fixed window keeps the time and memory of a round from growing with the game. */
#define RPS_MATCH_WINDOW 1024
/* Runs of the player's throws, of the computer's, and of whole rounds. */
#define RPS_N_MATCH_VIEWS 3

/* Arrays run from the newest round to the oldest. Starts zeroed. */
typedef struct {
    /* One bit per throw, so that an empty slot matches nothing. */
    guint8 thrown[RPS_N_SIDES][RPS_MATCH_WINDOW];
    /* For how many rounds play has been the same as it was 1, 2, 3... rounds before. */
    guint8 runs[RPS_N_MATCH_VIEWS][RPS_MATCH_WINDOW];
    guint8 longest[RPS_N_MATCH_VIEWS];
} RpsMatchModel;

void rps_match_model_predict(const RpsMatchModel *model, RpsFeatures *features);
/* Adds a vote for what each side threw after the latest, and the earliest, of the longest runs. */
void rps_match_model_vote(const RpsMatchModel *model, RpsFeatures *votes);
void rps_match_model_observe(RpsMatchModel *model, RpsPlaces round);
