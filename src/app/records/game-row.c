#include "app/records/game-row.h"

#include "app/records/game-model.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "core/study/opponent-name.h"
#include "text/game-text.h"
#include "text/records-text.h"
#include "text/rival-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 36

typedef struct {
    GtkImage *portrait;
    GtkLabel *opponent;
    GtkLabel *details;
    GtkLabel *ending;
    GtkLabel *score;
} Row;

const char *
rps_stored_opponent_get_icon(const char *id)
{
    const RpsOpponent *opponent = rps_opponent_find_or_bot(id);

    return rps_portrait_get_icon(&(RpsSeatSpec){opponent ? opponent : &rps_bot});
}

/* The start of a line gives way to its end. */
static GtkWidget *
add_line(GtkGrid *grid, int number, GtkLabel **start, GtkLabel **end)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

    *start = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                          PANGO_ELLIPSIZE_END, NULL);
    *end = g_object_new(GTK_TYPE_LABEL, NULL);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(*start));
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(*end));
    gtk_grid_attach(grid, line, 1, number, 1, 1);
    return line;
}

static void
set_up(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    Row *row = g_new(Row, 1);

    row->portrait = GTK_IMAGE(rps_decoration_new(NULL, PORTRAIT_SIZE));
    gtk_grid_attach(grid, GTK_WIDGET(row->portrait), 0, 0, 1, 2);
    add_line(grid, 0, &row->opponent, &row->ending);
    gtk_widget_add_css_class(add_line(grid, 1, &row->details, &row->score), "detail");
    gtk_widget_add_css_class(GTK_WIDGET(row->ending), "heading");
    g_object_set_data_full(G_OBJECT(item), "row", row, g_free);
    gtk_list_item_set_child(item, GTK_WIDGET(grid));
}

static char *
show_game(const Row *row, const RpsStoredGame *listed)
{
    const RpsStoredGame *game = listed;
    guint stars = rps_stored_game_get_stars(game);
    g_autofree char *name = rps_stored_opponent_get_name(game->opponent, game->rules, listed->seat);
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

    rps_image_set_icon(row->portrait, rps_stored_opponent_get_icon(game->opponent));
    gtk_label_set_text(row->opponent, title);
    gtk_label_set_text(row->details, details);
    gtk_label_set_text(row->ending, rps_text_ending(game->ending));
    gtk_label_set_text(row->score, figures);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row->score), score);
    rps_set_css_class(GTK_WIDGET(row->ending), "success", game->ending == RPS_ENDING_WON);
    rps_set_css_class(GTK_WIDGET(row->ending), "error", game->ending == RPS_ENDING_LOST);
    return g_strjoin(" · ", name, rps_text_ending(game->ending), score, details, star_words, NULL);
}

static char *
show_gap(const Row *row)
{
    rps_image_set_icon(row->portrait, "dialog-warning-symbolic");
    gtk_label_set_text(row->opponent, _("This game cannot be read."));
    gtk_label_set_text(row->details, "");
    gtk_label_set_text(row->ending, "");
    gtk_label_set_text(row->score, "");
    return g_strdup(gtk_label_get_text(row->opponent));
}

static void
bind_game(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    const Row *row = g_object_get_data(G_OBJECT(item), "row");
    const RpsStoredGame *listed = rps_game_item_get(gtk_list_item_get_item(item));
    g_autofree char *spoken = listed ? show_game(row, listed) : show_gap(row);

    gtk_list_item_set_activatable(item, listed != NULL);
    /* It is the list's own row that takes the focus. */
    rps_set_accessible_name(gtk_widget_get_parent(gtk_list_item_get_child(item)), spoken);
}

GtkListItemFactory *
rps_game_row_factory_new(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_game), NULL);
    return factory;
}
