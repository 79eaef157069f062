/* How long work on one thread is followed, and stopped, from another. */
#pragma once

#include <gio/gio.h>

typedef struct {
    GCancellable *cancellable;
    int thousandths; /* done; atomic */
} RpsProgressMonitor;

/* These two take NULL for work that nobody follows. */
void rps_progress_monitor_report(RpsProgressMonitor *monitor, guint64 done, guint64 total);
/* Fails if the work has been cancelled. */
gboolean rps_progress_monitor_check(const RpsProgressMonitor *monitor, GError **error);

double rps_progress_monitor_get_fraction(const RpsProgressMonitor *monitor);
