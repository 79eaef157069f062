#include "core/game/score.h"

#include <math.h>

void
rps_score_count(RpsScore *score, RpsOutcome outcome)
{
    score->wins += outcome == RPS_WIN;
    score->ties += outcome == RPS_TIE;
    score->losses += outcome == RPS_LOSS;
}

RpsScore
rps_score_sum(RpsScore first, RpsScore second)
{
    return (RpsScore){
        .wins = first.wins + second.wins,
        .ties = first.ties + second.ties,
        .losses = first.losses + second.losses,
    };
}

RpsScore
rps_score_reverse(RpsScore score)
{
    return (RpsScore){.wins = score.losses, .ties = score.ties, .losses = score.wins};
}

guint64
rps_score_get_total(RpsScore score)
{
    return score.wins + score.ties + score.losses;
}

gint64
rps_score_get_lead(RpsScore score)
{
    return (gint64)score.wins - (gint64)score.losses;
}

double
rps_score_get_percentage(RpsScore score)
{
    guint64 total = rps_score_get_total(score);

    return total == 0 ? 0 : 100.0 * score.wins / total;
}

double
rps_score_get_edge(RpsScore score)
{
    return 100.0 * rps_score_get_lead(score) / rps_score_get_total(score);
}

double
rps_score_get_edge_error(RpsScore score)
{
    double n_rounds = rps_score_get_total(score);
    double lead = rps_score_get_lead(score);
    double squares = score.wins + score.losses - lead * lead / n_rounds;

    return n_rounds > 1 ? 100 * sqrt(MAX(squares, 0) / (n_rounds - 1) / n_rounds) : NAN;
}
