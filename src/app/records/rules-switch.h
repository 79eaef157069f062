/* A button for each rule set, on the action records.rules. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_RULES_SWITCH (rps_rules_switch_get_type())
G_DECLARE_FINAL_TYPE(RpsRulesSwitch, rps_rules_switch, RPS, RULES_SWITCH, GtkBox)
