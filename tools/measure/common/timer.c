#include "measure/common/timer.h"

#include <sys/resource.h>
#include <time.h>

static double
read_clock(Clock clock)
{
    struct timespec own;
    struct rusage bots = {0};

    clock_gettime(clock == CPU_TIME ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC, &own);
    if (clock == CPU_TIME)
        getrusage(RUSAGE_CHILDREN, &bots);
    return (double)(own.tv_sec + bots.ru_utime.tv_sec + bots.ru_stime.tv_sec) * G_USEC_PER_SEC +
           own.tv_nsec / 1000.0 + bots.ru_utime.tv_usec + bots.ru_stime.tv_usec;
}

Timer
timer_start(Clock clock)
{
    return (Timer){clock, read_clock(clock)};
}

double
timer_read(Timer timer)
{
    return read_clock(timer.clock) - timer.start;
}

static int
compare(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;

    return (difference > 0) - (difference < 0);
}

double
median(double *values, guint n_values)
{
    qsort(values, n_values, sizeof *values, compare);
    return values[n_values / 2];
}

double
get_peak_kibibytes(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}
