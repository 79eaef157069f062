/* A game, a round at a time: both hands and the score, over the strip of throws and the lead. Its
 * property "round" counts from 1. */
#pragma once

#include "core/game/transcript.h"

#include <adwaita.h>

#define RPS_TYPE_ROUND_VIEW (rps_round_view_get_type())
G_DECLARE_FINAL_TYPE(RpsRoundView, rps_round_view, RPS, ROUND_VIEW, AdwBin)

/* The game has a round. The opponent is an ID. */
void rps_round_view_set_game(RpsRoundView *self, const RpsTranscript *game, const char *opponent);
/* `rounds` is a sorted array of guint, and `note` is said of each. */
void rps_round_view_mark(RpsRoundView *self, GArray *rounds, const char *note);
/* The round on show, in words. */
const char *rps_round_view_describe(RpsRoundView *self);

/* Returns the first of a sorted array of guint that is not before `number`, or 0. */
guint rps_find_round_from(const GArray *rounds, guint number);
