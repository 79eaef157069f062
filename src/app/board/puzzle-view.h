/* Which stranger this is and what it asks of the player; after its last round, the answer. */
#pragma once

#include "app/board/scene.h"

#include <gtk/gtk.h>

#define RPS_TYPE_PUZZLE_VIEW (rps_puzzle_view_get_type())
G_DECLARE_FINAL_TYPE(RpsPuzzleView, rps_puzzle_view, RPS, PUZZLE_VIEW, GtkBox)

/* Returns FALSE, and hides itself, unless a person faces a stranger. */
gboolean rps_puzzle_view_show(RpsPuzzleView *self, const RpsScene *scene);
