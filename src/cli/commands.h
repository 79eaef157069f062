/* What rps-cli can be asked to do. Each returns the exit status. */
#pragma once

#include "cli/options.h"

/* engine.c: another program plays an opponent through standard input and output. */
int rps_serve_engine(const RpsOptions *options);

/* tournament.c */
int rps_run_tournament(const RpsOptions *options);
