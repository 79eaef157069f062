/* The keyboard shortcuts, and the dialog that lists them. That is no GtkShortcutsWindow, which
 * cannot be as narrow as the game. */
#pragma once

#include "app/dialogs/dialog.h"

#define RPS_TYPE_SHORTCUTS_DIALOG (rps_shortcuts_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsShortcutsDialog, rps_shortcuts_dialog, RPS, SHORTCUTS_DIALOG, RpsDialog)

void rps_shortcuts_install(GtkApplication *application);
