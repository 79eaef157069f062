/* What rps-cli can be asked to do. Each returns the exit status. */
#pragma once

#include "cli/options.h"

int rps_play(const RpsOptions *options);
int rps_serve_engine(const RpsOptions *options);
int rps_run_tournament(const RpsOptions *options);
int rps_print_records(const RpsOptions *options);
int rps_print_comparison(const RpsOptions *options);

/* In stored.c. */
int rps_print_games(const RpsOptions *options);
int rps_forget(const RpsOptions *options);
int rps_repair(const RpsOptions *options);
