/* Recorded people: a contestant is scored against each real throw, then shown the real round. The
 * expert is cross-validated: everyone meets a prior that was fitted without them. */
#include "measure/commands.h"

#include "measure/common/fit.h"
#include "measure/common/sample.h"

#include <stdio.h>

#define N_FOLDS 5
#define N_OPENING_ROUNDS 10

typedef struct {
    /* A value a person, as their rounds are not independent. */
    Sample lab;
    Sample lab_opening;
    /* A value a round: a game ends sooner when it is one-sided, so games must not count alike. */
    Sample online;
} Edges;

/* The two seats of an online game stay together. */
static guint
get_fold(RpsCrowd crowd, guint index)
{
    return (crowd == RPS_CROWD_ONLINE ? index / RPS_N_SIDES : index) % N_FOLDS;
}

static int
replay_rounds(Contestant *contestant, RpsRounds game, guint first, guint end)
{
    int lead = 0;

    if (first == 0)
        contestant_new_game(contestant);
    for (guint i = first; i < end; i++) {
        lead += rps_throw_get_payoff(contestant_choose(contestant), game.at[i].player);
        contestant_observe(contestant, game.at[i].computer, game.at[i].player);
    }
    return lead;
}

/* There are few of these games, so each is replayed often enough to even out the draws. */
static void
replay_lab_game(Contestant *contestant, RpsRounds game, guint n_times, Edges *edges)
{
    guint n_opening = MIN(N_OPENING_ROUNDS, game.length);
    int opening = 0;
    int rest = 0;

    for (guint i = 0; i < n_times; i++) {
        opening += replay_rounds(contestant, game, 0, n_opening);
        rest += replay_rounds(contestant, game, n_opening, game.length);
    }
    sample_add(&edges->lab_opening, 100.0 * opening / n_opening / n_times);
    sample_add(&edges->lab, 100.0 * (opening + rest) / game.length / n_times);
}

static void
replay_fold(Contestant *contestant, const Options *options, guint fold, Edges *edges)
{
    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++) {
        for (guint i = 0; i < options->crowds[crowd]->len; i++) {
            RpsRounds game = rps_rounds_in(options->crowds[crowd]->pdata[i]);

            if (get_fold(crowd, i) != fold)
                continue;
            if (crowd == RPS_CROWD_LAB)
                replay_lab_game(contestant, game, options->n_games, edges);
            for (guint now = 0; crowd == RPS_CROWD_ONLINE && now < game.length; now++)
                sample_add(&edges->online, 100 * replay_rounds(contestant, game, now, now + 1));
        }
    }
}

static RpsPrior *
fit_without_fold(const Options *options, guint fold)
{
    g_autoptr(GPtrArray) lab = g_ptr_array_new();
    g_autoptr(GPtrArray) online = g_ptr_array_new();
    GPtrArray *others[RPS_N_CROWDS] = {lab, online};

    for (RpsCrowd crowd = 0; crowd < RPS_N_CROWDS; crowd++) {
        for (guint i = 0; i < options->crowds[crowd]->len; i++) {
            if (get_fold(crowd, i) != fold)
                g_ptr_array_add(others[crowd], options->crowds[crowd]->pdata[i]);
        }
    }
    g_ptr_array_extend(lab, options->also_fit, NULL, NULL);
    return fit_prior(others);
}

static gboolean
is_same_game(gconstpointer first, gconstpointer second)
{
    const GArray *one = first;
    const GArray *other = second;

    return one->len == other->len &&
           memcmp(one->data, other->data, one->len * sizeof(RpsRound)) == 0;
}

static void
check_recordings(const Options *options)
{
    const GPtrArray *lab = options->crowds[RPS_CROWD_LAB];

    if (lab->len == 0 && options->crowds[RPS_CROWD_ONLINE]->len == 0)
        give_up("replay needs --lab, --online or both");
    for (guint i = 0; i < lab->len; i++) {
        if (g_ptr_array_find_with_equal_func(options->also_fit, lab->pdata[i], is_same_game, NULL))
            give_up("game %u is also in --also-fit, so it would never be held out", i + 1);
    }
}

void
measure_replay(const Options *options)
{
    Contestant **contestants = (Contestant **)options->contestants->pdata;
    g_autofree Edges *edges = g_new0(Edges, options->contestants->len);

    check_recordings(options);
    for (guint fold = 0; fold < N_FOLDS; fold++) {
        g_autofree RpsPrior *prior = NULL;

        for (guint i = 0; i < options->contestants->len; i++) {
            if (!prior && contestant_is_expert(contestants[i]))
                prior = fit_without_fold(options, fold);
            contestants[i]->variant.prior = prior;
            replay_fold(contestants[i], options, fold, &edges[i]);
        }
    }

    printf("Cross-validated edge. Replay flatters: the people could not react.\n\n"
           "| Opponent | Laboratory | Its first %d rounds | Online |\n|---|---|---|---|\n",
           N_OPENING_ROUNDS);
    for (guint i = 0; i < options->contestants->len; i++) {
        printf("| %s |", contestants[i]->name);
        sample_print(&edges[i].lab);
        sample_print(&edges[i].lab_opening);
        sample_print(&edges[i].online);
        printf("\n");
    }
}
