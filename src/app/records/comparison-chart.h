#pragma once

#include "core/study/comparison.h"

#include <gtk/gtk.h>

/* A bar for each predictor's edge, with its standard error. There is at least one round. */
GtkWidget *rps_comparison_chart_new(const RpsComparison *comparison);
