/* All that a player's stored throws say of them, under one rule set. */
#pragma once

#include "core/study/comparison.h"
#include "core/study/decline.h"

#define RPS_MAX_STRETCHES 12
/* Fewer make no two stretches. */
#define RPS_TREND_MIN_ROUNDS 40

/* One of several equal parts of the rounds. */
typedef struct {
    RpsScore score; /* Oracle's */
    gint64 start_time;
    gint64 end_time;
    gint64 last_game;
} RpsStretch;

typedef struct {
    RpsDecline fading; /* in the share of its occasions on which it showed */
    gint64 last_game;  /* in which it showed; 0 if it comes from the saved patterns */
} RpsTellCourse;

typedef struct {
    const RpsRules *rules;
    gboolean is_capped; /* see RPS_HISTORY_MAX_ROUNDS */
    RpsComparison comparison;

    /* How predictable the player has been is how well Oracle does in that comparison. */
    guint n_stretches;
    RpsStretch stretches[RPS_MAX_STRETCHES];
    RpsDecline improvement; /* in its mean payoff */

    RpsTells tells;
    RpsTellCourse courses[RPS_MAX_TELLS];
} RpsInsight;

/* Both take time in proportion to the rounds. Free the result with g_free(). */
RpsInsight *rps_insight_draw(const RpsHistory *history, guint32 seed, RpsProgressMonitor *monitor,
                             GError **error);
RpsInsight *rps_insight_load(const char *name, const RpsRules *rules, guint32 seed,
                             RpsProgressMonitor *monitor, GError **error);
