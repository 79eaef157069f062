/* One round of a finished game: both hands, who won it, and the score by then. */
#pragma once

#include "core/game/transcript.h"

#include <gtk/gtk.h>

GtkWidget *rps_round_view_new(const RpsTranscript *game);
/* The number counts from 1. Returns the same in words, to be spoken. */
char *rps_round_view_show(GtkWidget *widget, guint number);
