/* How the board is drawn in a window of some size. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    gboolean is_narrow;
    gboolean is_very_narrow;
    gboolean is_short;
    gboolean is_very_short;
    guint zoom; /* 0 for the usual size of text, and more in a large window */
    int max_width;
} RpsFit;

/* Large text makes a window count as smaller. The font's size is in pixels. */
RpsFit rps_fit_for_window(int width, int height, double font_size);
/* Sets the style classes that board.css sizes the board by. */
void rps_fit_style(RpsFit fit, GtkWidget *widget);
