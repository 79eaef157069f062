/* How to Play, with what beats what and the keys; and About. */
#pragma once

#include "app/dialogs/alert.h"
#include "core/game/rules.h"

#define RPS_TYPE_HELP_DIALOG (rps_help_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsHelpDialog, rps_help_dialog, RPS, HELP_DIALOG, RpsAlert)

RpsAlert *rps_help_dialog_new(const RpsRules *rules, GSettings *settings);
GtkWidget *rps_about_dialog_new(void);
