/* Each game is replayed to a mixer that starts from the prior and adapts as it would in play. The
 * prior then moves the way that would have made the person's throws likelier, which is first-order
 * meta-learning. So it becomes a good place to start learning from, rather than a portrait of the
 * average person. */
#include "measure/common/fit.h"

#include "core/opponents/expert/predictors/predictors.h"

#include <math.h>

#define STEPS_PER_PASS 50
/* Most games are short, so the first round counts this many times extra, and later ones less. */
#define OPENING_BONUS 4
#define OPENING_ROUNDS 20

#define FINGERPRINT_ROUNDS 300
/* The fingerprint is in the tens or hundreds, and rounding moves it by less than 0.001. */
#define FINGERPRINT_TOLERANCE 0.01

/* How a group of numbers is fitted. */
typedef struct {
    float rate;
    /* The L2 penalty, which keeps rare situations from being learned by heart. */
    float shrinkage;
} Schedule;

/* There are four times as many rounds online, nearly all with the bonus, and the habits in them are
 * fainter. Halving or doubling any of these changes little. */
static const struct {
    guint n_passes;
    Schedule cells;
    Schedule weights;
} schedules[RPS_N_CROWDS] = {
    [RPS_CROWD_LAB] = {6, {0.06F, 120}, {0.015F, 200}},
    [RPS_CROWD_ONLINE] = {3, {0.03F, 800}, {0.015F, 4000}},
};

typedef struct {
    RpsPrior *prior;
    RpsPrior gradient;
    RpsPrior squared_gradients;
} Fit;

static void
add_game(Fit *fit, RpsCrowd crowd, const GArray *game)
{
    g_autoptr(RpsPredictors) predictors =
        rps_predictors_new(RPS_CLASSIC, fit->prior->crowds, RPS_PART_NONE);
    const RpsFeatures *features = &predictors->features;
    RpsMixer mixer;

    rps_prior_start_mixer(fit->prior, crowd, &mixer);
    for (guint i = 0; i < game->len; i++) {
        RpsRound round = g_array_index(game, RpsRound, i);
        RpsPlace thrown = rps_place_of(RPS_CLASSIC, round.player);
        RpsChances forecast;

        rps_mixer_forecast(&mixer, features, &forecast);
        RpsLogits residual = rps_chances_get_residual(&forecast, thrown, RPS_CROWD_N_PLACES);

        for (RpsPlace place = 0; place < RPS_CROWD_N_PLACES; place++)
            residual.of[place] *= 1 + OPENING_BONUS * expf(-(float)i / OPENING_ROUNDS);
        rps_crowd_add(&fit->gradient.crowds[crowd], &predictors->crowd_rows, &residual);
        rps_features_add_gradient(features, &residual, &fit->gradient.weights[crowd]);

        rps_mixer_learn(&mixer, features, &forecast, thrown);
        rps_predictors_observe(predictors, round);
    }
}

/* One step of AdaGrad, which uses the gradient up. */
static void
climb(float *value, float *gradient, float *squared_gradients, Schedule schedule, float pace)
{
    float net = *gradient - schedule.shrinkage / STEPS_PER_PASS * *value;

    *squared_gradients += net * net;
    *value += pace * schedule.rate * net / sqrtf(1 + *squared_gradients);
    *gradient = 0;
}

static void
take_step(Fit *fit, RpsCrowd crowd, float pace)
{
    for (guint i = 0; i < RPS_CROWD_MAX_CELLS; i++)
        climb(&fit->prior->crowds[crowd].cells[i], &fit->gradient.crowds[crowd].cells[i],
              &fit->squared_gradients.crowds[crowd].cells[i], schedules[crowd].cells, pace);
    for (guint rotation = 0; rotation < RPS_CROWD_N_PLACES; rotation++) {
        /* A crowd's tables set their own scale, so their weight stays at one. */
        for (guint i = crowd + 1; i < RPS_MAX_FEATURES; i++)
            climb(&fit->prior->weights[crowd].rotated[rotation][i],
                  &fit->gradient.weights[crowd].rotated[rotation][i],
                  &fit->squared_gradients.weights[crowd].rotated[rotation][i],
                  schedules[crowd].weights, pace);
    }
}

static void
shuffle(const GArray **games, guint n_games, GRand *random)
{
    for (guint i = n_games; i > 1; i--) {
        guint other = g_rand_int_range(random, 0, (gint32)i);
        const GArray *last = games[i - 1];
        games[i - 1] = games[other];
        games[other] = last;
    }
}

static void
fit_crowd(Fit *fit, RpsCrowd crowd, const GPtrArray *games)
{
    g_autofree const GArray **order = g_memdup2(games->pdata, games->len * sizeof(gpointer));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    fit->prior->weights[crowd].rotated[0][crowd] = 1;
    for (guint pass = 0; pass < schedules[crowd].n_passes; pass++) {
        shuffle(order, games->len, random);
        for (guint step = 0; step < STEPS_PER_PASS; step++) {
            for (guint i = step; i < games->len; i += STEPS_PER_PASS)
                add_game(fit, crowd, order[i]);
            take_step(fit, crowd, 1 - (float)pass / schedules[crowd].n_passes);
        }
    }
}

static void
take_census(RpsCensus *census, const GPtrArray *games)
{
    for (guint i = 0; i < games->len; i++) {
        RpsRounds game = rps_rounds_in(games->pdata[i]);
        RpsRecent recent = {RPS_CROWD_N_PLACES};

        for (guint now = 0; now < game.length; now++) {
            RpsPlaces round = rps_places_of(RPS_CLASSIC, game.at[now]);
            rps_census_add(census, &recent, round.of[RPS_PLAYER]);
            rps_recent_observe(&recent, round);
        }
    }
}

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

/* A number that changes when any feature does, in value or in place: a random projection of the
 * features over a fixed game, with made-up crowds. */
static double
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

    g_autoptr(RpsPredictors) predictors =
        rps_predictors_new(RPS_CLASSIC, prior->crowds, RPS_PART_NONE);
    for (guint i = 0; i < FINGERPRINT_ROUNDS; i++) {
        RpsThrow player = rps_rules_draw(RPS_CLASSIC, random);

        sum += project(predictors, &prior->censuses[0], random);
        rps_predictors_observe(predictors, (RpsRound){player, rps_rules_draw(RPS_CLASSIC, random)});
    }
    return sum;
}

gboolean
fingerprint_matches(const RpsPrior *prior)
{
    return fabs(prior->fingerprint - fingerprint_take()) < FINGERPRINT_TOLERANCE;
}

RpsPrior *
fit_prior(GPtrArray *const *games)
{
    Fit fit = {.prior = g_new0(RpsPrior, 1)};

    /* In this order, because the laboratory's mixer also weighs the online crowd's forecast. */
    fit_crowd(&fit, RPS_CROWD_ONLINE, games[RPS_CROWD_ONLINE]);
    fit_crowd(&fit, RPS_CROWD_LAB, games[RPS_CROWD_LAB]);
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        take_census(&fit.prior->censuses[crowd], games[crowd]);
    fit.prior->fingerprint = fingerprint_take();
    return fit.prior;
}
