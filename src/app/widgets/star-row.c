#include "app/widgets/star-row.h"

#include "app/widgets/utils.h"
#include "text/rival-text.h"

#define USUAL_SIZE 16

struct _RpsStarRow {
    GtkBox parent;
    guint count;
    int size;
};

enum {
    PROP_COUNT = 1,
    PROP_SIZE,
    N_PROPS
};

G_DEFINE_FINAL_TYPE(RpsStarRow, rps_star_row, GTK_TYPE_BOX)

static void
update(RpsStarRow *self)
{
    g_autofree char *name = rps_text_stars(self->count);
    GtkWidget *star = gtk_widget_get_first_child(GTK_WIDGET(self));

    for (guint i = 0; star; i++, star = gtk_widget_get_next_sibling(star))
        g_object_set(star, "icon-name", i < self->count ? "rps-star" : "rps-star-missing",
                     "pixel-size", self->size, NULL);
    gtk_box_set_spacing(GTK_BOX(self), self->size / 8);
    rps_set_accessible_name(GTK_WIDGET(self), name);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsStarRow *self = RPS_STAR_ROW(object);

    if (id == PROP_COUNT)
        g_value_set_uint(value, self->count);
    else
        g_value_set_int(value, self->size);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsStarRow *self = RPS_STAR_ROW(object);

    if (id == PROP_COUNT)
        self->count = g_value_get_uint(value);
    else
        self->size = g_value_get_int(value);
    update(self);
}

static void
rps_star_row_class_init(RpsStarRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    static GParamSpec *properties[N_PROPS];

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    properties[PROP_COUNT] =
        g_param_spec_uint("count", NULL, NULL, 0, RPS_MAX_STARS, 0, RPS_PARAM_FLAGS);
    properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, 1, G_MAXINT, USUAL_SIZE,
                                             RPS_PARAM_FLAGS | G_PARAM_CONSTRUCT);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/star-row.ui");
}

static void
rps_star_row_init(RpsStarRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
