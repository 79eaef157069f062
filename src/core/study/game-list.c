#include "core/study/game-list.h"

#include "core/storage/store.h"

/* A list view keeps about 200 rows around the ones in sight. */
#define N_PAGES 8

typedef struct {
    guint first;
    guint length;
    RpsStoredGame games[RPS_GAMES_PER_PAGE];
} Page;

struct RpsGameList {
    RpsStore *store;
    RpsGameFilter filter;
    guint length;
    Page pages[N_PAGES];
};

static gboolean
read_page(RpsGameList *list, Page *page, guint first, GError **error)
{
    g_autoptr(GArray) games =
        rps_store_load_page(list->store, &list->filter, first, RPS_GAMES_PER_PAGE);

    page->first = first;
    for (page->length = 0; page->length < games->len; page->length++)
        page->games[page->length] = g_array_index(games, RpsStoredGame, page->length);
    return rps_store_check(list->store, error);
}

RpsGameList *
rps_game_list_open(const char *name, const char *opponent, const char *bot, GError **error)
{
    RpsStore *store = rps_store_read(name, error);

    if (!store)
        return NULL;

    g_autoptr(RpsGameList) list = g_new0(RpsGameList, 1);

    list->store = store;
    list->filter = (RpsGameFilter){g_intern_string(opponent), g_intern_string(bot),
                                   rps_store_get_last_id(store)};
    if (!read_page(list, &list->pages[0], 0, error))
        return NULL;
    list->length = list->pages[0].length;
    return g_steal_pointer(&list);
}

void
rps_game_list_free(RpsGameList *list)
{
    rps_store_close(list->store);
    g_free(list);
}

guint
rps_game_list_get_length(const RpsGameList *list)
{
    return list->length;
}

gboolean
rps_game_list_count(RpsGameList *list, GError **error)
{
    if (list->length != RPS_GAMES_PER_PAGE)
        return TRUE;

    guint count = rps_store_count_games(list->store, &list->filter);

    if (!rps_store_check(list->store, error))
        return FALSE;
    list->length = MAX(list->length, count);
    return TRUE;
}

const RpsStoredGame *
rps_game_list_get(RpsGameList *list, guint position, GError **error)
{
    guint row = position % RPS_GAMES_PER_PAGE;
    Page *page = &list->pages[position / RPS_GAMES_PER_PAGE % N_PAGES];

    if (page->first != position - row)
        read_page(list, page, position - row, error);
    return row < page->length ? &page->games[row] : NULL;
}
