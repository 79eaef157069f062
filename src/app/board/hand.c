#include "app/board/hand.h"

/* Artwork is rendered in steps of this many pixels, so that resizing seldom renders it again. */
#define SIZE_STEP 16

#define SWING_MS 280
#define SWING_DEGREES 28
#define SWING_REACH 0.12

struct _RpsHand {
    GtkWidget parent;
    const char *icon; /* interned */
    gboolean mirrored;
    AdwAnimation *swing;

    GdkPaintable *artwork;
    int artwork_pixels;
};

G_DEFINE_FINAL_TYPE(RpsHand, rps_hand, GTK_TYPE_WIDGET)

static GdkPaintable *
get_artwork(RpsHand *self, int size)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int pixels =
        (size + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP * gtk_widget_get_scale_factor(widget);

    if (!self->artwork || pixels != self->artwork_pixels) {
        GtkIconTheme *theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(widget));
        g_clear_object(&self->artwork);
        self->artwork = GDK_PAINTABLE(
            gtk_icon_theme_lookup_icon(theme, self->icon, NULL, pixels, 1, GTK_TEXT_DIR_LTR, 0));
        self->artwork_pixels = pixels;
    }
    return self->artwork;
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RpsHand *self = RPS_HAND(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    int size = MIN(width, height);
    double raised = adw_animation_get_value(self->swing);
    gboolean right_to_left = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

    if (!self->icon || size <= 0)
        return;

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(width / 2.0, height / 2.0));
    gtk_snapshot_scale(snapshot, self->mirrored != right_to_left ? -1 : 1, 1);
    /* The hand turns about its wrist. */
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(-size * (0.5 + SWING_REACH * raised), 0));
    gtk_snapshot_rotate(snapshot, -SWING_DEGREES * raised);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, -size / 2.0));
    gdk_paintable_snapshot(get_artwork(self, size), snapshot, size, size);
}

static void
dispose(GObject *object)
{
    g_clear_object(&RPS_HAND(object)->swing);
    g_clear_object(&RPS_HAND(object)->artwork);
    G_OBJECT_CLASS(rps_hand_parent_class)->dispose(object);
}

static void
rps_hand_class_init(RpsHandClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "hand");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
on_swing(G_GNUC_UNUSED double raised, gpointer hand)
{
    gtk_widget_queue_draw(hand);
}

static void
rps_hand_init(RpsHand *self)
{
    self->swing = adw_timed_animation_new(GTK_WIDGET(self), 1, 0, SWING_MS,
                                          adw_callback_animation_target_new(on_swing, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->swing), ADW_EASE_OUT_BACK);
    adw_animation_skip(self->swing);
}

void
rps_hand_set_icon(RpsHand *self, const char *icon)
{
    if (self->icon == g_intern_string(icon))
        return;
    self->icon = g_intern_string(icon);
    g_clear_object(&self->artwork);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
rps_hand_set_mirrored(RpsHand *self, gboolean mirrored)
{
    self->mirrored = mirrored;
}

void
rps_hand_animate(RpsHand *self)
{
    adw_animation_play(self->swing);
}
