#include "app/records/predictor-row.h"

#include "app/records/axis.h"
#include "app/widgets/utils.h"
#include "text/study-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define INSET 3

struct _RpsPredictorRow {
    GtkListBoxRow parent;
    RpsAxis axis;
    RpsScore score;

    GtkLabel *name;
    GtkLabel *edge;
    GtkDrawingArea *bar;
};

G_DEFINE_FINAL_TYPE(RpsPredictorRow, rps_predictor_row, GTK_TYPE_LIST_BOX_ROW)

static double
get_x(RpsPredictorRow *self, double edge)
{
    double share = rps_axis_locate(&self->axis, edge);

    if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
        share = 1 - share;
    return round((gtk_widget_get_width(GTK_WIDGET(self->bar)) - 1) * share);
}

static void
draw(GtkDrawingArea *bar, cairo_t *cr, G_GNUC_UNUSED int width, int height, gpointer data)
{
    RpsPredictorRow *self = data;
    double edge = rps_score_get_edge(self->score);
    double zero = get_x(self, 0);
    double low = get_x(self, edge - rps_score_get_edge_error(self->score));
    double high = get_x(self, edge + rps_score_get_edge_error(self->score));

    rps_use_text_color(cr, GTK_WIDGET(bar),
                       gtk_widget_has_css_class(GTK_WIDGET(self), "winner") ? 0.8 : 0.4);
    cairo_rectangle(cr, zero, 1, get_x(self, edge) - zero, height - 2);
    cairo_fill(cr);

    rps_use_text_color(cr, GTK_WIDGET(self), 1);
    cairo_rectangle(cr, zero, 0, 1, height);
    cairo_rectangle(cr, MIN(low, high), floor(height / 2.0), fabs(high - low), 1);
    cairo_rectangle(cr, low, INSET, 1, height - 2 * INSET);
    cairo_rectangle(cr, high, INSET, 1, height - 2 * INSET);
    cairo_fill(cr);
}

static void
rps_predictor_row_class_init(RpsPredictorRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/predictor-row.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsPredictorRow, name);
    gtk_widget_class_bind_template_child(widget_class, RpsPredictorRow, edge);
    gtk_widget_class_bind_template_child(widget_class, RpsPredictorRow, bar);
}

static void
rps_predictor_row_init(RpsPredictorRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Mirrored, the error would come before the edge. */
    gtk_widget_set_direction(GTK_WIDGET(self->edge), GTK_TEXT_DIR_LTR);
    gtk_drawing_area_set_draw_func(self->bar, draw, self, NULL);
}

static RpsAxis
fit_axis(const RpsScore *scores)
{
    double lowest = 0;
    double highest = 0;

    for (const RpsScore *score = scores; score < scores + RPS_N_PREDICTORS; score++) {
        lowest = MIN(lowest, rps_score_get_edge(*score) - rps_score_get_edge_error(*score));
        highest = MAX(highest, rps_score_get_edge(*score) + rps_score_get_edge_error(*score));
    }
    return rps_axis_fit(lowest, highest);
}

GtkWidget *
rps_predictor_row_new(const RpsComparison *comparison, guint index)
{
    RpsPredictorRow *self = g_object_new(RPS_TYPE_PREDICTOR_ROW, NULL);
    g_autofree char *name = rps_text_predictor(index);
    g_autofree char *edge = rps_text_edge(comparison->scores[index]);
    /* Translators: an opponent, and its wins minus losses per 100 rounds. */
    g_autofree char *spoken = g_strdup_printf(_("%s: an edge of %s"), name, edge);

    self->axis = fit_axis(comparison->scores);
    self->score = comparison->scores[index];
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->edge, edge);
    rps_set_accessible_name(GTK_WIDGET(self), spoken);
    rps_set_css_class(GTK_WIDGET(self), "winner",
                      index == comparison->best && comparison->finding >= RPS_FINDING_CLOSE_WINNER);
    return GTK_WIDGET(self);
}
