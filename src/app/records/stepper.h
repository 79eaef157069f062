/* Steps through a game, by key or slider: both hands, the lead, and where the tells showed. */
#pragma once

#include "core/game/transcript.h"

#include <gtk/gtk.h>

/* The game has at least one round. */
GtkWidget *rps_stepper_new(const RpsTranscript *game);
/* Takes an array of RpsSighting, once. If that is NULL or empty, `absence` says why. */
void rps_stepper_show_tells(GtkWidget *widget, GArray *sightings, const char *absence);
void rps_stepper_focus(GtkWidget *widget);
