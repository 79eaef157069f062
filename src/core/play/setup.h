/* A game that is yet to be played: its terms, and who sits where. */
#pragma once

#include "core/game/format.h"
#include "core/play/seat-spec.h"
#include "core/play/seat.h"

/* Of a game between two computers. */
#define RPS_USUAL_LENGTH 1000

typedef struct {
    const RpsRules *rules;
    RpsFormat format;
    guint n_rounds; /* asked for, in the Rounds format */
    RpsSeatSpec seats[RPS_N_SIDES];
    /* Ends a watched best of five between seats that keep tying. 0 stands for the usual length. */
    guint max_rounds;
} RpsSetup;

/* The usual game to watch: a Lizard-Spock best of five, at random on both sides. */
RpsSetup rps_setup_for_watching(void);
gboolean rps_setup_equal(const RpsSetup *first, const RpsSetup *second);
gboolean rps_setup_has_person(const RpsSetup *setup);
/* Whether a person faces an opponent that learns from them. */
gboolean rps_setup_teaches(const RpsSetup *setup);

/* Seats whomever the spec names. `memory` is what it knows of the other side, or NULL. */
RpsSeat *rps_seat_open(const RpsSeatSpec *spec, const RpsRules *rules, const char *person,
                       const RpsMemory *memory, GError **error);
