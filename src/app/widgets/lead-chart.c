#include "app/widgets/lead-chart.h"

#include "app/widgets/utils.h"
#include "core/game/lead.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define DOT_RADIUS 3
#define CURSOR_RADIUS 5
#define MARK_RADIUS 4
/* With more rounds than this, dots would run together. */
#define MAX_DOTS 30

struct _RpsLeadChart {
    GtkBox parent;
    RpsTranscript *transcript;
    RpsLead *lead; /* NULL without a round */
    guint current;
    GArray *marked_rounds;

    GtkLabel *player;
    GtkDrawingArea *area;
    GtkLabel *computer;
};

typedef struct {
    const RpsLead *lead;
    int width;
    int height;
} Plot;

enum {
    PROP_TRANSCRIPT = 1,
    PROP_CURRENT,
    PROP_MARKED_ROUNDS,
    N_PROPS
};

G_DEFINE_FINAL_TYPE(RpsLeadChart, rps_lead_chart, GTK_TYPE_BOX)

static double
get_x(const Plot *plot, guint round)
{
    return CURSOR_RADIUS +
           (plot->width - 2.0 * CURSOR_RADIUS) * round / (plot->lead->after->len - 1);
}

static double
get_y(const Plot *plot, int lead)
{
    int top = MAX(plot->lead->highest, 1);
    int bottom = MIN(plot->lead->lowest, -1);

    return CURSOR_RADIUS + (plot->height - 2.0 * CURSOR_RADIUS) * (top - lead) / (top - bottom);
}

static double
get_y_after(const Plot *plot, guint round)
{
    return get_y(plot, g_array_index(plot->lead->after, int, round));
}

static void
trace(cairo_t *cr, const Plot *plot)
{
    guint last = plot->lead->after->len - 1;
    /* A point for each pixel is enough, however long the game. */
    guint stride = 1 + last / MAX(plot->width, 1);

    for (guint round = 0; round < last; round += stride)
        cairo_line_to(cr, get_x(plot, round), get_y_after(plot, round));
    cairo_line_to(cr, get_x(plot, last), get_y_after(plot, last));
}

/* Diamonds below the plot, as many as fit side by side. */
static void
draw_marks(cairo_t *cr, const Plot *plot, const GArray *marked)
{
    double free_from = 0;

    for (guint i = 0; i < marked->len; i++) {
        double x = get_x(plot, g_array_index(marked, guint, i));
        if (x - MARK_RADIUS < free_from)
            continue;
        cairo_move_to(cr, x, plot->height);
        cairo_rel_line_to(cr, MARK_RADIUS, MARK_RADIUS);
        cairo_rel_line_to(cr, -MARK_RADIUS, MARK_RADIUS);
        cairo_rel_line_to(cr, -MARK_RADIUS, -MARK_RADIUS);
        cairo_fill(cr);
        free_from = x + MARK_RADIUS;
    }
}

static void
draw_cursor(cairo_t *cr, const Plot *plot, guint round)
{
    cairo_rectangle(cr, floor(get_x(plot, round)), 0, 1, plot->height);
    cairo_fill(cr);
    cairo_arc(cr, get_x(plot, round), get_y_after(plot, round), CURSOR_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const RpsLeadChart *self = data;
    GtkWidget *widget = GTK_WIDGET(area);
    Plot plot = {self->lead, width, height - (self->marked_rounds ? 2 * MARK_RADIUS : 0)};

    if (!self->lead)
        return;
    guint last = self->lead->after->len - 1;

    /* Time runs as the text does, like a slider or the strip of throws. */
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
        cairo_translate(cr, width, 0);
        cairo_scale(cr, -1, 1);
    }
    rps_use_text_color(cr, gtk_widget_get_parent(widget), 0.5);
    cairo_rectangle(cr, 0, floor(get_y(&plot, 0)), width, 1);
    cairo_fill(cr);

    rps_use_text_color(cr, widget, 0.2);
    trace(cr, &plot);
    cairo_line_to(cr, get_x(&plot, last), get_y(&plot, 0));
    cairo_fill(cr);

    rps_use_text_color(cr, widget, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace(cr, &plot);
    cairo_stroke(cr);

    for (guint round = 1; last <= MAX_DOTS && round <= last; round++) {
        cairo_arc(cr, get_x(&plot, round), get_y_after(&plot, round), DOT_RADIUS, 0, 2 * G_PI);
        cairo_fill(cr);
    }

    rps_use_text_color(cr, gtk_widget_get_parent(widget), 1);
    if (self->marked_rounds)
        draw_marks(cr, &plot, self->marked_rounds);
    if (self->current > 0 && self->current <= last)
        draw_cursor(cr, &plot, self->current);
}

static void
show_caption(GtkLabel *label, const char *name, int best_lead)
{
    /* Translators: marks one side of the chart with a name and that side's largest lead. */
    g_autofree char *text = g_strdup_printf(_("%s +%d"), name, best_lead);

    gtk_label_set_label(label, best_lead > 0 ? text : name);
}

static void
set_transcript(RpsLeadChart *self, const GValue *value)
{
    const RpsTranscript *game = g_value_get_boxed(value);

    rps_replace_boxed(&self->transcript, value);
    g_clear_pointer(&self->lead, rps_lead_free);
    if (!game || rps_transcript_get_rounds(game).length == 0)
        return;

    g_autofree char *description = rps_text_lead(game);
    self->lead = rps_lead_trace(rps_transcript_get_rounds(game));
    show_caption(self->player, rps_transcript_get_name(game, RPS_PLAYER), self->lead->highest);
    show_caption(self->computer, rps_transcript_get_name(game, RPS_COMPUTER), -self->lead->lowest);
    rps_set_accessible_name(GTK_WIDGET(self->area), description);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsLeadChart *self = RPS_LEAD_CHART(object);

    if (id == PROP_TRANSCRIPT)
        g_value_set_boxed(value, self->transcript);
    else if (id == PROP_CURRENT)
        g_value_set_uint(value, self->current);
    else
        g_value_set_boxed(value, self->marked_rounds);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsLeadChart *self = RPS_LEAD_CHART(object);

    if (id == PROP_TRANSCRIPT)
        set_transcript(self, value);
    else if (id == PROP_CURRENT)
        self->current = g_value_get_uint(value);
    else
        rps_replace_boxed(&self->marked_rounds, value);
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void
finalize(GObject *object)
{
    RpsLeadChart *self = RPS_LEAD_CHART(object);

    g_clear_pointer(&self->transcript, rps_transcript_unref);
    g_clear_pointer(&self->lead, rps_lead_free);
    g_clear_pointer(&self->marked_rounds, g_array_unref);
    G_OBJECT_CLASS(rps_lead_chart_parent_class)->finalize(object);
}

static void
rps_lead_chart_class_init(RpsLeadChartClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    static GParamSpec *properties[N_PROPS];

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    properties[PROP_TRANSCRIPT] =
        g_param_spec_boxed("transcript", NULL, NULL, RPS_TYPE_TRANSCRIPT, RPS_PARAM_FLAGS);
    properties[PROP_CURRENT] =
        g_param_spec_uint("current", NULL, NULL, 0, G_MAXINT, 0, RPS_PARAM_FLAGS);
    properties[PROP_MARKED_ROUNDS] =
        g_param_spec_boxed("marked-rounds", NULL, NULL, G_TYPE_ARRAY, RPS_PARAM_FLAGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/lead-chart.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsLeadChart, player);
    gtk_widget_class_bind_template_child(widget_class, RpsLeadChart, area);
    gtk_widget_class_bind_template_child(widget_class, RpsLeadChart, computer);
}

static void
rps_lead_chart_init(RpsLeadChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
}
