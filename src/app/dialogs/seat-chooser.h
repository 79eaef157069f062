/* One side of a game to watch: a face, over a menu of everyone who could sit there. */
#pragma once

#include "core/play/seat-spec.h"

#include <gtk/gtk.h>

#define RPS_TYPE_SEAT_CHOOSER (rps_seat_chooser_get_type())
G_DECLARE_FINAL_TYPE(RpsSeatChooser, rps_seat_chooser, RPS, SEAT_CHOOSER, GtkBox)

/* `label` is for screen readers. */
void rps_seat_chooser_load(RpsSeatChooser *self, const char *label, GArray *opponents,
                           const RpsSeatSpec *chosen);
/* One opponent's name depends on the rules. */
void rps_seat_chooser_show_names(RpsSeatChooser *self, const RpsRules *rules);
RpsSeatSpec rps_seat_chooser_get_seat(RpsSeatChooser *self);
