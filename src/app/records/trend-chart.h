/* How predictable the player has been. A click on a point activates records.review. */
#pragma once

#include "core/study/coaching.h"

#include <adwaita.h>

#define RPS_TYPE_TREND_CHART (rps_trend_chart_get_type())
G_DECLARE_FINAL_TYPE(RpsTrendChart, rps_trend_chart, RPS, TREND_CHART, GtkDrawingArea)

/* There are at least two points. */
void rps_trend_chart_show(RpsTrendChart *self, const RpsCoaching *coaching);
