/* A number that changes when any feature does, in value or in place, but not with a comment. */
#pragma once

#include "core/opponents/expert/prior/prior.h"

double fingerprint_take(void);
/* Allows for another compiler's rounding. */
gboolean fingerprint_matches(const RpsPrior *prior);
