#include "app/widgets/tiles.h"

#define MIN_PER_LINE 3
#define MAX_PER_LINE 5

struct _RpsTiles {
    GtkWidget parent;
};

/* The largest of each measure. */
typedef struct {
    int count;
    int min_width;
    int width;
    int height;
} Sizes;

G_DEFINE_FINAL_TYPE(RpsTiles, rps_tiles, GTK_TYPE_WIDGET)

static Sizes
measure_tiles(GtkWidget *widget)
{
    Sizes sizes = {.width = 1};

    for (GtkWidget *tile = gtk_widget_get_first_child(widget); tile;
         tile = gtk_widget_get_next_sibling(tile)) {
        GtkRequisition minimum, natural;
        if (!gtk_widget_should_layout(tile))
            continue;
        gtk_widget_get_preferred_size(tile, &minimum, &natural);
        sizes = (Sizes){sizes.count + 1, MAX(sizes.min_width, minimum.width),
                        MAX(sizes.width, natural.width), MAX(sizes.height, natural.height)};
    }
    return sizes;
}

static int
count_per_line(Sizes sizes, int width)
{
    return width < 0 ? MAX_PER_LINE : CLAMP(width / sizes.width, MIN_PER_LINE, MAX_PER_LINE);
}

static GtkSizeRequestMode
get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
    Sizes sizes = measure_tiles(widget);
    int per_line = count_per_line(sizes, for_size);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = MIN_PER_LINE * sizes.min_width;
        *natural = MAX_PER_LINE * sizes.width;
    } else {
        *minimum = *natural = (sizes.count + per_line - 1) / per_line * sizes.height;
    }
}

static void
allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height, G_GNUC_UNUSED int baseline)
{
    Sizes sizes = measure_tiles(widget);
    int per_line = count_per_line(sizes, width);
    gboolean right_to_left = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int index = 0;

    for (GtkWidget *tile = gtk_widget_get_first_child(widget); tile;
         tile = gtk_widget_get_next_sibling(tile)) {
        if (!gtk_widget_should_layout(tile))
            continue;
        int column = right_to_left ? per_line - 1 - index % per_line : index % per_line;
        GtkAllocation place = {column * width / per_line, index / per_line * sizes.height,
                               width / per_line, sizes.height};
        gtk_widget_size_allocate(tile, &place, -1);
        index++;
    }
}

static void
dispose(GObject *object)
{
    GtkWidget *tile;

    while ((tile = gtk_widget_get_first_child(GTK_WIDGET(object))))
        gtk_widget_unparent(tile);
    G_OBJECT_CLASS(rps_tiles_parent_class)->dispose(object);
}

static void
rps_tiles_class_init(RpsTilesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_css_name(widget_class, "tiles");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rps_tiles_init(G_GNUC_UNUSED RpsTiles *self)
{
}

void
rps_tiles_append(RpsTiles *self, GtkWidget *tile)
{
    gtk_widget_set_parent(tile, GTK_WIDGET(self));
}
