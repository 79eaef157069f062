#include "core/study/game-model.h"

struct _RpsGameModel {
    GObject parent;
    RpsGameList *list;
    GHashTable *items; /* by position; each takes itself out when it is freed */
    guint counting;    /* an idle source */
    guint reporting;   /* an idle source */
    GError *error;     /* the first */
};

struct _RpsGameItem {
    GObject parent;
    GHashTable *siblings;
    guint position;
    RpsStoredGame *game;
};

static void rps_game_model_list_init(GListModelInterface *list);

G_DEFINE_FINAL_TYPE(RpsGameItem, rps_game_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE(RpsGameModel, rps_game_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, rps_game_model_list_init))

static void
finalize_item(GObject *object)
{
    RpsGameItem *self = RPS_GAME_ITEM(object);

    g_hash_table_remove(self->siblings, GUINT_TO_POINTER(self->position));
    g_hash_table_unref(self->siblings);
    g_free(self->game);
    G_OBJECT_CLASS(rps_game_item_parent_class)->finalize(object);
}

static void
rps_game_item_class_init(RpsGameItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_item;
}

static void
rps_game_item_init(G_GNUC_UNUSED RpsGameItem *self)
{
}

const RpsStoredGame *
rps_game_item_get_game(RpsGameItem *self)
{
    return self->game;
}

static void
report(gpointer data)
{
    RpsGameModel *self = data;

    self->reporting = 0;
    g_signal_emit_by_name(self, "failed", self->error->message);
}

/* A view asks for items while it is being laid out, which is no time to change it. */
static void
take_error(RpsGameModel *self, GError *error)
{
    if (error && !self->error) {
        self->error = g_steal_pointer(&error);
        self->reporting = g_idle_add_once(report, self);
    }
    g_clear_error(&error);
}

static GType
get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return RPS_TYPE_GAME_ITEM;
}

static guint
get_n_items(GListModel *model)
{
    return rps_game_list_get_length(RPS_GAME_MODEL(model)->list);
}

static gpointer
get_item(GListModel *model, guint position)
{
    RpsGameModel *self = RPS_GAME_MODEL(model);
    RpsGameItem *item = g_hash_table_lookup(self->items, GUINT_TO_POINTER(position));
    GError *error = NULL;

    if (item)
        return g_object_ref(item);
    if (position >= get_n_items(model))
        return NULL;

    item = g_object_new(RPS_TYPE_GAME_ITEM, NULL);
    item->siblings = g_hash_table_ref(self->items);
    item->position = position;
    item->game = g_memdup2(rps_game_list_get(self->list, position, &error), sizeof *item->game);
    g_hash_table_insert(self->items, GUINT_TO_POINTER(position), item);
    take_error(self, error);
    return item;
}

static void
rps_game_model_list_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static void
count(gpointer data)
{
    RpsGameModel *self = data;
    guint before = get_n_items(data);
    GError *error = NULL;

    self->counting = 0;
    rps_game_list_count(self->list, &error);
    take_error(self, error);
    if (get_n_items(data) > before)
        g_list_model_items_changed(data, before, 0, get_n_items(data) - before);
}

static void
finalize(GObject *object)
{
    RpsGameModel *self = RPS_GAME_MODEL(object);

    g_clear_handle_id(&self->counting, g_source_remove);
    g_clear_handle_id(&self->reporting, g_source_remove);
    g_clear_error(&self->error);
    g_hash_table_unref(self->items);
    rps_game_list_free(self->list);
    G_OBJECT_CLASS(rps_game_model_parent_class)->finalize(object);
}

static void
rps_game_model_class_init(RpsGameModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("failed", RPS_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void
rps_game_model_init(RpsGameModel *self)
{
    self->items = g_hash_table_new(NULL, NULL);
}

RpsGameModel *
rps_game_model_new(RpsGameList *list)
{
    RpsGameModel *self = g_object_new(RPS_TYPE_GAME_MODEL, NULL);

    self->list = list;
    self->counting = g_idle_add_once(count, self);
    return self;
}
