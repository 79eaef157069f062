/* --games, --forget and --repair. Each returns the exit status. */
#pragma once

#include "cli/options.h"

int rps_print_games(const RpsOptions *options);
int rps_forget(const RpsOptions *options);
int rps_repair(const RpsOptions *options);
