/* Equal tiles, as many to a line as fit. Unlike GtkFlowBox it leaves the keyboard to its children,
 * so that radio buttons work in it. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_TILES (rps_tiles_get_type())
G_DECLARE_FINAL_TYPE(RpsTiles, rps_tiles, RPS, TILES, GtkWidget)

void rps_tiles_append(RpsTiles *self, GtkWidget *tile);
