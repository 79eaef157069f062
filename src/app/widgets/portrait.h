/* An opponent's face. Screen readers pass over it, so put the name beside it.
 *
 * opponent: its ID. NULL is the person at the keyboard, and an unknown ID is a bot.
 * size: in pixels, or -1 for the style's -gtk-icon-size. */
#pragma once

#include "core/play/seat-spec.h"

#include <adwaita.h>

#define RPS_TYPE_PORTRAIT (rps_portrait_get_type())
G_DECLARE_FINAL_TYPE(RpsPortrait, rps_portrait, RPS, PORTRAIT, AdwBin)

void rps_portrait_set_opponent(RpsPortrait *self, const RpsOpponent *opponent);
void rps_portrait_set_seat(RpsPortrait *self, const RpsSeatSpec *seat);
/* The ID whose face a seat has. A computer that stands in for the person has theirs. */
const char *rps_portrait_get_seat_id(const RpsSeatSpec *seat);
