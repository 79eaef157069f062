/* New Game: the opponent and the terms. It responds with "yes", and changes no setting. */
#pragma once

#include "app/dialogs/alert.h"
#include "core/sitting/sitting.h"

#define RPS_TYPE_NEW_GAME_DIALOG (rps_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsNewGameDialog, rps_new_game_dialog, RPS, NEW_GAME_DIALOG, RpsAlert)

/* Starts from `setup`, and offers the seats in `opponents`. The player must outlast the answer. */
RpsAlert *rps_new_game_dialog_new(const RpsSetup *setup, GArray *opponents, const RpsPlayer *player,
                                  gboolean can_cancel);
const RpsSetup *rps_new_game_dialog_get_setup(RpsNewGameDialog *self);
