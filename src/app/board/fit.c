#include "app/board/fit.h"

#include "app/widgets/parts.h"

#define NARROW_BELOW 480
#define SHORT_BELOW 520

/* The board needs this much at its usual size, and a zoom is used once that fits at its scale. */
#define ROOMY_WIDTH 620
#define ROOMY_HEIGHT 620

/* style.css gives each class the same scale. */
static const struct {
    const char *css_class;
    double scale;
} zooms[] = {{NULL, 1}, {"zoom-1", 1.15}, {"zoom-2", 1.35}, {"zoom-3", 1.6}, {"zoom-4", 2.1}};

RpsFit
rps_fit_for_size(int width, int height)
{
    RpsFit fit = {width < NARROW_BELOW, height < SHORT_BELOW};

    for (guint i = 1; i < G_N_ELEMENTS(zooms); i++) {
        if (width >= ROOMY_WIDTH * zooms[i].scale && height >= ROOMY_HEIGHT * zooms[i].scale)
            fit.zoom = i;
    }
    return fit;
}

gboolean
rps_fit_equal(RpsFit first, RpsFit second)
{
    return first.is_narrow == second.is_narrow && first.is_short == second.is_short &&
           first.zoom == second.zoom;
}

double
rps_fit_get_scale(RpsFit fit)
{
    return zooms[fit.zoom].scale;
}

void
rps_fit_style(RpsFit fit, GtkWidget *widget)
{
    rps_set_css_class(widget, "narrow", fit.is_narrow);
    rps_set_css_class(widget, "short", fit.is_short);
    for (guint i = 1; i < G_N_ELEMENTS(zooms); i++)
        rps_set_css_class(widget, zooms[i].css_class, i == fit.zoom);
}
