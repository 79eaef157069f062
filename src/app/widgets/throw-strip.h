/* The latest rounds in a row, with a place kept for those to come. */
#pragma once

#include "app/board/fit.h"
#include "core/play/match.h"

#include <adwaita.h>

#define RPS_TYPE_THROW_STRIP (rps_throw_strip_get_type())
G_DECLARE_FINAL_TYPE(RpsThrowStrip, rps_throw_strip, RPS, THROW_STRIP, GtkBox)

void rps_throw_strip_fit(RpsThrowStrip *self, RpsFit fit);
void rps_throw_strip_show(RpsThrowStrip *self, const RpsMatch *match);
