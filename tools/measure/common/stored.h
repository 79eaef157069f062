/* What simulated players leave behind: histories, stored games and memories. */
#pragma once

#include "core/study/coaching.h"
#include "measure/common/players.h"

/* Adds games against an opponent that throws at random. */
void play_games(RpsHistory *history, Simulated who, guint n_games, guint length, GRand *random);
/* Whether a player is told that they have improved, or that a tell has faded. */
gboolean is_told_of_change(const RpsHistory *history);

/* Stores ten-round games in the data folder, against Bob, Echo and Oracle in turn. */
void store_games(const char *name, guint n_games, Simulated who);
/* Every pattern at the highest count, and as many rounds as are kept. */
RpsMemory *generate_largest_memory(const RpsRules *rules);
