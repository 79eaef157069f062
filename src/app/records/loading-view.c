#include "app/records/loading-view.h"

#include "app/records/loader.h"
#include "app/records/record-row.h"

#include <glib/gi18n.h>

#define REFRESH_MS 150

struct _RpsLoadingView {
    AdwBin parent;
    RpsLoader *loader;
    guint timer;

    GtkWidget *status;
    RpsRecordRow *message;
    GtkProgressBar *progress;
    GtkWidget *restart;
    AdwBin *content;
};

G_DEFINE_FINAL_TYPE(RpsLoadingView, rps_loading_view, ADW_TYPE_BIN)

enum {
    PROP_LOADER = 1,
    PROP_CONTENT
};

static gboolean
show_progress(gpointer data)
{
    RpsLoadingView *self = data;
    double fraction = rps_loader_get_fraction(self->loader);

    gtk_progress_bar_set_fraction(self->progress, fraction);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), fraction > 0);
    return G_SOURCE_CONTINUE;
}

static void
update(RpsLoadingView *self)
{
    const GError *error = rps_loader_get_error(self->loader);
    gboolean is_cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    gboolean has_result = rps_loader_get_result(self->loader) != NULL;

    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->message),
                                  is_cancelled ? _("The analysis was canceled.")
                                  : error      ? error->message
                                               : _("Analyzing your throws…"));
    rps_record_row_offer_repair(self->message, error);
    gtk_widget_set_visible(self->restart, is_cancelled);
    gtk_widget_set_visible(self->status, !has_result);
    gtk_widget_set_visible(GTK_WIDGET(self->content), has_result);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (rps_loader_is_running(self->loader))
        self->timer = g_timeout_add(REFRESH_MS, show_progress, self);
}

static void
cancel(RpsLoadingView *self)
{
    rps_loader_cancel(self->loader);
    gtk_widget_grab_focus(self->restart);
}

static void
restart(RpsLoadingView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->message));
    rps_loader_restart(self->loader);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsLoadingView *self = RPS_LOADING_VIEW(object);

    if (id == PROP_CONTENT) {
        adw_bin_set_child(self->content, g_value_get_object(value));
    } else {
        g_set_object(&self->loader, g_value_get_object(value));
        g_signal_connect_object(self->loader, "changed", G_CALLBACK(update), self,
                                G_CONNECT_SWAPPED);
    }
}

static void
dispose(GObject *object)
{
    RpsLoadingView *self = RPS_LOADING_VIEW(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->loader);
    G_OBJECT_CLASS(rps_loading_view_parent_class)->dispose(object);
}

static void
rps_loading_view_class_init(RpsLoadingViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, PROP_LOADER,
        g_param_spec_object("loader", NULL, NULL, RPS_TYPE_LOADER, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_CONTENT,
        g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/loading-view.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsLoadingView, status);
    gtk_widget_class_bind_template_child(widget_class, RpsLoadingView, message);
    gtk_widget_class_bind_template_child(widget_class, RpsLoadingView, progress);
    gtk_widget_class_bind_template_child(widget_class, RpsLoadingView, restart);
    gtk_widget_class_bind_template_child(widget_class, RpsLoadingView, content);
    gtk_widget_class_bind_template_callback(widget_class, cancel);
    gtk_widget_class_bind_template_callback(widget_class, restart);
}

static void
rps_loading_view_init(RpsLoadingView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
