/* Runs one query at a time off the main thread, and keeps its result. It emits "changed" when a
 * query starts, ends or is cancelled. Dropping the loader cancels it too. */
#pragma once

#include "app/records/queries.h"

#define RPS_TYPE_LOADER (rps_loader_get_type())
G_DECLARE_FINAL_TYPE(RpsLoader, rps_loader, RPS, LOADER, GObject)

void rps_loader_start(RpsLoader *self, const RpsRecordsQuery *query, RpsRecordsArguments arguments);
void rps_loader_cancel(RpsLoader *self);
void rps_loader_restart(RpsLoader *self);

gboolean rps_loader_is_running(RpsLoader *self);
/* How much of a running query is done, or 0 if it does not say. */
double rps_loader_get_fraction(RpsLoader *self);
/* Until a query has ended, it has neither a result nor an error. */
gpointer rps_loader_get_result(RpsLoader *self);
const GError *rps_loader_get_error(RpsLoader *self);
