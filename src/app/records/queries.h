/* What Records asks of the stored games. Each query runs on another thread: see loader.h. */
#pragma once

#include "app/records/player-snapshot.h"
#include "core/study/progress-monitor.h"

/* A query reads those that it needs. */
typedef struct {
    RpsPlayerSnapshot *player;
    const RpsRules *rules;
    const char *opponent; /* an interned ID, or NULL for all */
    const char *bot;      /* a bot's interned seat, or NULL */
    gint64 game;
} RpsRecordsArguments;

typedef struct {
    /* Returns NULL only with an error, which says why there is nothing to show. */
    gpointer (*run)(const RpsRecordsArguments *arguments, RpsProgressMonitor *monitor,
                    GError **error);
    GDestroyNotify free_result;
} RpsRecordsQuery;

extern const RpsRecordsQuery rps_records_query;    /* RpsRecords */
extern const RpsRecordsQuery rps_coaching_query;   /* RpsCoaching */
extern const RpsRecordsQuery rps_comparison_query; /* RpsComparison */
extern const RpsRecordsQuery rps_memory_query;     /* RpsMemory: this visit's, or else the saved */
extern const RpsRecordsQuery rps_game_list_query;  /* RpsGameList */
extern const RpsRecordsQuery rps_review_query;     /* RpsStoredGame */
