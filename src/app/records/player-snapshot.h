/* What Records needs of the player, as that stood when it opened. Any thread may read it. */
#pragma once

#include "core/sitting/sitting.h"

#include <gio/gio.h>

typedef struct {
    char *typed_name; /* to find what is stored */
    char *name;       /* to show */
    /* Under Never, no tell or pattern is drawn from saved data. */
    gboolean may_recall;
    guint pattern_length;
    RpsMemory *memories[RPS_N_RULES]; /* what the learners have seen on this visit */
    RpsTranscript *latest_game;       /* NULL unless it counts for tells */
    /* Set while a learner's throw lies sealed, which its memory would give away. */
    const RpsRules *sealed_rules;
} RpsPlayerSnapshot;

#define RPS_TYPE_PLAYER_SNAPSHOT (rps_player_snapshot_get_type())
GType rps_player_snapshot_get_type(void);

RpsPlayerSnapshot *rps_player_snapshot_new(const RpsSitting *sitting, GSettings *settings);
RpsPlayerSnapshot *rps_player_snapshot_ref(RpsPlayerSnapshot *player);
void rps_player_snapshot_unref(RpsPlayerSnapshot *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsPlayerSnapshot, rps_player_snapshot_unref)
