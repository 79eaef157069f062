#include "app/records/comparison-chart.h"

#include "app/records/axis.h"
#include "app/records/layout.h"
#include "app/widgets/parts.h"
#include "text/study-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROW_HEIGHT 26
#define BAR_HEIGHT 14
#define LEAST_WIDTH 60

typedef struct {
    RpsAxis axis;
    RpsEdge edge;
    gboolean is_winner;
} Bar;

static double
get_x(const Bar *bar, int width, double edge)
{
    return 0.5 + round((width - 1) * rps_axis_locate(&bar->axis, edge));
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Bar *bar = data;
    double zero = get_x(bar, width, 0);
    double middle = floor(height / 2.0) + 0.5;

    rps_use_text_color(cr, GTK_WIDGET(area), bar->is_winner ? 0.8 : 0.4);
    cairo_rectangle(cr, zero, floor((height - BAR_HEIGHT) / 2.0),
                    get_x(bar, width, bar->edge.value) - zero, BAR_HEIGHT + 1);
    cairo_fill(cr);

    rps_use_text_color(cr, gtk_widget_get_parent(GTK_WIDGET(area)), 1);
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, zero, 0);
    cairo_line_to(cr, zero, height);
    if (!isnan(bar->edge.error))
        rps_trace_error_bar(cr, get_x(bar, width, bar->edge.value - bar->edge.error), middle,
                            get_x(bar, width, bar->edge.value + bar->edge.error), middle);
    cairo_stroke(cr);
}

static void
add_row(GtkGrid *grid, const RpsComparison *comparison, guint index, RpsAxis axis)
{
    Bar bar = {axis, rps_edge_of(comparison->scores[index]),
               index == comparison->best && comparison->finding >= RPS_FINDING_CLOSE_WINNER};
    g_autofree char *name = rps_text_predictor(index);
    g_autofree char *edge = rps_text_edge(comparison->scores[index]);
    /* Translators: an opponent, and its wins minus losses per 100 rounds. */
    g_autofree char *alternative = g_strdup_printf(_("%s: an edge of %s"), name, edge);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", ROW_HEIGHT,
                                   "content-width", LEAST_WIDTH, "hexpand", TRUE, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    GtkWidget *figure = g_object_new(GTK_TYPE_LABEL, "label", edge, "xalign", 1.0, NULL);

    gtk_widget_add_css_class(area, "accent");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_memdup2(&bar, sizeof bar),
                                   g_free);
    rps_set_accessible_name(area, alternative);
    gtk_widget_add_css_class(figure, "numeric");
    rps_set_css_class(figure, "winner", bar.is_winner);

    gtk_grid_attach(grid, rps_paragraph_new(name, bar.is_winner ? "winner" : NULL), 0, index, 1, 1);
    gtk_grid_attach(grid, area, 1, index, 1, 1);
    gtk_grid_attach(grid, figure, 2, index, 1, 1);
}

GtkWidget *
rps_comparison_chart_new(const RpsComparison *comparison)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, NULL);
    RpsAxis axis = rps_axis_fit(comparison->scores, RPS_N_PREDICTORS);

    gtk_widget_add_css_class(GTK_WIDGET(grid), "comparison");
    for (guint i = 0; i < RPS_N_PREDICTORS; i++)
        add_row(grid, comparison, i, axis);
    return GTK_WIDGET(grid);
}
