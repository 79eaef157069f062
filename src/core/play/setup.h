/* A game that is yet to be played: its terms, and who sits where. */
#pragma once

#include "core/game/format.h"
#include "core/play/seat-spec.h"

typedef struct {
    const RpsRules *rules;
    RpsFormat format;
    guint n_rounds; /* asked for, in the Rounds format */
    RpsSeatSpec seats[RPS_N_SIDES];
} RpsSetup;

/* The usual game to watch: a Lizard-Spock best of five, at random on both sides. */
RpsSetup rps_setup_for_watching(void);
gboolean rps_setup_equal(const RpsSetup *first, const RpsSetup *second);
gboolean rps_setup_has_person(const RpsSetup *setup);
/* Whether a person faces an opponent that learns from them. */
gboolean rps_setup_teaches(const RpsSetup *setup);
