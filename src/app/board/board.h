/* Both sides, the verdict on the last round, the rounds so far, and the controls. It fits itself to
 * its window.
 *
 * narrow, very-short: whether that window is so, for the size of its text. Read-only. */
#pragma once

#include "app/board/scene.h"

#include <adwaita.h>

#define RPS_TYPE_BOARD (rps_board_get_type())
G_DECLARE_FINAL_TYPE(RpsBoard, rps_board, RPS, BOARD, GtkBox)

void rps_board_show_scene(RpsBoard *self, const RpsScene *scene);
void rps_board_animate(RpsBoard *self);
