#include "app/records/games-page.h"

#include "app/records/game-row.h"
#include "app/records/record-row.h"
#include "app/widgets/utils.h"
#include "core/study/game-list.h"

#include <glib/gi18n.h>

struct _RpsGamesPage {
    RpsRecordsPage parent;
    GArray *choices; /* of RpsRivalry, as the filter lists them; the first is zero, for all */

    RpsLoader *games;
    GtkWidget *bar;
    GtkDropDown *filter;
    GtkStringList *filter_names;
    RpsRecordRow *problem;
    GtkWidget *empty;
    GtkNoSelection *selection;
};

G_DEFINE_FINAL_TYPE(RpsGamesPage, rps_games_page, RPS_TYPE_RECORDS_PAGE)

static void
open_game(RpsGamesPage *self, guint position)
{
    g_autoptr(RpsGameItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    const RpsStoredGame *game = rps_game_item_get_game(item);

    if (game)
        gtk_widget_activate_action(GTK_WIDGET(self), "records.review", "x", game->id);
}

static void
show_problem(RpsGamesPage *self, const GError *error)
{
    g_object_set(self->problem, "title", error ? error->message : "", "visible", error != NULL,
                 NULL);
    rps_record_row_offer_repair(self->problem, error);
}

static void
show_games(RpsGamesPage *self)
{
    if (rps_loader_is_running(self->games))
        return;

    const GError *error = rps_loader_get_error(self->games);
    GListModel *model = rps_loader_get_result(self->games);
    gboolean has_none = model && g_list_model_get_n_items(model) == 0;

    if (model) {
        g_signal_connect_object(model, "failed", G_CALLBACK(show_problem), self, G_CONNECT_SWAPPED);
        rps_game_list_complete(RPS_GAME_LIST(model));
    }
    show_problem(self, error);
    gtk_no_selection_set_model(self->selection, model);
    gtk_widget_set_visible(self->empty, has_none);
    gtk_widget_set_visible(self->bar, (model && !has_none) || self->choices->len > 1);
}

static void
load(RpsRecordsPage *page)
{
    RpsGamesPage *self = RPS_GAMES_PAGE(page);
    guint selected = gtk_drop_down_get_selected(self->filter);
    RpsRecordsArguments arguments = rps_records_page_get_arguments(self);

    /* In GTK 4.8 a button inside takes the focus, and is named by its class. */
    rps_set_accessible_name(gtk_widget_get_first_child(GTK_WIDGET(self->filter)),
                            gtk_string_list_get_string(self->filter_names, selected));
    arguments.opponent = g_array_index(self->choices, RpsRivalry, selected).opponent;
    arguments.bot = g_array_index(self->choices, RpsRivalry, selected).bot;
    rps_loader_start(self->games, &rps_game_list_query, arguments);
}

static void
finalize(GObject *object)
{
    g_array_unref(RPS_GAMES_PAGE(object)->choices);
    G_OBJECT_CLASS(rps_games_page_parent_class)->finalize(object);
}

static void
rps_games_page_class_init(RpsGamesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    RPS_RECORDS_PAGE_CLASS(class)->load = load;
    g_type_ensure(RPS_TYPE_GAME_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/games-page.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, games);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, bar);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, filter);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, filter_names);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, problem);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, empty);
    gtk_widget_class_bind_template_child(widget_class, RpsGamesPage, selection);
    gtk_widget_class_bind_template_callback(widget_class, open_game);
    gtk_widget_class_bind_template_callback(widget_class, show_games);
    gtk_widget_class_bind_template_callback(widget_class, load);
}

static void
rps_games_page_init(RpsGamesPage *self)
{
    self->choices = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(RpsRivalry)), 1);
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Returns 0, the choice of all, if it is not offered. */
static guint
find_choice(RpsGamesPage *self, const RpsRivalry *rivalry)
{
    for (guint i = 1; i < self->choices->len; i++) {
        const RpsRivalry *choice = &g_array_index(self->choices, RpsRivalry, i);
        if (choice->opponent == rivalry->opponent && choice->bot == rivalry->bot)
            return i;
    }
    return 0;
}

static char *
name_choice(RpsRivalry choice)
{
    choice.rules = RPS_CLASSIC->id;
    g_autofree char *classic = rps_rivalry_get_name(&choice);
    choice.rules = RPS_LIZARD_SPOCK->id;
    g_autofree char *other = rps_rivalry_get_name(&choice);

    if (g_str_equal(classic, other))
        return g_steal_pointer(&classic);
    /* Translators: one opponent's names under the two rule sets. */
    return g_strdup_printf(_("%s or %s"), classic, other);
}

void
rps_games_page_offer_opponents(RpsGamesPage *self, const RpsRecords *records)
{
    for (guint i = 0; i < records->rivalries->len; i++) {
        RpsRivalry rivalry = g_array_index(records->rivalries, RpsRivalry, i);
        if (find_choice(self, &rivalry) > 0)
            continue;
        g_array_append_val(self->choices, rivalry);
        gtk_string_list_take(self->filter_names, name_choice(rivalry));
    }
}

void
rps_games_page_filter(RpsGamesPage *self, const RpsRivalry *rivalry)
{
    gtk_drop_down_set_selected(self->filter, find_choice(self, rivalry));
    gtk_widget_set_visible(self->bar, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->filter));
}
