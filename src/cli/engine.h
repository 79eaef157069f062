/* Engine mode: another program plays an opponent through standard input and output. */
#pragma once

#include "core/match.h"

/* Returns the exit status. */
int rps_engine_serve(const RpsSetup *setup, GRand *random);
