#include "app/widgets/portrait.h"

#include "app/widgets/utils.h"

struct _RpsPortrait {
    AdwBin parent;
    const char *opponent; /* interned */

    GtkImage *image;
};

enum {
    PROP_OPPONENT = 1,
    PROP_SIZE,
    N_PROPS
};

G_DEFINE_FINAL_TYPE(RpsPortrait, rps_portrait, ADW_TYPE_BIN)

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsPortrait *self = RPS_PORTRAIT(object);

    if (id == PROP_OPPONENT)
        g_value_set_string(value, self->opponent);
    else
        g_value_set_int(value, gtk_image_get_pixel_size(self->image));
}

static void
show_opponent(RpsPortrait *self, const char *id)
{
    g_autofree char *icon =
        id ? g_strconcat("rps-opponent-", rps_opponent_find(id) ? id : rps_bot.id, NULL) : NULL;

    self->opponent = g_intern_string(id);
    rps_image_set_icon(self->image, icon ? icon : "rps-person");
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsPortrait *self = RPS_PORTRAIT(object);

    if (id == PROP_OPPONENT)
        show_opponent(self, g_value_get_string(value));
    else
        gtk_image_set_pixel_size(self->image, g_value_get_int(value));
}

static void
rps_portrait_class_init(RpsPortraitClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    static GParamSpec *properties[N_PROPS];

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    properties[PROP_OPPONENT] = g_param_spec_string("opponent", NULL, NULL, NULL, RPS_PARAM_FLAGS);
    properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, -1, G_MAXINT, -1, RPS_PARAM_FLAGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    gtk_widget_class_set_css_name(widget_class, "portrait");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/portrait.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsPortrait, image);
}

static void
rps_portrait_init(RpsPortrait *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
rps_portrait_set_opponent(RpsPortrait *self, const RpsOpponent *opponent)
{
    g_object_set(self, "opponent", opponent ? opponent->id : NULL, NULL);
}

const char *
rps_portrait_get_seat_id(const RpsSeatSpec *seat)
{
    return seat->opponent && !seat->stands_in ? seat->opponent->id : NULL;
}

void
rps_portrait_set_seat(RpsPortrait *self, const RpsSeatSpec *seat)
{
    g_object_set(self, "opponent", rps_portrait_get_seat_id(seat), NULL);
}
