/* A game's throws in two rows. Ten rounds are in sight, and a longer game slides along.
 *
 * transcript: the game. A place is kept for the rounds to come, unless there is a current round.
 * player, opponent: whose portraits head the rows, as in RpsPortrait.
 * current: the round to outline and keep in sight, which a click then changes; or 0 to follow the
 *     latest. Rounds count from 1.
 * marked-rounds: a sorted GArray of guint, or NULL.
 * mark-label: what a mark means.
 * numbered: whether each round has its number on top. */
#pragma once

#include <gtk/gtk.h>

#define RPS_TYPE_THROW_STRIP (rps_throw_strip_get_type())
G_DECLARE_FINAL_TYPE(RpsThrowStrip, rps_throw_strip, RPS, THROW_STRIP, GtkBox)
