/* One side's half of the board: its portrait, its name, its hand and its figures.
 *
 * mirrored: it is the computer's, which faces the player's so that the scores meet in the middle.
 * compact: the counts of wins, ties and losses are left to a tooltip. */
#pragma once

#include "core/play/match.h"

#include <adwaita.h>

#define RPS_TYPE_SIDE_VIEW (rps_side_view_get_type())
G_DECLARE_FINAL_TYPE(RpsSideView, rps_side_view, RPS, SIDE_VIEW, GtkBox)

void rps_side_view_show(RpsSideView *self, const RpsMatch *match);
void rps_side_view_animate(RpsSideView *self);
