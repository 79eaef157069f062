/* The player's name, typed or picked from the known players. It responds with "yes". */
#pragma once

#include "app/dialogs/alert.h"

#define RPS_TYPE_NAME_DIALOG (rps_name_dialog_get_type())
G_DECLARE_FINAL_TYPE(RpsNameDialog, rps_name_dialog, RPS, NAME_DIALOG, RpsAlert)

RpsAlert *rps_name_dialog_new(const char *name, GStrv known_names, gboolean can_cancel);
/* As rps_name_parse() gives it. */
char *rps_name_dialog_get_name(RpsNameDialog *self);
