/* The terminal's offers to reload and to save. Failures are reported on standard error. */
#pragma once

#include "cli/options.h"

void rps_remember_recall(RpsPlayer *player, const RpsOptions *options);
/* Both return FALSE if a file could not be written. */
gboolean rps_remember_record(const RpsMatch *match);
gboolean rps_remember_save(RpsPlayer *player, RpsRemember remember);
