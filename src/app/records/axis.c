#include "app/records/axis.h"

#include <math.h>

#define MAX_STEPS 4
#define CAP_RADIUS 4

RpsAxis
rps_axis_fit(const RpsScore *scores, guint n_scores)
{
    static const int steps[] = {5, 10, 20, 25, 50, 100};
    /* Luck's own small wobbles are not blown up to fill the chart. */
    double lowest = 0;
    double highest = 10;
    guint choice = 0;

    for (guint i = 0; i < n_scores; i++) {
        RpsEdge edge = rps_edge_of(scores[i]);
        double error = isnan(edge.error) ? 0 : edge.error;
        lowest = MIN(lowest, MAX(edge.value - error, -100));
        highest = MAX(highest, MIN(edge.value + error, 100));
    }
    while (highest - lowest > MAX_STEPS * steps[choice])
        choice++;

    int step = steps[choice];
    return (RpsAxis){floor(lowest / step) * step, ceil(highest / step) * step, step};
}

double
rps_axis_locate(const RpsAxis *axis, double edge)
{
    return CLAMP((edge - axis->lowest) / (axis->highest - axis->lowest), 0, 1);
}

void
rps_trace_error_bar(cairo_t *cr, double x1, double y1, double x2, double y2)
{
    double angle = atan2(y2 - y1, x2 - x1);
    double across_x = CAP_RADIUS * sin(angle);
    double across_y = -CAP_RADIUS * cos(angle);

    if (x1 == x2 && y1 == y2)
        return;
    cairo_move_to(cr, x1, y1);
    cairo_line_to(cr, x2, y2);
    cairo_move_to(cr, x1 - across_x, y1 - across_y);
    cairo_line_to(cr, x1 + across_x, y1 + across_y);
    cairo_move_to(cr, x2 - across_x, y2 - across_y);
    cairo_line_to(cr, x2 + across_x, y2 + across_y);
}
