/* A chart's scale of edges, wide enough for some scores with their error bars. */
#pragma once

#include "core/study/comparison.h"

#include <cairo.h>

/* Both ends are multiples of the step, and 0 lies between them. */
typedef struct {
    int lowest;
    int highest;
    int step;
} RpsAxis;

RpsAxis rps_axis_fit(const RpsScore *scores, guint n_scores);
/* From 0 at the lowest end to 1 at the highest. */
double rps_axis_locate(const RpsAxis *axis, double edge);

/* Adds to the path a line between two points, with a short one across each end. */
void rps_trace_error_bar(cairo_t *cr, double x1, double y1, double x2, double y2);
