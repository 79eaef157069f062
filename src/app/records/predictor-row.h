/* One predictor of the comparison: its name, and its edge as a figure and a bar. */
#pragma once

#include "core/study/comparison.h"

#include <adwaita.h>

#define RPS_TYPE_PREDICTOR_ROW (rps_predictor_row_get_type())
G_DECLARE_FINAL_TYPE(RpsPredictorRow, rps_predictor_row, RPS, PREDICTOR_ROW, GtkListBoxRow)

/* The comparison has enough rounds for a finding. */
GtkWidget *rps_predictor_row_new(const RpsComparison *comparison, guint index);
