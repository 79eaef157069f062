/* Three stars in a row, of which those won are gold.
 *
 * count: how many are won.
 * size: one star's, in pixels. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_STAR_ROW (rps_star_row_get_type())
G_DECLARE_FINAL_TYPE(RpsStarRow, rps_star_row, RPS, STAR_ROW, GtkBox)
