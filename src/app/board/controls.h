/* What there is to press: the throws, a watched game's pace, or Play Again.
 *
 * compact: as in RpsThrowButton. */
#pragma once

#include "app/board/scene.h"

#include <adwaita.h>

#define RPS_TYPE_CONTROLS (rps_controls_get_type())
G_DECLARE_FINAL_TYPE(RpsControls, rps_controls, RPS, CONTROLS, GtkBox)

void rps_controls_show(RpsControls *self, const RpsScene *scene);
/* Returns FALSE unless Play Again is on show. */
gboolean rps_controls_focus_play(RpsControls *self);
