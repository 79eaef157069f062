/* Radio buttons, drawn side by side as one control. The property "selected" counts from 0. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_SEGMENTS (rps_segments_get_type())
G_DECLARE_FINAL_TYPE(RpsSegments, rps_segments, RPS, SEGMENTS, GtkBox)

void rps_segments_append(RpsSegments *self, const char *label);
guint rps_segments_get_selected(RpsSegments *self);
