/* Fits the expert's prior to recorded games. */
#pragma once

#include "core/opponents/expert/prior/prior.h"

/* `games` holds the games of each RpsCrowd. The same games give the same prior. Free it with
 * g_free(). */
RpsPrior *fit_prior(GPtrArray *const *games);
/* Whether a prior was fitted to today's features. Allows for another compiler's rounding. */
gboolean fingerprint_matches(const RpsPrior *prior);
