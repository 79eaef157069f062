#include "app/widgets/rules-diagram.h"

#include "app/widgets/hand.h"
#include "app/widgets/utils.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 280
/* From the top of a hand to the middle of it and its name. */
#define NODE_RADIUS 30
#define HAND_SIZE 44
#define LINE_HEIGHT 1.4
/* Arrows stop this far from the middle of a hand. */
#define CLEARANCE 36
#define HEAD_LENGTH 9

struct _RpsRulesDiagram {
    GtkWidget parent;
    const RpsRules *rules;
};

G_DEFINE_FINAL_TYPE(RpsRulesDiagram, rps_rules_diagram, GTK_TYPE_WIDGET)

static double
get_radius(const RpsRules *rules)
{
    return 45 + 11 * rules->n_throws;
}

/* Clockwise from the top, each throw beating the next. */
static graphene_point_t
locate(const RpsRules *rules, RpsThrow throw)
{
    double angle = 2 * G_PI * rps_rules_count_steps(rules, throw, RPS_ROCK) / rules->n_throws;
    double radius = get_radius(rules);

    return GRAPHENE_POINT_INIT(WIDTH / 2.0 + radius * sin(angle),
                               NODE_RADIUS + radius * (1 - cos(angle)));
}

static void
draw_arrow(cairo_t *cr, graphene_point_t from, graphene_point_t to)
{
    double tip = graphene_point_distance(&from, &to, NULL, NULL) - CLEARANCE;

    cairo_save(cr);
    cairo_translate(cr, from.x, from.y);
    cairo_rotate(cr, atan2f(to.y - from.y, to.x - from.x));
    cairo_move_to(cr, CLEARANCE, 0);
    cairo_line_to(cr, tip - HEAD_LENGTH, 0);
    cairo_stroke(cr);
    cairo_move_to(cr, tip, 0);
    cairo_rel_line_to(cr, -HEAD_LENGTH, HEAD_LENGTH / 2.0);
    cairo_rel_line_to(cr, 0, -HEAD_LENGTH);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void
draw_throw(GtkWidget *widget, GtkSnapshot *snapshot, cairo_t *cr, RpsThrow throw)
{
    graphene_point_t middle = locate(RPS_RULES_DIAGRAM(widget)->rules, throw);
    graphene_point_t corner = {roundf(middle.x - HAND_SIZE / 2.0F), roundf(middle.y - NODE_RADIUS)};
    g_autoptr(GdkPaintable) hand = rps_load_artwork(widget, rps_throw_get_icon(throw), HAND_SIZE);
    g_autoptr(PangoLayout) name = gtk_widget_create_pango_layout(widget, rps_text_throw(throw));
    int width;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &corner);
    gdk_paintable_snapshot(hand, snapshot, HAND_SIZE, HAND_SIZE);
    gtk_snapshot_restore(snapshot);

    pango_layout_get_pixel_size(name, &width, NULL);
    cairo_move_to(cr, round(middle.x - width / 2.0), corner.y + HAND_SIZE);
    rps_use_text_color(cr, gtk_widget_get_parent(widget), 1);
    pango_cairo_show_layout(cr, name);
    cairo_new_path(cr);
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const RpsRules *rules = RPS_RULES_DIAGRAM(widget)->rules;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, WIDTH, gtk_widget_get_height(widget)));

    for (RpsThrow winner = 0; winner < rules->n_throws; winner++) {
        draw_throw(widget, snapshot, cr, winner);
        rps_use_text_color(cr, widget, 1);
        for (RpsThrow loser = 0; loser < rules->n_throws; loser++) {
            if (rps_throw_against(winner, loser) == RPS_WIN)
                draw_arrow(cr, locate(rules, winner), locate(rules, loser));
        }
    }
    cairo_destroy(cr);
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size, int *minimum,
        int *natural, G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
    const RpsRules *rules = RPS_RULES_DIAGRAM(widget)->rules;
    double lowest = locate(rules, rps_rules_advance(rules, RPS_ROCK, rules->n_throws / 2)).y;
    int height = lowest - NODE_RADIUS + HAND_SIZE + LINE_HEIGHT * rps_get_font_size(widget);

    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? WIDTH : height;
}

static void
get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_string(value, RPS_RULES_DIAGRAM(object)->rules->id);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
             G_GNUC_UNUSED GParamSpec *spec)
{
    const RpsRules *rules = rps_rules_find(g_value_get_string(value));

    g_return_if_fail(rules);
    RPS_RULES_DIAGRAM(object)->rules = rules;
    gtk_widget_queue_resize(GTK_WIDGET(object));
}

static void
rps_rules_diagram_class_init(RpsRulesDiagramClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_string("rules", NULL, NULL, RPS_CLASSIC->id, RPS_PARAM_FLAGS));

    widget_class->measure = measure;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget_class, "rulesdiagram");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_rules_diagram_init(RpsRulesDiagram *self)
{
    self->rules = RPS_CLASSIC;
    gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    rps_set_accessible_name(GTK_WIDGET(self),
                            _("An arrow leads from each throw to those that it beats"));
}
