#include "core/study/progress-monitor.h"

#define WHOLE 1000

void
rps_progress_monitor_report(RpsProgressMonitor *monitor, guint64 done, guint64 total)
{
    if (monitor && total > 0)
        g_atomic_int_set(&monitor->thousandths, done * WHOLE / total);
}

gboolean
rps_progress_monitor_check(const RpsProgressMonitor *monitor, GError **error)
{
    return !monitor || !g_cancellable_set_error_if_cancelled(monitor->cancellable, error);
}

double
rps_progress_monitor_get_fraction(const RpsProgressMonitor *monitor)
{
    return (double)g_atomic_int_get(&monitor->thousandths) / WHOLE;
}
