/* Reads and writes one player's saved data on a thread of its own, so that no disk and no lock
 * holds up the game. Tasks are run in order, and each ends with a flush of the pending games. */
#pragma once

#include "core/sitting/player.h"
#include "core/storage/repair.h"

typedef enum {
    RPS_TASK_OPEN,
    RPS_TASK_START_GAME,
    RPS_TASK_UPDATE,
    RPS_TASK_UPDATE_AND_LEARN, /* the new rounds are patterns to save, too */
    RPS_TASK_RELEASE,
    RPS_TASK_FLUSH,
    RPS_TASK_SAVE_PATTERNS,
    RPS_TASK_DROP_PATTERNS,
    RPS_TASK_FORGET,
    RPS_TASK_REPAIR,
} RpsTaskKind;

typedef struct {
    RpsTaskKind kind;
    RpsStoredGame *game; /* the one to start, update or release */

    /* The rest is its result. */
    GError *error;
    GError *flush_error;
    gboolean had_patterns;  /* to save, before it */
    gboolean has_patterns;  /* after it */
    gboolean was_forgotten; /* by another program */
    RpsPlayer *player;      /* as stored, after opening or repairing */
    GError *omission;       /* why some of their games are missing */
    GPtrArray *open_games;  /* after opening: RpsStoredGame, oldest first */
    RpsRepair repair;
} RpsTask;

void rps_task_free(RpsTask *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsTask, rps_task_free)

typedef struct RpsWriter RpsWriter;

/* The main loop calls the listener when there are tasks to pop. It may free the writer. */
RpsWriter *rps_writer_new(const char *name, void (*listener)(gpointer data), gpointer data);
/* It must be idle. */
void rps_writer_free(RpsWriter *writer);

/* Copies the game, which may be NULL. An update replaces one that is still waiting. */
void rps_writer_push(RpsWriter *writer, RpsTaskKind kind, const RpsStoredGame *game);
/* Returns the oldest finished task, or NULL. */
RpsTask *rps_writer_pop(RpsWriter *writer);
/* The tasks that have been pushed and not yet popped. With none, the writer is idle. */
guint rps_writer_count_tasks(const RpsWriter *writer);
/* Waits until every task has finished, or the time is up. */
void rps_writer_wait(RpsWriter *writer, GTimeSpan time);
