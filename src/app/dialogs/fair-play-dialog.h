/* Fair Play: the hash of the coming throw, and the means to check the last. */
#pragma once

#include "app/dialogs/dialog.h"
#include "core/play/match.h"

#define RPS_TYPE_FAIR_PLAY_DIALOG (rps_fair_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsFairPlayDialog, rps_fair_play_dialog, RPS, FAIR_PLAY_DIALOG, RpsDialog)

/* Checks the last round against `earlier_hash`, which the window held before it. That may be NULL.
 */
GtkWidget *rps_fair_play_dialog_new(const RpsMatch *match, const char *earlier_hash);
