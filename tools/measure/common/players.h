/* Simulated players, for the measurements and the tests alike. */
#pragma once

#include "core/game/rules.h"

/* How often a simulated player follows the habit. Otherwise they throw at random. */
#define SIMULATED_LOYALTY 0.7

typedef struct {
    const char *name;
    /* `last` holds the round before, and `number` counts the rounds from 0. */
    RpsThrow (*next)(const RpsRules *rules, RpsRound last, guint number);
    double loyalty;
} SimulatedPlayer;

typedef enum {
    SIMULATED_FAVOURITE,
    SIMULATED_CYCLE,
    SIMULATED_WIN_STAY,
    SIMULATED_BEAT_LAST,
    SIMULATED_TUNE,
    SIMULATED_CHANGING,
    SIMULATED_RIGID, /* cycles in nineteen rounds of twenty */
    SIMULATED_MOODY, /* has a favourite in some games, and none in others */
    SIMULATED_RANDOM,
} Simulated;

#define N_SIMULATED_PLAYERS 9
/* The first so many keep their habit with the usual loyalty. */
#define N_SIMULATED_HABITS 6

extern const SimulatedPlayer simulated_players[N_SIMULATED_PLAYERS];

RpsThrow simulated_throw(const SimulatedPlayer *player, const RpsRules *rules, RpsRound last,
                         guint number, GRand *random);
/* Returns an array of RpsRound: one game against an opponent that throws at random. */
GArray *simulate_game(Simulated who, const RpsRules *rules, guint n_rounds, GRand *random);
/* The same, with both sides throwing at random. */
GArray *generate_rounds(const RpsRules *rules, guint n_rounds, GRand *random);
