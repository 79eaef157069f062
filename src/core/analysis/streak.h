/* Strangers cracked in a row under one rule set, each at the player's first try. */
#pragma once

#include "core/game/ending.h"

typedef struct {
    guint current;
    guint best;
    GHashTable *met; /* from a stranger's number to whether the first try is over */
} RpsStreak;

RpsStreak *rps_streak_new(void);
void rps_streak_free(RpsStreak *streak);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsStreak, rps_streak_free)

/* A game that is still open neither lengthens the streak nor ends it. */
void rps_streak_count(RpsStreak *streak, guint32 stranger, RpsEnding ending, guint cracked_in);
gboolean rps_streak_has_met(const RpsStreak *streak, guint32 stranger);
/* Whether another game against this stranger leaves the streak as it is. */
gboolean rps_streak_is_practice(const RpsStreak *streak, guint32 stranger);
