/* An opponent's face. Screen readers pass over it, so put the name beside it. */
#pragma once

#include "core/play/seat-spec.h"

#include <gtk/gtk.h>

/* A NULL opponent is the person at the keyboard. */
GtkWidget *rps_portrait_new(const RpsOpponent *opponent, int size);
/* The icon's name, interned. An occupant that stands in for the person has their face too. */
const char *rps_portrait_get_icon(const RpsSeatSpec *spec);
