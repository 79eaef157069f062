/* Preferences. It only writes settings; the flow notices and applies them. */
#pragma once

#include "app/dialogs/dialog.h"

#define RPS_TYPE_PREFERENCES_DIALOG (rps_preferences_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsPreferencesDialog, rps_preferences_dialog, RPS, PREFERENCES_DIALOG,
                     RpsDialog)

GtkWidget *rps_preferences_dialog_new(GSettings *settings);
