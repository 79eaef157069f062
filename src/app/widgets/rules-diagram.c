#include "app/widgets/rules-diagram.h"

#include "app/widgets/parts.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 280
#define NODE_WIDTH 80
#define NODE_HEIGHT 60
#define HAND_SIZE 44
/* Arrows stop this far from the middle of a hand. */
#define CLEARANCE 36
#define HEAD_LENGTH 9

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
                               NODE_HEIGHT / 2.0 + radius * (1 - cos(angle)));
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
draw_arrows(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
            gpointer data)
{
    const RpsRules *rules = data;

    rps_use_text_color(cr, GTK_WIDGET(area), 1);
    for (RpsThrow winner = 0; winner < rules->n_throws; winner++) {
        for (RpsThrow loser = 0; loser < rules->n_throws; loser++) {
            if (rps_throw_against(winner, loser) == RPS_WIN)
                draw_arrow(cr, locate(rules, winner), locate(rules, loser));
        }
    }
}

static GtkWidget *
build_node(RpsThrow throw)
{
    GtkWidget *node = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "width-request", NODE_WIDTH, NULL);
    GtkWidget *name = gtk_label_new(rps_text_throw(throw));

    gtk_widget_add_css_class(name, "caption-heading");
    gtk_box_append(GTK_BOX(node), rps_decoration_new(rps_throw_get_icon(throw), HAND_SIZE));
    gtk_box_append(GTK_BOX(node), name);
    return node;
}

GtkWidget *
rps_rules_diagram_new(const RpsRules *rules)
{
    GtkWidget *diagram = g_object_new(GTK_TYPE_FIXED, "halign", GTK_ALIGN_CENTER, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_IMG, NULL);
    GtkWidget *arrows = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    double height = 0;

    gtk_fixed_put(GTK_FIXED(diagram), arrows, 0, 0);
    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw) {
        graphene_point_t middle = locate(rules, throw);
        gtk_fixed_put(GTK_FIXED(diagram), build_node(throw), round(middle.x - NODE_WIDTH / 2.0),
                      round(middle.y - NODE_HEIGHT / 2.0));
        height = MAX(height, middle.y + NODE_HEIGHT / 2.0);
    }
    gtk_widget_add_css_class(arrows, "accent");
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(arrows), height);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(arrows), draw_arrows, (gpointer)rules, NULL);
    rps_set_accessible_name(diagram, _("An arrow leads from each throw to those that it beats"));
    return diagram;
}
