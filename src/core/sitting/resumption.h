/* An open game that is being resumed. Its rounds are played through again, a few at a time
 * so that a window stays alive. It stays open unless its opponent proves able to go on. */
#pragma once

#include "core/play/match.h"
#include "core/sitting/player.h"

typedef struct RpsResumption RpsResumption;

/* Sets the terms and the opponent, and leaves the options that are not stored. Returns FALSE for
 * an opponent that this release does not have. */
gboolean rps_resumption_read_setup(const RpsStoredGame *game, RpsSetup *setup);

/* The game and the player must outlast it. The main loop calls the listener once it is ready. */
RpsResumption *rps_resumption_new(const RpsStoredGame *game, const RpsSetup *setup,
                                  RpsPlayer *player, void (*listener)(gpointer data),
                                  gpointer data);
void rps_resumption_free(RpsResumption *resumption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsResumption, rps_resumption_free)

gboolean rps_resumption_is_ready(const RpsResumption *resumption);
/* Once it is ready, hands over the match. */
RpsMatch *rps_resumption_finish(RpsResumption *resumption, GError **error);
