/* Plants each habit that the analysis knows in random rounds, and checks the tells that come out.
 */
#pragma once

#include "core/analysis/tells.h"
#include "measure/common/players.h"

typedef struct {
    guint n_players;
    guint n_named;  /* were told of the habit */
    guint n_misled; /* were told of one that they lack, or of theirs twice */
} PlantedResult;

/* Makes the player follow a habit on some share of its occasions, in rounds that were random. */
void plant_habit(const RpsHabit *habit, const RpsRules *rules, double loyalty, GArray *rounds,
                 GRand *random);
/* Adds some new players with a habit to the result. */
void try_planted_habit(const RpsHabit *habit, const RpsRules *rules, guint n_rounds,
                       guint n_players, GRand *random, PlantedResult *result);
/* How many of the same 1,000 random players of 300 rounds are told of a habit. */
guint count_random_players_told(const RpsRules *rules);
