/* The Records window: a player's games, their progress, and the Pattern Lab. */
#pragma once

#include "core/sitting/sitting.h"

#include <gtk/gtk.h>

typedef enum {
    RPS_STUDY_FIRST_PAGE,
    RPS_STUDY_GAME_ON_TABLE, /* a review of it, whether or not its throws are stored */
} RpsStudyStart;

/* To be shown with rps_window_open_sheet(). It keeps nothing of the sitting, and reaches
 * win.forget and win.play-against through its transient parent. */
GtkWindow *rps_study_new(const RpsSitting *sitting, GSettings *settings, RpsStudyStart start);
