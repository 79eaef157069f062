/* A two-sample test of the latest rounds against all the earlier ones, at a few fixed cuts. */
#include "core/study/history.h"

#include <math.h>

/* In standard errors. Chance reaches it one time in two thousand, which leaves room for every cut,
 * for each tell, and for a player who looks again after every game. */
#define LEAST_DROP 3.3
/* Of the earlier excess over the baseline. A smaller drop may be real, but is not worth telling. */
#define LEAST_SHARE_LOST (1 / 3.0)
#define LEAST_VALUES 20
/* Neighbouring rounds hang together, as a player's mood does, so the error is also taken from how
 * batches of them differ. A batch is a game, but a long game is cut up if that is what it takes to
 * have enough. */
#define LEAST_BATCHES 16
#define SHORTEST_CUT_BATCH 10

typedef struct {
    double count;
    double sum;
    double squares;
} Sums;

static Sums
add_up(const gint8 *values, guint first, guint end)
{
    Sums sums = {0};

    for (guint i = first; i < end; i++) {
        if (values[i] != RPS_UNMEASURED)
            sums =
                (Sums){sums.count + 1, sums.sum + values[i], sums.squares + values[i] * values[i]};
    }
    return sums;
}

/* Adds how far each batch lies from the mean of them all. */
static void
add_residuals(const RpsHistory *history, const gint8 *values, guint first, guint end,
              Sums *residuals)
{
    guint longest = MAX(SHORTEST_CUT_BATCH, history->rounds->len / LEAST_BATCHES);
    Sums all = add_up(values, first, end);

    for (guint start = first, stop; start < end; start = stop) {
        const RpsPastGame *game = rps_history_find_game(history, start);
        stop = MIN(start + longest, game->first + game->length);

        Sums batch = add_up(values, start, MIN(stop, end));
        residuals->count += batch.count > 0;
        residuals->squares += pow(batch.sum - batch.count * all.sum / all.count, 2);
    }
}

/* The variance that a value would need for its batches to differ as they do. Both sides of the cut
 * are pooled, since one may have too few batches to tell. */
static double
get_batch_variance(const RpsHistory *history, const gint8 *values, guint cut, double n_values)
{
    Sums residuals = {0};

    add_residuals(history, values, 0, cut, &residuals);
    add_residuals(history, values, cut, history->rounds->len, &residuals);
    if (residuals.count < LEAST_BATCHES)
        return INFINITY;

    double freedom = residuals.count - 2;
    /* From few batches the variance is itself uncertain: this is Student's t, to first order. */
    double widening = 1 + (LEAST_DROP * LEAST_DROP + 1) / (4 * freedom);

    return residuals.squares / n_values * residuals.count / freedom * widening * widening;
}

/* Returns the drop in standard errors, or 0 if it is too small to matter. */
static double
try_cut(const RpsHistory *history, const gint8 *values, double baseline, RpsDecline *decline)
{
    guint end = history->rounds->len;
    guint cut = end - decline->n_rounds;
    Sums early = add_up(values, 0, cut);
    Sums late = add_up(values, cut, end);
    double count = early.count + late.count;

    if (early.count < LEAST_VALUES || late.count < LEAST_VALUES)
        return 0;
    decline->before = early.sum / early.count;
    decline->after = late.sum / late.count;

    double drop = decline->before - decline->after;
    double by_rounds =
        (early.squares + late.squares) / count - pow((early.sum + late.sum) / count, 2);
    double by_batches = get_batch_variance(history, values, cut, count);

    if (decline->before <= baseline || drop < LEAST_SHARE_LOST * (decline->before - baseline))
        return 0;
    return drop / sqrt(MAX(by_rounds, by_batches) * (1 / early.count + 1 / late.count));
}

RpsDecline
rps_history_find_decline(const RpsHistory *history, const gint8 *values, double baseline)
{
    static const double latest_shares[] = {3 / 4.0, 1 / 2.0, 1 / 4.0, 1 / 8.0, 1 / 16.0};
    RpsDecline clearest = {0};
    double largest = LEAST_DROP;

    for (guint i = 0; i < G_N_ELEMENTS(latest_shares); i++) {
        RpsDecline decline = {TRUE, history->rounds->len * latest_shares[i]};
        double drop = try_cut(history, values, baseline, &decline);
        if (drop > largest) {
            largest = drop;
            clearest = decline;
        }
    }
    return clearest;
}
