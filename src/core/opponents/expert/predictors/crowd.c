#include "core/opponents/expert/predictors/crowd.h"

#include <math.h>

/* People open differently from how they go on, so some tables fade, with a lifetime in rounds. */
#define OPENING 20
#define FIRST_FEW 2
#define FIRST_ONLY 0.01F
#define FOREVER INFINITY
/* After so many lifetimes, nothing is left of a table. */
#define FADED 10

static const struct {
    RpsContext context;
    float lifetime;
} tables[] = {
    {{0, 0, RPS_FROM_ROCK}, FOREVER},       {{1, 1, RPS_FROM_ROCK}, FOREVER},
    {{2, 0, RPS_FROM_ROCK}, FOREVER},       {{0, 3, RPS_FROM_OTHER_LAST}, FOREVER},
    {{1, 1, RPS_FROM_OWN_LAST}, FOREVER},   {{1, 4, RPS_FROM_OWN_LAST}, FOREVER},
    {{2, 2, RPS_FROM_OWN_LAST}, FOREVER},   {{3, 0, RPS_FROM_OWN_LAST}, FOREVER},
    {{3, 1, RPS_FROM_OWN_LAST}, FOREVER},   {{3, 3, RPS_FROM_OWN_LAST}, FOREVER},
    {{4, 0, RPS_FROM_OWN_LAST}, FOREVER},   {{5, 0, RPS_FROM_OWN_LAST}, FOREVER},
    {{0, 0, RPS_FROM_ROCK}, OPENING},       {{1, 0, RPS_FROM_ROCK}, OPENING},
    {{1, 1, RPS_FROM_OWN_LAST}, OPENING},   {{2, 0, RPS_FROM_OWN_LAST}, OPENING},
    {{2, 2, RPS_FROM_OWN_LAST}, OPENING},   {{3, 0, RPS_FROM_OWN_LAST}, OPENING},
    {{1, 0, RPS_FROM_OWN_LAST}, FIRST_FEW}, {{1, 1, RPS_FROM_OWN_LAST}, FIRST_FEW},
    {{0, 0, RPS_FROM_ROCK}, FIRST_ONLY},
};

G_STATIC_ASSERT(G_N_ELEMENTS(tables) <= RPS_CROWD_MAX_TABLES);

guint
rps_crowd_count_cells(void)
{
    guint n_cells = 0;

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        n_cells += rps_context_count_cells(&tables[i].context, RPS_CROWD_N_PLACES);
    return n_cells;
}

RpsCrowdRows
rps_crowd_find_rows(const RpsRecent *recent)
{
    RpsCrowdRows found = {0};
    guint n_cells = 0;

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        float age = recent->n_rounds / tables[i].lifetime;

        /* A table that has no row yet, or has faded away, gets no share. */
        if (age < FADED &&
            rps_context_find_row(&tables[i].context, recent, RPS_PLAYER, &found.rows[i]))
            found.shares[i] = expf(-age);
        found.rows[i].first_cell += n_cells;
        n_cells += rps_context_count_cells(&tables[i].context, RPS_CROWD_N_PLACES);
    }
    g_assert(n_cells <= RPS_CROWD_MAX_CELLS);
    return found;
}

RpsLogits
rps_crowd_predict(const RpsCrowdModel *model, const RpsCrowdRows *rows)
{
    float sums[RPS_CROWD_N_PLACES] = {0};

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (RpsPlace place = 0; place < RPS_CROWD_N_PLACES; place++)
            sums[place] += rows->shares[i] *
                           model->cells[rps_row_get_cell(rows->rows[i], place, RPS_CROWD_N_PLACES)];
    }
    return rps_logits_centre(sums, RPS_CROWD_N_PLACES);
}

void
rps_crowd_add(RpsCrowdModel *model, const RpsCrowdRows *rows, const RpsLogits *logits)
{
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (RpsPlace place = 0; place < RPS_CROWD_N_PLACES; place++)
            model->cells[rps_row_get_cell(rows->rows[i], place, RPS_CROWD_N_PLACES)] +=
                rows->shares[i] * logits->of[place];
    }
}
