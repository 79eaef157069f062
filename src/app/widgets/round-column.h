/* One round of a throw strip: both throws, with the outcome between them. */
#pragma once

#include "core/game/transcript.h"

#include <gtk/gtk.h>

#define RPS_TYPE_ROUND_COLUMN (rps_round_column_get_type())
G_DECLARE_FINAL_TYPE(RpsRoundColumn, rps_round_column, RPS, ROUND_COLUMN, GtkBox)

/* `number` counts from 1, and may be of a round yet to be played. `note` may be NULL. */
void rps_round_column_show(RpsRoundColumn *self, const RpsTranscript *game, guint number,
                           const char *note);
void rps_round_column_set_numbered(RpsRoundColumn *self, gboolean numbered);
guint rps_round_column_get_number(RpsRoundColumn *self);
