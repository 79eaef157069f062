/* The quiet row at the foot of the board: ending the game, a hint, and the seal. */
#pragma once

#include "core/play/match.h"

#include <adwaita.h>

#define RPS_TYPE_FOOTER (rps_footer_get_type())
G_DECLARE_FINAL_TYPE(RpsFooter, rps_footer, RPS, FOOTER, GtkBox)

void rps_footer_show(RpsFooter *self, const RpsMatch *match);
void rps_footer_animate(RpsFooter *self);
