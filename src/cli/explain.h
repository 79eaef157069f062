/* The extra lines of --explain. */
#pragma once

#include "core/sitting/sitting.h"

void rps_explain_seal(const RpsMatch *match);
void rps_explain_round(const RpsMatch *match);
void rps_explain_tells(RpsSitting *sitting);
