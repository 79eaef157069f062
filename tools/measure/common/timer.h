/* Timing. Compare times only within one run, and let the things compared take turns. */
#pragma once

#include <glib.h>

typedef enum {
    WALL_TIME,
    CPU_TIME, /* of this program's threads, and of the bots that have ended */
} Clock;

typedef struct {
    Clock clock;
    double start;
} Timer;

Timer timer_start(Clock clock);
/* The microseconds since it was started. */
double timer_read(Timer timer);

/* Sorts the values. */
double median(double *values, guint n_values);
/* The most memory that this program has held so far. */
double get_peak_kibibytes(void);
