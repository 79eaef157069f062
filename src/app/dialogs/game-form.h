/* New Game: the opponent, with the stars won so far, and the terms. */
#pragma once

#include "core/sitting/player.h"

#include <gtk/gtk.h>

/* Starts from the settings. The player must outlast it. */
GtkWidget *rps_game_form_new(GSettings *settings, const RpsPlayer *player);
void rps_game_form_store(GtkWidget *form, GSettings *settings);
