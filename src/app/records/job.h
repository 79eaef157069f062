/* Reading and analysis, off the main thread. */
#pragma once

#include "core/game/transcript.h"
#include "core/study/progress-monitor.h"

/* Each kind of job reads the fields that it needs. The job has its own copy. */
typedef struct {
    const char *name;
    const RpsRules *rules;
    const char *opponent; /* interned */
    gint64 game;
    const RpsTranscript *transcript;
} RpsBrief;

typedef struct {
    /* Runs on another thread. Returns NULL only with an error. */
    gpointer (*work)(const RpsBrief *brief, RpsProgressMonitor *monitor, GError **error);
    /* Takes the result, on the main thread. It is never called for a job that was cancelled. */
    void (*finish)(gpointer owner, gpointer result, const GError *error);
    GDestroyNotify drop_result;
} RpsJobKind;

typedef struct RpsJob RpsJob;

/* The slot holds the job for as long as it runs. Any job that it held is cancelled. */
void rps_job_start(RpsJob **slot, const RpsJobKind *kind, RpsBrief brief, gpointer owner);
/* The slot may be empty. */
void rps_job_cancel(RpsJob **slot);
double rps_job_get_fraction(const RpsJob *job);
