/* An opponent in Preferences, whose radio button is bound to the settings. A bot's row has buttons,
 * which activate "bots.rename" and "bots.remove" with its command. */
#pragma once

#include "core/play/seat-spec.h"

#include <adwaita.h>

#define RPS_TYPE_OPPONENT_ROW (rps_opponent_row_get_type())
G_DECLARE_FINAL_TYPE(RpsOpponentRow, rps_opponent_row, RPS, OPPONENT_ROW, AdwActionRow)

/* `group` is any check button that all the rows share. */
GtkWidget *rps_opponent_row_new(const RpsSeatSpec *seat, GSettings *settings,
                                GtkCheckButton *group);
