#include "core/storage/entry.h"

#include "core/storage/keeper.h"

enum {
    COLUMN_SEAT = RPS_N_GAME_COLUMNS,
    COLUMN_KEEPER,
    COLUMN_ROUNDS_ASKED,
    COLUMN_SEED,
    COLUMN_ROUNDS_SETTLED,
    COLUMN_ROUNDS_SAVED,
    COLUMN_MEMORY_STAMP,
};

void
rps_entry_free(RpsEntry *entry)
{
    rps_transcript_unref(entry->transcript);
    g_free(entry->memory_stamp);
    g_free(entry);
}

const RpsRules *
rps_entry_get_rules(const RpsEntry *entry)
{
    return rps_transcript_get_terms(entry->transcript)->rules;
}

guint
rps_entry_count_rounds(const RpsEntry *entry)
{
    return rps_transcript_get_rounds(entry->transcript).length;
}

gboolean
rps_entry_needs_claim(const RpsEntry *entry)
{
    return entry->keeps_throws &&
           (entry->ending == RPS_ENDING_OPEN || entry->n_settled < rps_entry_count_rounds(entry));
}

gint64
rps_entry_write(const RpsEntry *entry, RpsProfile *profile, gint64 keeper)
{
    RpsDatabase *database = profile->database;
    const RpsTerms *terms = rps_transcript_get_terms(entry->transcript);
    guint n_stored = entry->n_stored;
    RpsStoredGame game = {
        .id = entry->id,
        .time = entry->time,
        .opponent = entry->opponent,
        .rules = terms->rules->id,
        .format = rps_format_get_id(terms->format),
        .ending = entry->ending,
        .score = rps_transcript_get_score(entry->transcript),
        .streak = rps_transcript_get_best_streak(entry->transcript),
        .has_throws = entry->keeps_throws,
    };

    if (!rps_games_update(database, &game)) {
        game.id = rps_games_add(database, profile->id, &game, entry->seat);
        n_stored = 0;
    }
    if (entry->keeps_throws)
        rps_games_add_rounds(database, game.id, rps_transcript_get_rounds(entry->transcript),
                             n_stored);
    else
        rps_games_drop_rounds(database, game.id);

    if (rps_entry_needs_claim(entry))
        rps_database_run(database, "INSERT OR REPLACE INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)",
                         "xxuuuus", game.id, keeper, terms->n_rounds, entry->seed, entry->n_settled,
                         entry->n_saved, entry->memory_stamp);
    else
        rps_database_run(database, "DELETE FROM claims WHERE game = ?", "x", game.id);
    return game.id;
}

static RpsEntry *
read_entry(RpsDatabase *database, const RpsQuery *row, const RpsStoredGame *game)
{
    RpsTerms terms = {rps_rules_find(game->rules),
                      .n_rounds = rps_query_get_number(row, COLUMN_ROUNDS_ASKED)};
    g_autoptr(GArray) rounds = rps_games_load_rounds(database, game);
    const char *stamp = rps_query_get_text(row, COLUMN_MEMORY_STAMP);

    if (!terms.rules || !rps_format_find(game->format, &terms.format) || rounds->len == 0) {
        rps_database_reject(database);
        return NULL;
    }

    RpsEntry *entry = g_new(RpsEntry, 1);

    *entry = (RpsEntry){
        .transcript = rps_transcript_new_with_rounds(terms, "", "", rps_rounds_in(rounds)),
        .opponent = game->opponent,
        .seat = g_intern_string(rps_query_get_text(row, COLUMN_SEAT)),
        .seed = rps_query_get_number(row, COLUMN_SEED),
        .ending = game->ending,
        .keeps_throws = TRUE,
        .time = game->time,
        .n_settled = MIN((guint)rps_query_get_number(row, COLUMN_ROUNDS_SETTLED), rounds->len),
        .n_saved = MIN((guint)rps_query_get_number(row, COLUMN_ROUNDS_SAVED), rounds->len),
        .memory_stamp = *stamp ? g_strdup(stamp) : NULL,
        .id = game->id,
        .n_stored = rounds->len,
    };
    return entry;
}

GPtrArray *
rps_entries_load_orphans(RpsProfile *profile)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)rps_entry_free);
    /* A cross join starts from the few claims, not from the player's many games. */
    g_autoptr(RpsQuery) rows =
        rps_query(profile->database,
                  "SELECT " RPS_GAME_COLUMNS ", seat, keeper, rounds_asked, seed, rounds_settled,"
                  " rounds_saved, memory_stamp FROM claims CROSS JOIN games ON id = game"
                  " WHERE player = ? ORDER BY time, id",
                  "x", profile->id);
    RpsStoredGame game;

    while (rps_games_read(profile->database, rows, &game)) {
        RpsEntry *entry = rps_keeper_is_alive(rps_query_get_number(rows, COLUMN_KEEPER))
                              ? NULL
                              : read_entry(profile->database, rows, &game);
        if (entry)
            g_ptr_array_add(entries, entry);
    }
    return entries;
}
