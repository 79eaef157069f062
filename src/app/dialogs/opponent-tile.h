/* An opponent in New Game: a radio button with a face, and the stars won so far. */
#pragma once

#include "core/play/seat-spec.h"
#include "core/sitting/player.h"

#include <gtk/gtk.h>

#define RPS_TYPE_OPPONENT_TILE (rps_opponent_tile_get_type())
G_DECLARE_FINAL_TYPE(RpsOpponentTile, rps_opponent_tile, RPS, OPPONENT_TILE, GtkCheckButton)

/* `group` is any other tile, or NULL for the first. */
RpsOpponentTile *rps_opponent_tile_new(const RpsSeatSpec *seat, RpsOpponentTile *group);
/* Stars, and one opponent's name, depend on the rules. */
void rps_opponent_tile_show(RpsOpponentTile *self, const RpsPlayer *player, const RpsRules *rules);
const RpsSeatSpec *rps_opponent_tile_get_seat(RpsOpponentTile *self);
/* Its difficulty, and its line of character. */
char *rps_opponent_tile_describe(RpsOpponentTile *self);
