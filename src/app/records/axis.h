/* A chart's scale of edges. */
#pragma once

/* Both ends are multiples of the step, and 0 lies between them. */
typedef struct {
    int lowest;
    int highest;
    int step;
} RpsAxis;

RpsAxis rps_axis_fit(double lowest, double highest);
/* From 0 at the lowest end to 1 at the highest. */
double rps_axis_locate(const RpsAxis *axis, double edge);
