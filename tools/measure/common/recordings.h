/* Recorded classic games: a line per person, with their throws, a space, and their opponent's. */
#pragma once

#include "core/game/rules.h"

/* Returns the games of the files, each a GArray of RpsRound, or fails. `paths` ends in NULL. */
GPtrArray *recordings_read(char *const *paths);
/* For games between two people: each game comes twice running, once from either seat. */
GPtrArray *recordings_read_both_seats(char *const *paths);
