/* The hands in a ring, with an arrow from each to those that it beats.
 *
 * rules: the rule set's ID. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_RULES_DIAGRAM (rps_rules_diagram_get_type())
G_DECLARE_FINAL_TYPE(RpsRulesDiagram, rps_rules_diagram, RPS, RULES_DIAGRAM, GtkWidget)
