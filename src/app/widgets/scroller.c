#include "app/widgets/scroller.h"

#include "app/widgets/utils.h"

#define REVEAL_MARGIN 12

struct _RpsScroller {
    GtkWidget parent;
    GtkWidget *window;
    GtkViewport *viewport;
};

G_DEFINE_FINAL_TYPE(RpsScroller, rps_scroller, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
get_request_mode(G_GNUC_UNUSED GtkWidget *scroller)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* In GTK 4.8, propagate-natural-height takes no account of text that wraps. */
static void
measure(GtkWidget *scroller, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
    RpsScroller *self = RPS_SCROLLER(scroller);
    int width = orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1;
    GtkWidget *content = gtk_viewport_get_child(self->viewport);
    int least_width = 0;

    gtk_widget_measure(self->window, orientation, -1, minimum, natural, NULL, NULL);
    if (!content)
        return;
    gtk_widget_measure(content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure(content, orientation, width < 0 ? -1 : MAX(width, least_width), NULL,
                       natural, NULL, NULL);
    *natural = MAX(*minimum, *natural);
}

static void
allocate(GtkWidget *scroller, int width, int height, int baseline)
{
    gtk_widget_allocate(RPS_SCROLLER(scroller)->window, width, height, baseline, NULL);
}

static void
get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_object(value, gtk_viewport_get_child(RPS_SCROLLER(object)->viewport));
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
             G_GNUC_UNUSED GParamSpec *spec)
{
    gtk_viewport_set_child(RPS_SCROLLER(object)->viewport, g_value_get_object(value));
}

static void
dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), RPS_TYPE_SCROLLER);
    G_OBJECT_CLASS(rps_scroller_parent_class)->dispose(object);
}

static void
rps_scroller_class_init(RpsScrollerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, RPS_PARAM_FLAGS));

    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/scroller.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsScroller, window);
    gtk_widget_class_bind_template_child(widget_class, RpsScroller, viewport);
}

static void
rps_scroller_init(RpsScroller *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static gboolean
reveal_once_laid_out(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                     G_GNUC_UNUSED gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    GtkWidget *content = viewport ? gtk_viewport_get_child(GTK_VIEWPORT(viewport)) : NULL;
    graphene_rect_t bounds;

    if (!content || !gtk_widget_get_mapped(widget) ||
        !gtk_widget_compute_bounds(widget, content, &bounds))
        return G_SOURCE_REMOVE;
    if (bounds.size.height == 0)
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y,
                              bounds.origin.y + bounds.size.height + REVEAL_MARGIN);
    return G_SOURCE_REMOVE;
}

void
rps_scroller_reveal(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, reveal_once_laid_out, NULL, NULL);
}
