/* A running mean, with its standard error. */
#pragma once

#include <glib.h>

/* Starts zeroed. */
typedef struct {
    guint size;
    double mean;
    double squared_deviations;
} Sample;

void sample_add(Sample *sample, double value);
/* Not a number for fewer than two values. */
double sample_get_error(const Sample *sample);

/* Each prints the next cell of a Markdown table's row. */
void print_estimate(double mean, double error);
void sample_print(const Sample *sample);
