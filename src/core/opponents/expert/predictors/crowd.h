/* What a crowd of recorded people did next: a log-linear model over the latest rounds. */
#pragma once

#include "core/opponents/expert/mixing/logits.h"
#include "core/opponents/expert/predictors/context.h"

/* People have been recorded under the classic rules only. */
#define RPS_CROWD_N_PLACES 3
#define RPS_CROWD_MAX_CELLS 4096
#define RPS_CROWD_MAX_TABLES 24

typedef struct {
    float cells[RPS_CROWD_MAX_CELLS];
} RpsCrowdModel;

/* The row that each table has for the coming round, and how much it counts. */
typedef struct {
    RpsRow rows[RPS_CROWD_MAX_TABLES];
    float shares[RPS_CROWD_MAX_TABLES];
} RpsCrowdRows;

guint rps_crowd_count_cells(void);
RpsCrowdRows rps_crowd_find_rows(const RpsRecent *recent);
RpsLogits rps_crowd_predict(const RpsCrowdModel *model, const RpsCrowdRows *rows);
/* Adds to the cells that the same prediction reads. Fitting is built on this. */
void rps_crowd_add(RpsCrowdModel *model, const RpsCrowdRows *rows, const RpsLogits *logits);
