/* One side's half of the table: its portrait, its name, its hand and its figures. */
#pragma once

#include "app/board/fit.h"
#include "core/play/match.h"

#include <adwaita.h>

#define RPS_TYPE_SIDE_VIEW (rps_side_view_get_type())
G_DECLARE_FINAL_TYPE(RpsSideView, rps_side_view, RPS, SIDE_VIEW, GtkBox)

/* Called once. The two sides mirror each other, so that their scores meet in the middle. */
void rps_side_view_set_side(RpsSideView *self, RpsSide side);
void rps_side_view_fit(RpsSideView *self, RpsFit fit);
void rps_side_view_show(RpsSideView *self, const RpsMatch *match);
void rps_side_view_animate(RpsSideView *self);
