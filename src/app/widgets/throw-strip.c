#include "app/widgets/throw-strip.h"

#include "app/widgets/portrait.h"
#include "app/widgets/round-column.h"
#include "app/widgets/utils.h"

/* As in the template. A whole game of Rounds fits, and a longer one costs no more to draw. */
#define N_COLUMNS RPS_MAX_ROUNDS

struct _RpsThrowStrip {
    GtkBox parent;
    RpsTranscript *transcript;
    guint current;
    GArray *marked_rounds;
    const char *mark_label; /* interned */
    gboolean numbered;

    RpsPortrait *player;
    RpsPortrait *opponent;
    GtkWidget *columns;
};

enum {
    PROP_TRANSCRIPT = 1,
    PROP_PLAYER,
    PROP_OPPONENT,
    PROP_CURRENT,
    PROP_MARKED_ROUNDS,
    PROP_MARK_LABEL,
    PROP_NUMBERED,
    N_PROPS
};

G_DEFINE_FINAL_TYPE(RpsThrowStrip, rps_throw_strip, GTK_TYPE_BOX)

static int
compare_numbers(gconstpointer first, gconstpointer second)
{
    return (int)(*(const guint *)first - *(const guint *)second);
}

static gboolean
is_marked(const RpsThrowStrip *self, guint number)
{
    return self->marked_rounds &&
           g_array_binary_search(self->marked_rounds, &number, compare_numbers, NULL);
}

static void
update(RpsThrowStrip *self)
{
    guint played = rps_transcript_get_rounds(self->transcript).length;
    guint limit = self->current ? played : rps_transcript_get_round_limit(self->transcript);
    guint last = self->current ? MIN(self->current + N_COLUMNS / 2, played) : played;
    guint number = MAX(last, N_COLUMNS) - N_COLUMNS + 1;

    for (GtkWidget *child = gtk_widget_get_first_child(self->columns); child;
         child = gtk_widget_get_next_sibling(child), number++) {
        RpsRoundColumn *column = RPS_ROUND_COLUMN(child);
        gboolean marked = is_marked(self, number);

        rps_round_column_show(column, self->transcript, number, marked ? self->mark_label : NULL);
        rps_round_column_set_numbered(column, self->numbered);
        rps_set_css_class(child, "marked", marked);
        rps_set_css_class(child, "current", number == self->current);
        gtk_widget_set_visible(child, limit == 0 || number <= limit);
    }
}

static void
on_released(RpsThrowStrip *self, G_GNUC_UNUSED int n_presses, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *column = picked ? gtk_widget_get_ancestor(picked, RPS_TYPE_ROUND_COLUMN) : NULL;

    if (column && self->current)
        g_object_set(self, "current", rps_round_column_get_number(RPS_ROUND_COLUMN(column)), NULL);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsThrowStrip *self = RPS_THROW_STRIP(object);

    if (id == PROP_TRANSCRIPT)
        g_value_set_boxed(value, self->transcript);
    else if (id == PROP_CURRENT)
        g_value_set_uint(value, self->current);
    else if (id == PROP_MARKED_ROUNDS)
        g_value_set_boxed(value, self->marked_rounds);
    else if (id == PROP_MARK_LABEL)
        g_value_set_string(value, self->mark_label);
    else if (id == PROP_NUMBERED)
        g_value_set_boolean(value, self->numbered);
    else
        g_object_get_property(G_OBJECT(id == PROP_PLAYER ? self->player : self->opponent),
                              "opponent", value);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsThrowStrip *self = RPS_THROW_STRIP(object);

    if (id == PROP_TRANSCRIPT)
        rps_replace_boxed(&self->transcript, value);
    else if (id == PROP_CURRENT)
        self->current = g_value_get_uint(value);
    else if (id == PROP_MARKED_ROUNDS)
        rps_replace_boxed(&self->marked_rounds, value);
    else if (id == PROP_MARK_LABEL)
        self->mark_label = g_intern_string(g_value_get_string(value));
    else if (id == PROP_NUMBERED)
        self->numbered = g_value_get_boolean(value);
    else
        g_object_set_property(G_OBJECT(id == PROP_PLAYER ? self->player : self->opponent),
                              "opponent", value);
}

/* Properties that are set together are drawn once. */
static void
dispatch_properties_changed(GObject *object, guint n_specs, GParamSpec **specs)
{
    RpsThrowStrip *self = RPS_THROW_STRIP(object);

    if (self->transcript)
        update(self);
    G_OBJECT_CLASS(rps_throw_strip_parent_class)
        ->dispatch_properties_changed(object, n_specs, specs);
}

static void
dispose(GObject *object)
{
    g_clear_pointer(&RPS_THROW_STRIP(object)->transcript, rps_transcript_unref);
    g_clear_pointer(&RPS_THROW_STRIP(object)->marked_rounds, g_array_unref);
    G_OBJECT_CLASS(rps_throw_strip_parent_class)->dispose(object);
}

static void
rps_throw_strip_class_init(RpsThrowStripClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    static GParamSpec *properties[N_PROPS];

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispatch_properties_changed = dispatch_properties_changed;
    object_class->dispose = dispose;
    properties[PROP_TRANSCRIPT] =
        g_param_spec_boxed("transcript", NULL, NULL, RPS_TYPE_TRANSCRIPT, RPS_PARAM_FLAGS);
    properties[PROP_PLAYER] = g_param_spec_string("player", NULL, NULL, NULL, RPS_PARAM_FLAGS);
    properties[PROP_OPPONENT] = g_param_spec_string("opponent", NULL, NULL, NULL, RPS_PARAM_FLAGS);
    properties[PROP_CURRENT] =
        g_param_spec_uint("current", NULL, NULL, 0, G_MAXINT, 0, RPS_PARAM_FLAGS);
    properties[PROP_MARKED_ROUNDS] =
        g_param_spec_boxed("marked-rounds", NULL, NULL, G_TYPE_ARRAY, RPS_PARAM_FLAGS);
    properties[PROP_MARK_LABEL] =
        g_param_spec_string("mark-label", NULL, NULL, NULL, RPS_PARAM_FLAGS);
    properties[PROP_NUMBERED] =
        g_param_spec_boolean("numbered", NULL, NULL, FALSE, RPS_PARAM_FLAGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    g_type_ensure(RPS_TYPE_PORTRAIT);
    g_type_ensure(RPS_TYPE_ROUND_COLUMN);
    gtk_widget_class_set_css_name(widget_class, "throwstrip");
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/throw-strip.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsThrowStrip, player);
    gtk_widget_class_bind_template_child(widget_class, RpsThrowStrip, opponent);
    gtk_widget_class_bind_template_child(widget_class, RpsThrowStrip, columns);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
}

static void
rps_throw_strip_init(RpsThrowStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
