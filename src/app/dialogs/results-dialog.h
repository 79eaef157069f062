/* What a game came to, and where to go from there. It responds with "play", "next", "new-game",
 * "watch", "review", "hint" or "tells". */
#pragma once

#include "app/dialogs/alert.h"
#include "core/sitting/sitting.h"

#define RPS_TYPE_RESULTS_DIALOG (rps_results_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsResultsDialog, rps_results_dialog, RPS, RESULTS_DIALOG, RpsAlert)

RpsAlert *rps_results_dialog_new(const RpsSitting *sitting);
/* Whom "next" leads to. */
const RpsOpponent *rps_results_dialog_get_next(RpsResultsDialog *self);
