#include "core/storage/archive.h"

#define LISTED_GAMES "SELECT " RPS_GAME_COLUMNS ", seat FROM games"
#define NEWEST_FIRST " ORDER BY time DESC, id DESC"
/* Each has an index in the order of time. The plus keeps SQLite from going by the ID instead. */
#define AGAINST_ANYONE " WHERE player = ? AND +id <= ?"
#define AGAINST_ONE AGAINST_ANYONE " AND opponent = ?"
#define AGAINST_BOT AGAINST_ONE " AND ifnull(seat, '') = ?"
#define PAGE NEWEST_FIRST " LIMIT ? OFFSET ?"

RpsSelection
rps_archive_select(RpsDatabase *database, gint64 player, const char *opponent, const char *bot)
{
    return (RpsSelection){player, g_intern_string(opponent), g_intern_string(bot),
                          rps_database_run(database, "SELECT max(id) FROM games", "")};
}

guint
rps_archive_count(RpsDatabase *database, const RpsSelection *selection)
{
    if (!selection->opponent)
        return rps_database_run(database, "SELECT count(*) FROM games" AGAINST_ANYONE, "xx",
                                selection->player, selection->last_id);
    if (selection->bot)
        return rps_database_run(database, "SELECT count(*) FROM games" AGAINST_BOT, "xxss",
                                selection->player, selection->last_id, selection->opponent,
                                selection->bot);
    return rps_database_run(database, "SELECT count(*) FROM games" AGAINST_ONE, "xxs",
                            selection->player, selection->last_id, selection->opponent);
}

RpsQuery *
rps_archive_query_all(RpsDatabase *database, gint64 player)
{
    return rps_query(database, LISTED_GAMES " WHERE player = ? ORDER BY time, id", "x", player);
}

RpsQuery *
rps_archive_query_page(RpsDatabase *database, const RpsSelection *selection, guint offset,
                       guint limit)
{
    if (!selection->opponent)
        return rps_query(database, LISTED_GAMES AGAINST_ANYONE PAGE, "xxuu", selection->player,
                         selection->last_id, limit, offset);
    if (selection->bot)
        return rps_query(database, LISTED_GAMES AGAINST_BOT PAGE, "xxssuu", selection->player,
                         selection->last_id, selection->opponent, selection->bot, limit, offset);
    return rps_query(database, LISTED_GAMES AGAINST_ONE PAGE, "xxsuu", selection->player,
                     selection->last_id, selection->opponent, limit, offset);
}

RpsQuery *
rps_archive_query_with_throws(RpsDatabase *database, gint64 player, const RpsRules *rules)
{
    return rps_query(database,
                     LISTED_GAMES " WHERE player = ? AND rules = ? AND has_throws" NEWEST_FIRST,
                     "xs", player, rules->id);
}

RpsQuery *
rps_archive_query_game(RpsDatabase *database, gint64 player, gint64 id)
{
    return rps_query(database, LISTED_GAMES " WHERE id = ? AND player = ?", "xx", id, player);
}

gboolean
rps_archive_read(RpsDatabase *database, RpsQuery *query, RpsStoredGame *listed)
{
    if (!rps_games_read(database, query, listed))
        return FALSE;
    listed->seat = g_intern_string(rps_query_get_text(query, RPS_N_GAME_COLUMNS));
    return TRUE;
}

RpsQuery *
rps_archive_query_players(RpsDatabase *database, const RpsRules *rules)
{
    return rps_query(
        database,
        "SELECT id, name,"
        " (SELECT count(*) FROM games WHERE player = players.id AND rules = ?1 AND result = 'won')"
        " FROM players WHERE EXISTS (SELECT 1 FROM games WHERE player = players.id AND rules = ?1)"
        " ORDER BY id",
        "s", rules->id);
}
