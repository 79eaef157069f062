#include "app/records/games-page.h"

#include "app/records/game-model.h"
#include "app/records/game-row.h"
#include "app/records/job.h"
#include "app/records/layout.h"
#include "app/widgets/parts.h"
#include "core/study/opponent-name.h"

#include <glib/gi18n.h>

typedef struct {
    const RpsSubject *subject;
    GPtrArray *opponents; /* the interned ID of each choice; the first is NULL, for all */
    RpsJob *job;

    GtkDropDown *filter;
    GtkWidget *bar;
    AdwBin *body;
} Page;

static void
open_game(GtkListView *view, guint position)
{
    g_autoptr(GObject) item =
        g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(view)), position);
    const RpsStoredGame *listed = rps_game_item_get(item);

    if (listed)
        gtk_widget_activate_action(GTK_WIDGET(view), "study.review", "x", listed->id);
}

static gboolean
extend_when_idle(gpointer model)
{
    rps_game_model_extend(model);
    return G_SOURCE_REMOVE;
}

/* The later games are not even counted until the player goes looking for them. */
static void
on_scrolled(GtkAdjustment *adjustment, RpsGameModel *model)
{
    double height = gtk_adjustment_get_page_size(adjustment);
    gboolean shows_all = height > 0 && height >= gtk_adjustment_get_upper(adjustment);

    if (gtk_adjustment_get_value(adjustment) <= 0 && !shows_all)
        return;
    g_signal_handlers_disconnect_by_func(adjustment, on_scrolled, model);
    /* The list may be in the middle of being laid out. */
    g_idle_add_full(G_PRIORITY_DEFAULT, extend_when_idle, g_object_ref(model), g_object_unref);
}

/* End has to find the last game there already. */
static gboolean
on_key(RpsGameModel *model)
{
    rps_game_model_extend(model);
    return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
build_list(RpsGameList *list)
{
    RpsGameModel *model = rps_game_model_new(list);
    GtkWidget *view = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(model))), rps_game_row_factory_new());
    GtkScrolledWindow *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view,
                                             "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(window);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(view), TRUE);
    gtk_widget_add_css_class(view, "navigation-sidebar");
    gtk_widget_add_css_class(view, "games");
    rps_set_accessible_name(view, C_("record", "Games"));
    g_signal_connect(view, "activate", G_CALLBACK(open_game), NULL);

    g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(on_scrolled), model, 0);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(on_scrolled), model, 0);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), model, G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(view, keys);
    return GTK_WIDGET(window);
}

static gpointer
open_list(const RpsBrief *brief, G_GNUC_UNUSED RpsProgressMonitor *monitor, GError **error)
{
    return rps_game_list_open(brief->name, brief->opponent, error);
}

static void
show_list(gpointer owner, gpointer result, const GError *error)
{
    Page *page = owner;
    g_autoptr(RpsGameList) list = result;
    gboolean has_games = list && rps_game_list_get_length(list) > 0;
    GtkWidget *body;

    if (has_games)
        body = build_list(g_steal_pointer(&list));
    else if (list)
        body = rps_notice_new("view-list-symbolic", _("No games yet"),
                              _("Play a game, and you can step through it here."));
    else
        body =
            rps_notice_new("dialog-warning-symbolic", _("Problem With Saved Data"), error->message);
    adw_bin_set_child(page->body, body);
    gtk_widget_set_visible(page->bar, has_games || page->opponents->len > 1);
}

static void
load(Page *page)
{
    static const RpsJobKind kind = {open_list, show_list, (GDestroyNotify)rps_game_list_free};
    const char *opponent = page->opponents->pdata[gtk_drop_down_get_selected(page->filter)];

    rps_job_start(&page->job, &kind, (RpsBrief){page->subject->typed_name, .opponent = opponent},
                  page);
}

static void
free_page(Page *page)
{
    rps_job_cancel(&page->job);
    g_ptr_array_unref(page->opponents);
    g_free(page);
}

static void
show_choice(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));

    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

/* Otherwise a long name would widen the window. */
static void
shorten_choice(GtkDropDown *filter)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "bind", G_CALLBACK(show_choice), NULL);
    gtk_drop_down_set_list_factory(filter, gtk_drop_down_get_factory(filter));
    gtk_drop_down_set_factory(filter, factory);
    g_object_unref(factory);
}

/* In GTK 4.8 a button inside takes the focus, and is named by its class. */
static void
name_filter_button(GtkWidget *filter)
{
    GtkStringObject *choice = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(filter));

    rps_set_accessible_name(gtk_widget_get_first_child(filter),
                            gtk_string_object_get_string(choice));
}

static GtkWidget *
build_bar(Page *page)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL);
    GtkWidget *filter = gtk_drop_down_new_from_strings((const char *[]){_("All Opponents"), NULL});
    GtkWidget *export =
        g_object_new(GTK_TYPE_BUTTON, "label", _("_Export…"), "use-underline", TRUE, "tooltip-text",
                     _("Save All Your Games as CSV"), "action-name", "study.export", "hexpand",
                     TRUE, "halign", GTK_ALIGN_END, NULL);

    page->filter = GTK_DROP_DOWN(filter);
    shorten_choice(page->filter);
    rps_set_accessible_name(filter, _("Opponent"));
    name_filter_button(filter);
    g_signal_connect(filter, "notify::selected", G_CALLBACK(name_filter_button), NULL);
    g_signal_connect_swapped(filter, "notify::selected", G_CALLBACK(load), page);
    gtk_widget_add_css_class(bar, "bar");
    gtk_box_append(GTK_BOX(bar), filter);
    gtk_box_append(GTK_BOX(bar), export);
    return bar;
}

GtkWidget *
rps_games_page_new(const RpsSubject *subject)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Page *page = g_new(Page, 1);

    *page = (Page){subject, g_ptr_array_new(),
                   .body = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL)};
    g_ptr_array_add(page->opponents, NULL);
    page->bar = build_bar(page);
    gtk_box_append(GTK_BOX(box), page->bar);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(page->body));
    g_object_set_data(G_OBJECT(box), "page", page);
    g_signal_connect_swapped(box, "destroy", G_CALLBACK(free_page), page);
    load(page);
    return box;
}

static char *
name_choice(const char *id)
{
    g_autofree char *classic = rps_stored_opponent_get_name(id, RPS_CLASSIC->id, "");
    g_autofree char *other = rps_stored_opponent_get_name(id, RPS_LIZARD_SPOCK->id, "");

    if (g_str_equal(classic, other))
        return g_steal_pointer(&classic);
    /* Translators: one opponent's names under the two rule sets. */
    return g_strdup_printf(_("%s or %s"), classic, other);
}

void
rps_games_page_offer_opponents(GtkWidget *widget, const RpsRecords *records)
{
    Page *page = g_object_get_data(G_OBJECT(widget), "page");

    for (guint i = 0; i < records->rivalries->len; i++) {
        const char *id = g_array_index(records->rivalries, RpsRivalry, i).opponent;
        if (g_ptr_array_find(page->opponents, id, NULL))
            continue;
        g_ptr_array_add(page->opponents, (gpointer)id);
        gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(page->filter)),
                             name_choice(id));
    }
}

void
rps_games_page_filter(GtkWidget *widget, const char *opponent)
{
    Page *page = g_object_get_data(G_OBJECT(widget), "page");
    guint choice;

    if (g_ptr_array_find(page->opponents, g_intern_string(opponent), &choice))
        gtk_drop_down_set_selected(page->filter, choice);
    gtk_widget_grab_focus(GTK_WIDGET(page->filter));
}
