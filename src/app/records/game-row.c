#include "app/records/game-row.h"

#include "app/widgets/portrait.h"
#include "app/widgets/utils.h"
#include "core/study/game-list.h"
#include "text/game-text.h"
#include "text/records-text.h"
#include "text/rival-text.h"

#include <glib/gi18n.h>

struct _RpsGameRow {
    GtkBox parent;
    char *spoken;

    RpsPortrait *portrait;
    GtkLabel *opponent;
    GtkLabel *ending;
    GtkLabel *details;
    GtkLabel *score;
};

G_DEFINE_FINAL_TYPE(RpsGameRow, rps_game_row, GTK_TYPE_BOX)

enum {
    PROP_ITEM = 1
};

/* It is the list's own row that takes the focus, and GTK 4.8 offers no way to name that. */
static void
name_parent(RpsGameRow *self)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));

    if (parent && self->spoken)
        rps_set_accessible_name(parent, self->spoken);
}

/* Returns the same in words. */
static char *
show_game(RpsGameRow *self, const RpsStoredGame *game)
{
    gboolean is_success =
        game->stranger > 0 ? game->cracked_in > 0 : game->ending == RPS_ENDING_WON;
    guint stars = rps_stored_game_get_stars(game);
    g_autofree char *name = rps_text_stored_opponent(game);
    g_autofree char *symbols = stars > 0 ? rps_text_star_symbols(stars) : NULL;
    g_autofree char *star_words = stars > 0 ? rps_text_stars(stars) : NULL;
    g_autofree char *title = g_strjoin("  ", name, symbols, NULL);
    g_autofree char *moment = rps_text_moment(game->time);
    g_autofree char *terms = rps_text_stored_terms(game);
    g_autofree char *details = g_strjoin(" · ", moment, terms, NULL);
    g_autofree char *score = rps_text_score(game->score);
    g_autofree char *figures =
        g_strdup_printf("%lu–%lu–%lu", (gulong)game->score.wins, (gulong)game->score.ties,
                        (gulong)game->score.losses);

    g_object_set(self->portrait, "opponent", game->opponent, NULL);
    gtk_label_set_text(self->opponent, title);
    gtk_label_set_text(self->details, details);
    gtk_label_set_text(self->ending, rps_text_stored_result(game));
    g_object_set(self->score, "label", figures, "tooltip-text", score, NULL);
    rps_set_css_class(GTK_WIDGET(self->ending), "success", is_success);
    rps_set_css_class(GTK_WIDGET(self->ending), "error",
                      game->ending == RPS_ENDING_LOST && !is_success);
    return g_strjoin(" · ", name, rps_text_stored_result(game), score, details, star_words, NULL);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
             G_GNUC_UNUSED GParamSpec *spec)
{
    RpsGameRow *self = RPS_GAME_ROW(object);
    RpsGameItem *item = g_value_get_object(value);
    const RpsStoredGame *game = item ? rps_game_item_get_game(item) : NULL;

    g_free(self->spoken);
    self->spoken = game ? show_game(self, game) : g_strdup(_("This game cannot be read."));
    if (!game)
        gtk_label_set_text(self->opponent, self->spoken);
    /* The other parts follow it. */
    gtk_widget_set_visible(GTK_WIDGET(self->portrait), game != NULL);
    name_parent(self);
}

static void
finalize(GObject *object)
{
    g_free(RPS_GAME_ROW(object)->spoken);
    G_OBJECT_CLASS(rps_game_row_parent_class)->finalize(object);
}

static void
rps_game_row_class_init(RpsGameRowClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_ITEM,
        g_param_spec_object("item", NULL, NULL, RPS_TYPE_GAME_ITEM, G_PARAM_WRITABLE));

    g_type_ensure(RPS_TYPE_PORTRAIT);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/game-row.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsGameRow, portrait);
    gtk_widget_class_bind_template_child(widget_class, RpsGameRow, opponent);
    gtk_widget_class_bind_template_child(widget_class, RpsGameRow, ending);
    gtk_widget_class_bind_template_child(widget_class, RpsGameRow, details);
    gtk_widget_class_bind_template_child(widget_class, RpsGameRow, score);
    gtk_widget_class_bind_template_callback(widget_class, name_parent);
}

static void
rps_game_row_init(RpsGameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
