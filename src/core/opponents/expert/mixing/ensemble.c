#include "core/opponents/expert/mixing/ensemble.h"

#include "core/opponents/expert/mixing/bayes.h"
#include "core/opponents/expert/mixing/hedge.h"

/* The crowds' models come first, in the order of RpsCrowd. */
enum {
    TWO_LAYERS = RPS_N_CROWDS,
    ONE_TABLE,
    N_MODELS,
};

static const struct {
    float belief;               /* at the start */
    float belief_without_prior; /* under rules that no crowd has played */
    float fixed_share;          /* added in each round, so that a model can win belief back */
} models[N_MODELS] = {
    /* These two trade strength in the laboratory against strength online, about 1.5 to 1. The
     * people online were seen only in their first rounds, so they get no fixed share. */
    [RPS_CROWD_LAB] = {0.25F, 0, 0.0005F},
    [RPS_CROWD_ONLINE] = {0.7F, 0, 0},
    [TWO_LAYERS] = {0.03F, 0.8F, 0.001F},
    [ONE_TABLE] = {0.02F, 0.2F, 0.001F},
};

/* They look back over some 10 and 200 rounds. */
static const struct {
    float decay;
    float margin;
} hedge_paces[] = {{0.9F, 12}, {0.995F, 30}};

#define N_HEDGES G_N_ELEMENTS(hedge_paces)

/* What the second layer weighs. */
enum {
    LAB_INPUT,
    QUICK_INPUT,
    FIRST_HEDGE_INPUT,
    N_INPUTS = FIRST_HEDGE_INPUT + N_HEDGES,
};

/* A bot is explained by a few features, so the quick mixer is nearly all sparsity. */
static const RpsAdaGrad quick_pace = {.rate = 0.008F, .damping = 6, .sparsity = 200};
/* The second layer has few weights, so it can afford long steps. */
static const RpsAdaGrad second_layer_pace = {.rate = 0.14F, .damping = 5, .sparsity = 3};
/* Until it knows better, it mostly believes the input that starts from the prior. */
static const float first_trust[N_INPUTS] = {0.8F, 0.5F, 0.2F, 0.2F};

struct RpsEnsemble {
    RpsPart left_out;
    float beliefs[N_MODELS];
    RpsMixer crowds[RPS_N_CROWDS];
    RpsMixer quick;
    RpsHedge hedges[N_HEDGES];
    RpsMixer second_layer;
    RpsBayes tables;

    /* The last forecast, step by step. */
    RpsFeatures votes;
    RpsWeights hedge_weights[N_HEDGES];
    RpsChances quick_forecast;
    RpsFeatures inputs;
    RpsChances forecasts[N_MODELS];
    RpsChances forecast;
};

RpsEnsemble *
rps_ensemble_new(guint n_places, const RpsPrior *prior, RpsPart left_out)
{
    RpsEnsemble *ensemble = g_new0(RpsEnsemble, 1);

    ensemble->left_out = left_out;
    for (guint i = 0; i < N_MODELS; i++)
        ensemble->beliefs[i] = prior ? models[i].belief : models[i].belief_without_prior;
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        rps_prior_start_mixer(prior, crowd, &ensemble->crowds[crowd]);
    for (guint i = 0; i < N_HEDGES; i++) {
        ensemble->hedges[i].decay = hedge_paces[i].decay;
        ensemble->hedges[i].margin = hedge_paces[i].margin;
    }
    ensemble->quick.adagrad = quick_pace;
    ensemble->second_layer.adagrad = second_layer_pace;
    memcpy(ensemble->second_layer.weights.rotated[0], first_trust, sizeof first_trust);
    ensemble->inputs.n_places = n_places;
    return ensemble;
}

void
rps_ensemble_free(RpsEnsemble *ensemble)
{
    g_free(ensemble);
}

void
rps_ensemble_add_weight(RpsEnsemble *ensemble, guint feature, float weight)
{
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        ensemble->crowds[crowd].weights.rotated[0][feature] += weight;
}

RpsChances
rps_ensemble_forecast(RpsEnsemble *ensemble, const RpsFeatures *features)
{
    RpsChances *forecasts = ensemble->forecasts;
    RpsLogits inputs[N_INPUTS];

    inputs[LAB_INPUT] =
        rps_mixer_forecast(&ensemble->crowds[RPS_CROWD_LAB], features, &forecasts[RPS_CROWD_LAB]);
    inputs[QUICK_INPUT] = rps_mixer_forecast(&ensemble->quick, features, &ensemble->quick_forecast);
    rps_features_get_votes(features, &ensemble->votes);
    for (guint i = 0; i < N_HEDGES; i++) {
        RpsWeights *weights = &ensemble->hedge_weights[i];
        rps_hedge_get_weights(&ensemble->hedges[i], &ensemble->votes, weights);
        inputs[FIRST_HEDGE_INPUT + i] = rps_features_weigh(&ensemble->votes, weights);
    }
    ensemble->inputs.length = 0;
    for (guint i = 0; i < N_INPUTS; i++)
        rps_features_add(&ensemble->inputs, inputs[i], (RpsSource){0});
    if (ensemble->left_out == RPS_PART_HEDGES)
        rps_features_silence(&ensemble->inputs, FIRST_HEDGE_INPUT);

    rps_mixer_forecast(&ensemble->second_layer, &ensemble->inputs, &forecasts[TWO_LAYERS]);
    rps_mixer_forecast(&ensemble->crowds[RPS_CROWD_ONLINE], features, &forecasts[RPS_CROWD_ONLINE]);
    forecasts[ONE_TABLE] = rps_bayes_forecast(&ensemble->tables, features);

    ensemble->forecast = (RpsChances){0};
    for (guint i = 0; i < N_MODELS; i++) {
        for (RpsPlace place = 0; place < features->n_places; place++)
            ensemble->forecast.of[place] += ensemble->beliefs[i] * forecasts[i].of[place];
    }
    return ensemble->forecast;
}

static void
update_beliefs(RpsEnsemble *ensemble, RpsPlace thrown)
{
    float *beliefs = ensemble->beliefs;
    float sum = 0;

    for (guint i = 0; i < N_MODELS; i++) {
        float ratio = ensemble->forecasts[i].of[thrown] / ensemble->forecast.of[thrown];
        beliefs[i] = rps_decay(beliefs[i], ratio) + models[i].fixed_share;
        if (i == ONE_TABLE && ensemble->left_out == RPS_PART_BAYES)
            beliefs[i] = 0;
        sum += beliefs[i];
    }
    for (guint i = 0; i < N_MODELS; i++)
        beliefs[i] /= sum;
}

void
rps_ensemble_learn(RpsEnsemble *ensemble, const RpsFeatures *features, RpsPlace thrown)
{
    update_beliefs(ensemble, thrown);
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        rps_mixer_learn(&ensemble->crowds[crowd], features, &ensemble->forecasts[crowd], thrown);
    if (ensemble->left_out != RPS_PART_QUICK_MIXER)
        rps_mixer_learn(&ensemble->quick, features, &ensemble->quick_forecast, thrown);
    for (guint i = 0; i < N_HEDGES; i++)
        rps_hedge_learn(&ensemble->hedges[i], &ensemble->votes, thrown);
    rps_mixer_learn(&ensemble->second_layer, &ensemble->inputs, &ensemble->forecasts[TWO_LAYERS],
                    thrown);
    rps_bayes_learn(&ensemble->tables, features, thrown);
}

static void
add_credits(const RpsFeatures *features, const RpsWeights *weights, RpsPlace place, float share,
            float *restrict credits)
{
    guint width = rps_features_get_width(features);
    float terms[RPS_MAX_FEATURES] = {0};

    rps_features_add_terms(features, weights, place, terms);
    for (guint i = 0; i < width; i++)
        credits[i] += share * terms[i];
}

void
rps_ensemble_add_credits(const RpsEnsemble *ensemble, const RpsFeatures *features, RpsPlace place,
                         float *credits)
{
    const float *beliefs = ensemble->beliefs;

    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++)
        add_credits(features, &ensemble->crowds[crowd].weights, place, beliefs[crowd], credits);
    rps_bayes_add_credits(&ensemble->tables, features, place, beliefs[ONE_TABLE], credits);

    for (guint rotation = 0; rotation < features->n_places; rotation++) {
        const float *trust = ensemble->second_layer.weights.rotated[rotation];
        RpsPlace from = rps_place_back(place, rotation, features->n_places);
        float belief = beliefs[TWO_LAYERS];

        add_credits(features, &ensemble->crowds[RPS_CROWD_LAB].weights, from,
                    belief * trust[LAB_INPUT], credits);
        add_credits(features, &ensemble->quick.weights, from, belief * trust[QUICK_INPUT], credits);
        for (guint i = 0; i < N_HEDGES; i++)
            add_credits(&ensemble->votes, &ensemble->hedge_weights[i], from,
                        belief * trust[FIRST_HEDGE_INPUT + i], credits);
    }
}
