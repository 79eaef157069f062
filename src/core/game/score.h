/* Wins, ties and losses of one side. */
#pragma once

#include "core/game/rules.h"

typedef struct {
    guint64 wins;
    guint64 ties;
    guint64 losses;
} RpsScore;

void rps_score_count(RpsScore *score, RpsOutcome outcome);
RpsScore rps_score_sum(RpsScore first, RpsScore second);
/* The same rounds as the other side sees them. */
RpsScore rps_score_reverse(RpsScore score);
guint64 rps_score_get_total(RpsScore score);
/* Wins less losses. */
gint64 rps_score_get_lead(RpsScore score);
/* Wins over all rounds, ties included; 0 before any round. */
double rps_score_get_percentage(RpsScore score);
/* Wins less losses per 100 rounds. The score holds at least one round. */
double rps_score_get_edge(RpsScore score);
/* The edge's standard error, if the rounds are independent; not a number after a single round. */
double rps_score_get_edge_error(RpsScore score);
