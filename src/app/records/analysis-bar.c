#include "app/records/analysis-bar.h"

#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define REFRESH_MS 150

typedef struct {
    RpsJob *const *slot;
    guint timer;
    GtkWidget *widget;
    GtkProgressBar *progress;
    GtkButton *button;
} Bar;

static void
free_bar(Bar *bar)
{
    g_clear_handle_id(&bar->timer, g_source_remove);
    g_free(bar);
}

GtkWidget *
rps_analysis_bar_new(RpsJob *const *slot)
{
    Bar *bar = g_new(Bar, 1);

    *bar = (Bar){
        slot,
        .widget = g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL),
        .progress =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
        .button = g_object_new(GTK_TYPE_BUTTON, "use-underline", TRUE, NULL),
    };
    rps_set_accessible_name(GTK_WIDGET(bar->progress), _("Analyzing your throws…"));
    gtk_widget_add_css_class(bar->widget, "bar");
    gtk_widget_add_css_class(bar->widget, "analysis");
    gtk_box_append(GTK_BOX(bar->widget), GTK_WIDGET(bar->progress));
    gtk_box_append(GTK_BOX(bar->widget), GTK_WIDGET(bar->button));
    g_object_set_data(G_OBJECT(bar->widget), "bar", bar);
    g_signal_connect_swapped(bar->widget, "destroy", G_CALLBACK(free_bar), bar);
    return bar->widget;
}

static gboolean
refresh(gpointer data)
{
    Bar *bar = data;

    gtk_widget_set_visible(bar->widget, *bar->slot != NULL);
    if (!*bar->slot) {
        bar->timer = 0;
        return G_SOURCE_REMOVE;
    }
    gtk_progress_bar_set_fraction(bar->progress, rps_job_get_fraction(*bar->slot));
    return G_SOURCE_CONTINUE;
}

static Bar *
reset(GtkWidget *widget, const char *label, const char *action)
{
    Bar *bar = g_object_get_data(G_OBJECT(widget), "bar");

    g_clear_handle_id(&bar->timer, g_source_remove);
    gtk_progress_bar_set_fraction(bar->progress, 0);
    g_object_set(bar->button, "label", label, "action-name", action, NULL);
    return bar;
}

void
rps_analysis_bar_follow(GtkWidget *widget)
{
    Bar *bar = reset(widget, _("_Cancel"), "study.cancel");

    bar->timer = g_timeout_add(REFRESH_MS, refresh, bar);
}

void
rps_analysis_bar_offer_restart(GtkWidget *widget)
{
    reset(widget, _("_Start Again"), "study.analyse");
}
