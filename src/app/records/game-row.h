/* A game in the list: the opponent, the date, the result and the score. Its "item" is an
 * RpsGameItem. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_GAME_ROW (rps_game_row_get_type())
G_DECLARE_FINAL_TYPE(RpsGameRow, rps_game_row, RPS, GAME_ROW, GtkBox)
