#include "app/records/game-model.h"

struct _RpsGameModel {
    GObject parent;
    RpsGameList *list;
    gboolean is_extended;
};

static GType
get_item_type(G_GNUC_UNUSED GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
    return rps_game_list_get_length(((RpsGameModel *)model)->list);
}

static gpointer
get_item(GListModel *model, guint position)
{
    if (position >= get_n_items(model))
        return NULL;

    const RpsStoredGame *game = rps_game_list_get(((RpsGameModel *)model)->list, position);
    GObject *item = g_object_new(G_TYPE_OBJECT, NULL);

    g_object_set_data_full(item, "game", g_memdup2(game, sizeof *game), g_free);
    return item;
}

static void
implement_model(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(RpsGameModel, rps_game_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, implement_model))

static void
finalize(GObject *object)
{
    rps_game_list_free(RPS_GAME_MODEL(object)->list);
    G_OBJECT_CLASS(rps_game_model_parent_class)->finalize(object);
}

static void
rps_game_model_class_init(RpsGameModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void
rps_game_model_init(G_GNUC_UNUSED RpsGameModel *self)
{
}

RpsGameModel *
rps_game_model_new(RpsGameList *list)
{
    RpsGameModel *self = g_object_new(RPS_TYPE_GAME_MODEL, NULL);

    self->list = list;
    return self;
}

void
rps_game_model_extend(RpsGameModel *self)
{
    guint length = rps_game_list_get_length(self->list);

    if (self->is_extended)
        return;
    self->is_extended = TRUE;
    rps_game_list_count(self->list);
    g_list_model_items_changed(G_LIST_MODEL(self), length, 0,
                               rps_game_list_get_length(self->list) - length);
}

const RpsStoredGame *
rps_game_item_get(GObject *item)
{
    return g_object_get_data(item, "game");
}
