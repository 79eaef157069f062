/* The queries that read games back for study. Failures are left in the database, for the caller to
 * check. */
#pragma once

#include "core/storage/games.h"

/* A player's games, as they stood at one moment. */
typedef struct {
    gint64 player;
    const char *opponent; /* interned; NULL for all of them */
    const char *bot;      /* interned; a bot's seat, or NULL for any */
    gint64 last_id;       /* keeps out later games, which would shift the others along */
} RpsSelection;

RpsSelection rps_archive_select(RpsDatabase *database, gint64 player, const char *opponent,
                                const char *bot);
guint rps_archive_count(RpsDatabase *database, const RpsSelection *selection);

/* For rps_archive_read(), oldest first. */
RpsQuery *rps_archive_query_all(RpsDatabase *database, gint64 player);
/* These queries are for rps_archive_read(), and give the newest game first. */
RpsQuery *rps_archive_query_page(RpsDatabase *database, const RpsSelection *selection, guint offset,
                                 guint limit);
RpsQuery *rps_archive_query_with_throws(RpsDatabase *database, gint64 player,
                                        const RpsRules *rules);
RpsQuery *rps_archive_query_game(RpsDatabase *database, gint64 player, gint64 id);
/* Moves to the next game, or returns FALSE if there is none. */
gboolean rps_archive_read(RpsDatabase *database, RpsQuery *query, RpsStoredGame *listed);

/* Each row is the ID, stored name and games won of someone who has played under the rules. */
RpsQuery *rps_archive_query_players(RpsDatabase *database, const RpsRules *rules);
