#include "core/study/game-list.h"

#include "core/storage/profile.h"

/* A list view keeps about 200 rows around the ones in sight. */
#define N_PAGES 8

typedef struct {
    guint first;
    guint length;
    RpsStoredGame games[RPS_GAMES_PER_PAGE];
} Page;

struct RpsGameList {
    RpsProfile *profile;
    RpsSelection selection;
    guint length;
    Page pages[N_PAGES];
};

static gboolean
read_page(RpsGameList *list, Page *page, guint first, GError **error)
{
    RpsDatabase *database = list->profile->database;
    g_autoptr(RpsQuery) query =
        rps_archive_query_page(database, &list->selection, first, RPS_GAMES_PER_PAGE);
    RpsStoredGame listed;

    page->first = first;
    page->length = 0;
    while (rps_archive_read(database, query, &listed))
        page->games[page->length++] = listed;
    return rps_database_check(database, error);
}

RpsGameList *
rps_game_list_open(const char *name, const char *opponent, const char *bot, GError **error)
{
    RpsProfile *profile = rps_profile_read(name, error);

    if (!profile)
        return NULL;

    g_autoptr(RpsGameList) list = g_new0(RpsGameList, 1);

    list->profile = profile;
    list->selection = rps_archive_select(profile->database, profile->id, opponent, bot);
    if (!read_page(list, &list->pages[0], 0, error))
        return NULL;
    list->length = list->pages[0].length;
    return g_steal_pointer(&list);
}

void
rps_game_list_free(RpsGameList *list)
{
    rps_profile_free(list->profile);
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

    guint count = rps_archive_count(list->profile->database, &list->selection);

    if (!rps_database_check(list->profile->database, error))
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
