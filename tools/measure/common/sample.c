#include "measure/common/sample.h"

#include <math.h>
#include <stdio.h>

void
sample_add(Sample *sample, double value)
{
    double deviation = value - sample->mean;

    sample->size++;
    sample->mean += deviation / sample->size;
    sample->squared_deviations += deviation * (value - sample->mean);
}

double
sample_get_error(const Sample *sample)
{
    if (sample->size < 2)
        return NAN;
    return sqrt(sample->squared_deviations / (sample->size - 1) / sample->size);
}

void
print_estimate(double mean, double error)
{
    if (isnan(error))
        printf(" %.1f |", mean);
    else
        printf(" %.1f ± %.1f |", mean, error);
}

void
sample_print(const Sample *sample)
{
    if (sample->size == 0)
        printf(" |");
    else
        print_estimate(sample->mean, sample_get_error(sample));
}
