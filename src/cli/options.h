/* The command line, checked and turned into something to do. */
#pragma once

#include "cli/flags.h"
#include "core/sitting/sitting.h"

typedef struct {
    RpsCommand command;
    RpsSetup setup;
    char *name; /* NULL to ask */
    RpsRemember remember;
    guint32 seed;
    gboolean has_seed; /* of the user's choosing */
    gboolean explain;
    gboolean csv;
    gboolean version;
    GStrv seats; /* as typed, or NULL */

    /* For a tournament, whose seats take any option that they do not give from the computer's. */
    GStrv challengers;
    char *out_folder;
    guint n_games; /* for each pair */
    guint n_rounds;
    guint n_jobs;
} RpsOptions;

/* Any error is wrong usage. --help prints and exits. */
RpsOptions *rps_options_parse(int argc, char **argv, GError **error);
/* Says so, frees the error, and returns the exit status. */
int rps_options_refuse(GError *error);
void rps_options_free(RpsOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsOptions, rps_options_free)
