/* What the parts of the terminal game share. */
#pragma once

#include "cli/options.h"

typedef struct {
    const RpsOptions *options;
    RpsSitting *sitting;
    gboolean has_seen_hint;
    gboolean import_failed;
    gboolean has_passed_on_notice;
    GTimeSpan time_waited; /* for the store, with throws typed ahead */
    int status;
} RpsTerminal;

/* report.c: prints the sitting's events. `data` is the RpsTerminal. */
void rps_terminal_report(const RpsEvent *event, gpointer data);
/* Prints an error, frees it, and makes the exit status say so. */
void rps_terminal_fail(RpsTerminal *terminal, char *message);

/* round.c: takes the game through one round, or to its end. */
void rps_terminal_play_round(RpsTerminal *terminal);
