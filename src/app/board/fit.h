/* How the board is drawn in a window of some size. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    gboolean is_narrow;
    gboolean is_short;
    guint zoom; /* 0 for the usual size of text, and more in a large window */
} RpsFit;

RpsFit rps_fit_for_size(int width, int height);
gboolean rps_fit_equal(RpsFit first, RpsFit second);
/* How much larger than usual everything is drawn. */
double rps_fit_get_scale(RpsFit fit);
/* Sets the style classes that style.css sizes the board by. */
void rps_fit_style(RpsFit fit, GtkWidget *widget);
