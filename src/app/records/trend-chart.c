#include "app/records/trend-chart.h"

#include "app/records/axis.h"
#include "app/records/layout.h"
#include "app/widgets/parts.h"
#include "text/records-text.h"
#include "text/study-text.h"

#include <math.h>

#define HEIGHT 140
#define LABELS_WIDTH 34
#define MARGIN 9
#define DOT_RADIUS 4

typedef struct {
    RpsAxis axis;
    guint n_stretches;
    RpsStretch stretches[RPS_MAX_STRETCHES];
} Trend;

static double
get_x(GtkWidget *area, const Trend *trend, guint stretch)
{
    return LABELS_WIDTH +
           (gtk_widget_get_width(area) - LABELS_WIDTH) * (stretch + 0.5) / trend->n_stretches;
}

static double
get_y(GtkWidget *area, const Trend *trend, double edge)
{
    return MARGIN +
           (gtk_widget_get_height(area) - 2 * MARGIN) * (1 - rps_axis_locate(&trend->axis, edge));
}

static const RpsStretch *
find_stretch(GtkWidget *area, const Trend *trend, double x)
{
    int index =
        (x - LABELS_WIDTH) * trend->n_stretches / MAX(gtk_widget_get_width(area) - LABELS_WIDTH, 1);

    return &trend->stretches[CLAMP(index, 0, (int)trend->n_stretches - 1)];
}

static void
draw_axis(GtkWidget *area, cairo_t *cr, const Trend *trend)
{
    GtkWidget *plain = gtk_widget_get_parent(area);

    for (int edge = trend->axis.lowest; edge <= trend->axis.highest; edge += trend->axis.step) {
        g_autofree char *number = g_strdup_printf("%d", edge);
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area, number);
        double y = floor(get_y(area, trend, edge));
        int width, height;

        rps_use_text_color(cr, plain, edge == 0 ? 0.7 : 0.15);
        cairo_rectangle(cr, LABELS_WIDTH, y, gtk_widget_get_width(area), 1);
        cairo_fill(cr);

        pango_layout_get_pixel_size(layout, &width, &height);
        rps_use_text_color(cr, plain, 1);
        cairo_move_to(cr, MAX(LABELS_WIDTH - 6 - width, 0), y - height / 2.0);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

static void
draw(GtkDrawingArea *drawing, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
     gpointer data)
{
    GtkWidget *area = GTK_WIDGET(drawing);
    const Trend *trend = data;

    draw_axis(area, cr, trend);
    rps_use_text_color(cr, area, 1);
    for (guint i = 0; i < trend->n_stretches; i++)
        cairo_line_to(cr, get_x(area, trend, i),
                      get_y(area, trend, rps_edge_of(trend->stretches[i].score).value));
    cairo_stroke(cr);

    cairo_set_line_width(cr, 1);
    for (guint i = 0; i < trend->n_stretches; i++) {
        RpsEdge edge = rps_edge_of(trend->stretches[i].score);
        double x = floor(get_x(area, trend, i)) + 0.5;

        rps_trace_error_bar(cr, x, get_y(area, trend, edge.value - edge.error), x,
                            get_y(area, trend, edge.value + edge.error));
        cairo_stroke(cr);
        cairo_arc(cr, x, get_y(area, trend, edge.value), DOT_RADIUS, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static gboolean
show_tooltip(GtkWidget *area, int x, G_GNUC_UNUSED int y, G_GNUC_UNUSED gboolean by_keyboard,
             GtkTooltip *tooltip, const Trend *trend)
{
    g_autofree char *text = rps_text_stretch(find_stretch(area, trend, x));

    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void
open_game(GtkEventController *click, G_GNUC_UNUSED int n_presses, double x, G_GNUC_UNUSED double y,
          const Trend *trend)
{
    GtkWidget *area = gtk_event_controller_get_widget(click);

    gtk_widget_activate_action(area, "study.review", "x", find_stretch(area, trend, x)->last_game);
}

static GtkWidget *
build_area(const RpsInsight *insight)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "has-tooltip", TRUE,
                     "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_autoptr(GString) alternative = g_string_new(NULL);
    Trend *trend = g_new(Trend, 1);
    RpsScore scores[RPS_MAX_STRETCHES];

    trend->n_stretches = insight->n_stretches;
    for (guint i = 0; i < insight->n_stretches; i++) {
        g_autofree char *text = rps_text_stretch(&insight->stretches[i]);
        g_string_append_printf(alternative, "%s%s", i > 0 ? "\n" : "", text);
        trend->stretches[i] = insight->stretches[i];
        scores[i] = insight->stretches[i].score;
    }
    trend->axis = rps_axis_fit(scores, insight->n_stretches);

    gtk_widget_add_css_class(area, "accent");
    gtk_widget_add_css_class(area, "caption");
    gtk_widget_set_cursor_from_name(area, "pointer");
    rps_set_accessible_name(area, alternative->str);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, trend, g_free);
    g_signal_connect(area, "query-tooltip", G_CALLBACK(show_tooltip), trend);
    g_signal_connect(click, "released", G_CALLBACK(open_game), trend);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(click));
    return area;
}

static GtkWidget *
build_day(gint64 time)
{
    g_autofree char *day = rps_text_day(time);

    return rps_paragraph_new(day, "caption");
}

GtkWidget *
rps_trend_chart_new(const RpsInsight *insight)
{
    GtkWidget *chart = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkCenterBox *days = g_object_new(GTK_TYPE_CENTER_BOX, "margin-start", LABELS_WIDTH, NULL);

    /* Like the drawing, in every language. */
    gtk_widget_set_direction(GTK_WIDGET(days), GTK_TEXT_DIR_LTR);
    gtk_center_box_set_start_widget(days, build_day(insight->stretches[0].start_time));
    gtk_center_box_set_end_widget(days,
                                  build_day(insight->stretches[insight->n_stretches - 1].end_time));
    gtk_box_append(GTK_BOX(chart), build_area(insight));
    gtk_box_append(GTK_BOX(chart), GTK_WIDGET(days));
    return chart;
}
