/* A chart of the lead over the rounds. The player is above the line and the computer below.
 *
 * transcript: the game.
 * current: the round to point at, or 0 for none. Rounds count from 1.
 * marked-rounds: a sorted GArray of guint, or NULL. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_LEAD_CHART (rps_lead_chart_get_type())
G_DECLARE_FINAL_TYPE(RpsLeadChart, rps_lead_chart, RPS, LEAD_CHART, GtkBox)
