#include "app/board/fit.h"

#include "app/widgets/utils.h"

/* GNOME's 11 points, in pixels. The sizes below are for text no larger than this. */
#define USUAL_FONT_SIZE (11 * 96 / 72.0)

#define NARROW_BELOW 470
#define VERY_NARROW_BELOW 320
#define SHORT_BELOW 600
#define VERY_SHORT_BELOW 420
#define MAX_WIDTH 720

/* The board needs this much at its usual size, and a zoom is used once that fits at its scale. */
#define ROOMY_WIDTH 620
#define ROOMY_HEIGHT 640

/* board.css gives each class the same scale. */
static const struct {
    const char *css_class;
    double scale;
} zooms[] = {{NULL, 1}, {"zoom-1", 1.15}, {"zoom-2", 1.35}, {"zoom-3", 1.6}, {"zoom-4", 2.1}};

RpsFit
rps_fit_for_window(int width, int height, double font_size)
{
    double text_scale = MAX(1, font_size / USUAL_FONT_SIZE);
    double across = width / text_scale;
    double down = height / text_scale;
    RpsFit fit = {across < NARROW_BELOW, across < VERY_NARROW_BELOW, down < SHORT_BELOW,
                  down < VERY_SHORT_BELOW};

    for (guint i = 1; i < G_N_ELEMENTS(zooms); i++) {
        if (across >= ROOMY_WIDTH * zooms[i].scale && down >= ROOMY_HEIGHT * zooms[i].scale)
            fit.zoom = i;
    }
    fit.max_width = MAX_WIDTH * text_scale * zooms[fit.zoom].scale;
    return fit;
}

void
rps_fit_style(RpsFit fit, GtkWidget *widget)
{
    rps_set_css_class(widget, "narrow", fit.is_narrow);
    rps_set_css_class(widget, "very-narrow", fit.is_very_narrow);
    rps_set_css_class(widget, "short", fit.is_short);
    for (guint i = 1; i < G_N_ELEMENTS(zooms); i++)
        rps_set_css_class(widget, zooms[i].css_class, i == fit.zoom);
}
