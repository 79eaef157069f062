/* It is a random projection of the features over a fixed game, with made-up crowds. */
#include "measure/common/fingerprint.h"

#include "core/opponents/expert/predictors/predictors.h"

#include <math.h>

#define N_ROUNDS 300
/* The fingerprint is in the tens or hundreds, and rounding moves it by less than 0.001. */
#define TOLERANCE 0.01

static double
project(const RpsPredictors *predictors, const RpsCensus *census, GRand *random)
{
    double sum = 0;

    for (RpsPlace place = 0; place < RPS_CROWD_N_PLACES; place++) {
        for (guint i = 0; i < predictors->features.length; i++)
            sum += predictors->features.of[place][i] * g_rand_double_range(random, -1, 1);
        for (RpsSituation situation = 0; situation < RPS_N_SITUATIONS; situation++)
            sum += rps_census_look_up(census, situation, &predictors->recent).of[place] *
                   g_rand_double_range(random, -1, 1);
    }
    return sum;
}

double
fingerprint_take(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree RpsPrior *prior = g_new0(RpsPrior, 1);
    double sum = 0;

    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++) {
        for (guint i = 0; i < rps_crowd_count_cells(); i++)
            prior->crowds[crowd].cells[i] = g_rand_double_range(random, -1, 1);
    }
    for (guint i = 0; i < rps_census_count_cells(RPS_CROWD_N_PLACES); i++)
        prior->censuses[0].cells[i] = g_rand_boolean(random);

    g_autoptr(RpsPredictors) predictors = rps_predictors_new(RPS_CLASSIC, prior->crowds);
    for (guint i = 0; i < N_ROUNDS; i++) {
        RpsThrow player = rps_rules_draw(RPS_CLASSIC, random);

        sum += project(predictors, &prior->censuses[0], random);
        rps_predictors_observe(predictors, (RpsRound){player, rps_rules_draw(RPS_CLASSIC, random)});
    }
    return sum;
}

gboolean
fingerprint_matches(const RpsPrior *prior)
{
    return fabs(prior->fingerprint - fingerprint_take()) < TOLERANCE;
}
