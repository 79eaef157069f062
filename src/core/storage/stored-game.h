/* A game as it is listed: its terms and totals, without its rounds. */
#pragma once

#include "core/game/ending.h"

/* The IDs are interned strings, not table rows, so that those of a later release are kept. */
typedef struct {
    gint64 id;   /* in the database */
    gint64 time; /* of its last round, in seconds since 1970 */
    const char *opponent;
    const char *rules;
    const char *format;
    RpsEnding ending;
    RpsScore score;
    guint64 streak; /* the most rounds won in a row */
    gboolean has_throws;
    const char *seat; /* the opponent with its option; empty if none was stored */
} RpsStoredGame;
