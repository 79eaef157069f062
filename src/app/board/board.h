/* The table: both sides, the verdict on the last round, the rounds so far, and the controls. */
#pragma once

#include "app/board/fit.h"
#include "app/board/scene.h"

#include <adwaita.h>

#define RPS_TYPE_BOARD (rps_board_get_type())
G_DECLARE_FINAL_TYPE(RpsBoard, rps_board, RPS, BOARD, GtkBox)

void rps_board_fit(RpsBoard *self, RpsFit fit);
void rps_board_show_scene(RpsBoard *self, const RpsScene *scene);
void rps_board_animate(RpsBoard *self);
