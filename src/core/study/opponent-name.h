/* What the IDs in a stored game stand for. Any of them may be a later release's. */
#pragma once

#include "core/play/seat-spec.h"
#include "core/storage/stored-game.h"

/* Safe to show, whatever was stored. The seat may be NULL. */
char *rps_stored_opponent_get_name(const char *id, const char *rules, const char *seat);
