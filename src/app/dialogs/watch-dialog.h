/* Two seats to watch, and their terms. It responds with "watch". */
#pragma once

#include "app/dialogs/alert.h"
#include "core/play/setup.h"

#define RPS_TYPE_WATCH_DIALOG (rps_watch_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsWatchDialog, rps_watch_dialog, RPS, WATCH_DIALOG, RpsAlert)

/* Starts from `setup`, and offers the seats in `opponents`. */
RpsAlert *rps_watch_dialog_new(const RpsSetup *setup, GArray *opponents);
RpsSetup rps_watch_dialog_get_setup(RpsWatchDialog *self);
