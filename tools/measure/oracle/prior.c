/* Fits the expert's prior, as the data file that is compiled into the game, and checks that one. */
#include "measure/commands.h"
#include "measure/common/fit.h"

#include "core/opponents/expert/predictors/predictors.h"

#include <stdio.h>

#define NUMBERS_PER_LINE 12

static void
print_numbers(const char *field, guint crowd, const char *member, const float *numbers,
              guint n_numbers, int n_decimals)
{
    printf(".%s[%u].%s = {", field, crowd, member);
    for (guint i = 0; i < n_numbers; i++)
        printf("%s%6.*f,", i % NUMBERS_PER_LINE == 0 ? "\n    " : " ", n_decimals, numbers[i]);
    printf("\n},\n");
}

static void
print_crowd(const RpsPrior *prior, RpsCrowd crowd)
{
    g_autoptr(RpsPredictors) predictors = rps_predictors_new(RPS_CLASSIC, NULL, RPS_PART_NONE);
    float counts[RPS_CENSUS_MAX_CELLS];

    print_numbers("crowds", crowd, "cells", prior->crowds[crowd].cells, rps_crowd_count_cells(), 3);
    for (guint rotation = 0; rotation < RPS_CROWD_N_PLACES; rotation++) {
        g_autofree char *member = g_strdup_printf("rotated[%u]", rotation);
        print_numbers("weights", crowd, member, prior->weights[crowd].rotated[rotation],
                      predictors->features.length, 3);
    }
    for (guint i = 0; i < RPS_CENSUS_MAX_CELLS; i++)
        counts[i] = prior->censuses[crowd].cells[i];
    print_numbers("censuses", crowd, "cells", counts, rps_census_count_cells(RPS_CROWD_N_PLACES),
                  0);
}

void
print_prior(const Options *options)
{
    guint n_lab = options->crowds[RPS_CROWD_LAB]->len;
    guint n_online = options->crowds[RPS_CROWD_ONLINE]->len / RPS_N_SIDES;

    if (n_lab == 0 || n_online == 0)
        give_up("name files of recorded games with both --lab and --online");

    g_autofree RpsPrior *prior = fit_prior(options->crowds);

    printf("/* Fitted to %u games in a laboratory and %u online.\n"
           " * docs/developers/oracle.md has the command.\n",
           n_lab, n_online);
    for (guint i = 0; options->credits && options->credits[i]; i++)
        printf(" * Data: %s\n", options->credits[i]);
    printf(" */\n.fingerprint = %.4f,\n", prior->fingerprint);
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        print_crowd(prior, crowd);
}

void
check_prior(G_GNUC_UNUSED const Options *options)
{
    if (!fingerprint_matches(rps_prior_get(RPS_CLASSIC)))
        give_up("the expert's features have changed since prior.inc was fitted; "
                "docs/developers/oracle.md says how to fit it again");
}
