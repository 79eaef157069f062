/* Fits the expert's prior to recorded games. */
#pragma once

#include "core/opponents/expert/prior/prior.h"

/* `games` holds the games of each RpsCrowd. The same games give the same prior. Free it with
 * g_free(). */
RpsPrior *fit_prior(GPtrArray *const *games);
