#include "app/widgets/parts.h"

#include "app/widgets/lead-chart.h"
#include "app/widgets/portrait.h"
#include "app/widgets/rules-diagram.h"
#include "app/widgets/scroller.h"
#include "app/widgets/star-row.h"
#include "app/widgets/stars.h"

/* Wrapping labels ask for this much, and so never stretch a dialog across the screen. */
#define NATURAL_LINE_CHARS 40

GtkWidget *
rps_centred_label_new(const char *text, const char *css_class)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "justify", GTK_JUSTIFY_CENTER, "max-width-chars", NATURAL_LINE_CHARS, NULL);

    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *
rps_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);

    gtk_widget_set_tooltip_text(button, name);
    rps_set_accessible_name(button, name);
    return button;
}

GtkWidget *
rps_decoration_new(const char *icon, int size)
{
    return g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", size, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
rps_styled_decoration_new(const char *icon, const char *css_class)
{
    GtkWidget *image = rps_decoration_new(icon, -1);

    gtk_widget_add_css_class(image, css_class);
    return image;
}

void
rps_hand_set_mirrored(RpsHand *self, gboolean mirrored)
{
    g_object_set(self, "mirrored", mirrored, NULL);
}

GtkWidget *
rps_portrait_new(const RpsOpponent *opponent, int size)
{
    return g_object_new(RPS_TYPE_PORTRAIT, "opponent", opponent ? opponent->id : NULL, "size", size,
                        NULL);
}

const char *
rps_portrait_get_icon(const RpsSeatSpec *spec)
{
    const char *id = rps_portrait_get_seat_id(spec);
    g_autofree char *icon = g_strconcat("rps-opponent-", id, NULL);

    return id ? g_intern_string(icon) : "rps-person";
}

GtkWidget *
rps_stars_new(guint stars, int size)
{
    return g_object_new(RPS_TYPE_STAR_ROW, "count", stars, "size", size, NULL);
}

GtkWidget *
rps_lead_chart_new(const RpsTranscript *game)
{
    return g_object_new(RPS_TYPE_LEAD_CHART, "transcript", game, NULL);
}

void
rps_lead_chart_mark(GtkWidget *chart, guint current, GArray *flagged)
{
    g_object_set(chart, "current", current, "marked-rounds", flagged, NULL);
}

GtkWidget *
rps_rules_diagram_new(const RpsRules *rules)
{
    return g_object_new(RPS_TYPE_RULES_DIAGRAM, "rules", rules->id, NULL);
}

GtkWidget *
rps_scroller_new(GtkWidget *content)
{
    return g_object_new(RPS_TYPE_SCROLLER, "content", content, NULL);
}
