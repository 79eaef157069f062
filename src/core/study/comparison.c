#include "core/study/comparison.h"

#include "core/analysis/odds.h"

#include <math.h>

#define N_LENGTHS (RPS_PATTERN_MAX_LENGTH - RPS_PATTERN_MIN_LENGTH + 1)
/* The best is picked after the fact, so each test has a seventh of the usual chance of luck
 * (Bonferroni). This is that chance in standard errors, one-sided. */
#define CLEAR_GAP 2.45

G_STATIC_ASSERT(RPS_N_PREDICTORS == N_LENGTHS + 2);

typedef struct {
    const RpsStrategy *strategy;
    gpointer state;
    GRand *random;
} Predictor;

typedef struct {
    Predictor predictors[RPS_N_PREDICTORS];
    /* They face the same throws, so two are compared round by round. */
    guint64 squared_gaps[RPS_N_PREDICTORS][RPS_N_PREDICTORS];
} Replay;

RpsSeatSpec
rps_predictor_get(guint index)
{
    if (index == RPS_ORACLE_PREDICTOR)
        return (RpsSeatSpec){.opponent = rps_opponent_find("expert")};
    return (RpsSeatSpec){
        .opponent = rps_opponent_find("pattern"),
        .pattern_length = index < N_LENGTHS ? RPS_PATTERN_MIN_LENGTH + index : RPS_PATTERN_COMBINED,
    };
}

static double
get_lead(RpsScore score)
{
    return (double)score.wins - (double)score.losses;
}

static RpsEdge
estimate(double count, double sum, double sum_of_squares)
{
    double variance = count > 1 ? MAX(sum_of_squares - sum * sum / count, 0) / (count - 1) : NAN;

    return (RpsEdge){100 * sum / count, 100 * sqrt(variance / count)};
}

RpsEdge
rps_edge_of(RpsScore score)
{
    return estimate(rps_score_get_total(score), get_lead(score), score.wins + score.losses);
}

static Predictor
create_predictor(guint index, const RpsRules *rules, guint32 seed)
{
    RpsSeatSpec spec = rps_predictor_get(index);
    const RpsStrategy *strategy = spec.opponent->strategy;

    return (Predictor){
        strategy,
        strategy->create(&(RpsStrategyOptions){rules, spec.pattern_length}),
        g_rand_new_with_seed_array((guint32[]){seed, index}, 2),
    };
}

/* Each chooses before it is shown the round, and is then shown it as it was really played. */
static void
replay_round(Replay *replay, RpsComparison *comparison, RpsRound round, int *payoffs)
{
    for (guint i = 0; i < RPS_N_PREDICTORS; i++) {
        const Predictor *predictor = &replay->predictors[i];
        RpsChoice choice = predictor->strategy->choose(predictor->state, predictor->random);
        RpsOutcome outcome = rps_throw_against(choice.throw, round.player);

        predictor->strategy->observe(predictor->state, round);
        rps_score_count(&comparison->scores[i], outcome);
        payoffs[i] = (outcome == RPS_WIN) - (outcome == RPS_LOSS);
    }
    for (guint i = 0; i < RPS_N_PREDICTORS; i++) {
        for (guint j = 0; j < RPS_N_PREDICTORS; j++)
            replay->squared_gaps[i][j] += (payoffs[i] - payoffs[j]) * (payoffs[i] - payoffs[j]);
    }
}

static guint
find_best(const RpsComparison *comparison)
{
    guint best = 0;

    for (guint i = 1; i < RPS_N_PREDICTORS; i++) {
        if (get_lead(comparison->scores[i]) > get_lead(comparison->scores[best]))
            best = i;
    }
    return best;
}

static RpsFinding
conclude(const RpsComparison *comparison, const Replay *replay)
{
    RpsScore best = comparison->scores[comparison->best];

    if (comparison->n_rounds < RPS_COMPARISON_MIN_ROUNDS)
        return RPS_FINDING_TOO_FEW_ROUNDS;
    if (rps_odds_log_tail(best.wins, best.wins + best.losses, 0.5) >=
        log(RPS_SIGNIFICANCE / RPS_N_PREDICTORS))
        return RPS_FINDING_NONE_READS;
    for (guint i = 0; i < RPS_N_PREDICTORS; i++) {
        RpsEdge gap =
            estimate(comparison->n_rounds, get_lead(best) - get_lead(comparison->scores[i]),
                     replay->squared_gaps[comparison->best][i]);
        if (i != comparison->best && gap.value <= CLEAR_GAP * gap.error)
            return RPS_FINDING_CLOSE_WINNER;
    }
    return RPS_FINDING_CLEAR_WINNER;
}

gboolean
rps_comparison_run(RpsComparison *comparison, const RpsRules *rules, RpsRounds rounds, guint32 seed,
                   gint8 *oracle_payoffs, RpsProgressMonitor *monitor, GError **error)
{
    Replay replay = {0};
    int payoffs[RPS_N_PREDICTORS];

    *comparison = (RpsComparison){0};
    for (guint i = 0; i < RPS_N_PREDICTORS; i++)
        replay.predictors[i] = create_predictor(i, rules, seed);

    while (comparison->n_rounds < rounds.length && rps_progress_monitor_check(monitor, error)) {
        replay_round(&replay, comparison, rounds.at[comparison->n_rounds], payoffs);
        if (oracle_payoffs)
            oracle_payoffs[comparison->n_rounds] = payoffs[RPS_ORACLE_PREDICTOR];
        rps_progress_monitor_report(monitor, ++comparison->n_rounds, rounds.length);
    }

    for (guint i = 0; i < RPS_N_PREDICTORS; i++) {
        replay.predictors[i].strategy->free(replay.predictors[i].state);
        g_rand_free(replay.predictors[i].random);
    }
    comparison->best = find_best(comparison);
    comparison->finding = conclude(comparison, &replay);
    return comparison->n_rounds == rounds.length;
}
