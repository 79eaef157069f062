/* As tall as its content where there is room, and scrolling where there is not.
 *
 * content: the widget that scrolls. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_SCROLLER (rps_scroller_get_type())
G_DECLARE_FINAL_TYPE(RpsScroller, rps_scroller, RPS, SCROLLER, GtkWidget)

/* Scrolls to any widget inside a scroller, once it has been laid out. */
void rps_scroller_reveal(GtkWidget *widget);
