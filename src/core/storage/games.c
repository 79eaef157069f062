#include "core/storage/games.h"

#define LAST_TIME 253402300799 /* the end of the year 9999 */
#define FIRST_TIME (-62135596800)

static guint64
read_count(RpsDatabase *database, const RpsQuery *query, int column)
{
    gint64 count = rps_query_get_number(query, column);

    if (count < 0 || count > G_MAXUINT32)
        rps_database_reject(database);
    return CLAMP(count, 0, G_MAXUINT32);
}

gboolean
rps_games_read(RpsDatabase *database, RpsQuery *query, RpsStoredGame *game)
{
    if (!rps_query_next(query))
        return FALSE;
    *game = (RpsStoredGame){
        .id = rps_query_get_number(query, 0),
        .time = rps_query_get_number(query, 1),
        .opponent = g_intern_string(rps_query_get_text(query, 2)),
        .rules = g_intern_string(rps_query_get_text(query, 3)),
        .format = g_intern_string(rps_query_get_text(query, 4)),
        .score = {read_count(database, query, 6), read_count(database, query, 7),
                  read_count(database, query, 8)},
        .streak = read_count(database, query, 9),
        .has_throws = rps_query_get_number(query, 10) != 0,
    };
    if (rps_ending_find(rps_query_get_text(query, 5), &game->ending) && game->time >= FIRST_TIME &&
        game->time <= LAST_TIME)
        return TRUE;
    rps_database_reject(database);
    return FALSE;
}

RpsQuery *
rps_games_query_all(RpsDatabase *database, gint64 player)
{
    return rps_query(database,
                     "SELECT " RPS_GAME_COLUMNS " FROM games WHERE player = ? ORDER BY time, id",
                     "x", player);
}

static gboolean
read_throw(const RpsQuery *query, int column, const RpsRules *rules, RpsThrow *throw)
{
    return rules && rps_throw_from_letter(*rps_query_get_text(query, column), throw) &&
           rps_rules_allow(rules, *throw);
}

GArray *
rps_games_load_rounds(RpsDatabase *database, const RpsStoredGame *game)
{
    const RpsRules *rules = rps_rules_find(game->rules);
    GArray *rounds = g_array_new(FALSE, FALSE, sizeof(RpsRound));
    /* A game under way may have grown since its totals were read. */
    g_autoptr(RpsQuery) query = rps_query(
        database,
        "SELECT throw, opponent_throw FROM rounds WHERE game = ? AND number <= ? ORDER BY number",
        "xx", game->id, (gint64)rps_score_get_total(game->score));

    while (rps_query_next(query)) {
        RpsRound round;
        if (read_throw(query, 0, rules, &round.player) &&
            read_throw(query, 1, rules, &round.computer))
            g_array_append_val(rounds, round);
        else
            rps_database_reject(database);
    }
    return rounds;
}

RpsStars
rps_games_load_stars(RpsDatabase *database, gint64 player, const RpsRules *rules)
{
    RpsStars stars = {0};
    const RpsOpponent *opponent;

    for (guint rung = 0; (opponent = rps_ladder_get(rung)); rung++) {
        g_autoptr(RpsQuery) best =
            rps_query(database,
                      "SELECT " RPS_GAME_COLUMNS " FROM games"
                      " WHERE player = ? AND opponent = ? AND rules = ? AND result = 'won'"
                      " ORDER BY ten_round_lead DESC LIMIT 1",
                      "xss", player, opponent->id, rules->id);
        RpsStoredGame game;
        RpsFormat format;
        if (rps_games_read(database, best, &game) && rps_format_find(game.format, &format))
            rps_stars_raise(&stars, opponent, rps_stars_for_win(format, game.score));
    }
    return stars;
}

gint64
rps_games_add(RpsDatabase *database, gint64 player, const RpsStoredGame *game, const char *seat)
{
    return rps_database_run(
        database,
        "INSERT INTO games (player, time, opponent, rules, format, result, wins, ties, losses,"
        " streak, has_throws, seat) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        "xxssssxxxxus", player, game->time, game->opponent, game->rules, game->format,
        rps_ending_get_id(game->ending), game->score.wins, game->score.ties, game->score.losses,
        game->streak, game->has_throws, seat);
}

gboolean
rps_games_update(RpsDatabase *database, const RpsStoredGame *game)
{
    return rps_database_run(database,
                            "UPDATE games SET time = ?, result = ?, wins = ?, ties = ?, losses = ?,"
                            " streak = ?, has_throws = ? WHERE id = ? RETURNING id",
                            "xsxxxxux", game->time, rps_ending_get_id(game->ending),
                            game->score.wins, game->score.ties, game->score.losses, game->streak,
                            game->has_throws, game->id) != 0;
}

void
rps_games_add_rounds(RpsDatabase *database, gint64 game, RpsRounds rounds, guint first)
{
    for (guint i = first; i < rounds.length; i++) {
        char own[] = {rps_throw_get_letter(rounds.at[i].player), '\0'};
        char other[] = {rps_throw_get_letter(rounds.at[i].computer), '\0'};
        rps_database_run(database, "INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?)", "xuss",
                         game, i + 1, own, other);
    }
}

void
rps_games_drop_rounds(RpsDatabase *database, gint64 game)
{
    rps_database_run(database, "DELETE FROM rounds WHERE game = ?", "x", game);
}
