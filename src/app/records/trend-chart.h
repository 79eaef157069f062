#pragma once

#include "core/study/insight.h"

#include <gtk/gtk.h>

/* Oracle's edge in each of at least two stretches. A click on one activates study.review for the
 * last game in it. */
GtkWidget *rps_trend_chart_new(const RpsInsight *insight);
