#include "app/records/job.h"

struct RpsJob {
    const RpsJobKind *kind;
    RpsBrief brief;
    RpsProgressMonitor monitor;
    RpsJob **slot;
    gpointer owner;
};

static void
free_job(gpointer data)
{
    RpsJob *job = data;

    if (job->brief.transcript)
        rps_transcript_unref((RpsTranscript *)job->brief.transcript);
    g_free((char *)job->brief.name);
    g_object_unref(job->monitor.cancellable);
    g_free(job);
}

static void
work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
     G_GNUC_UNUSED GCancellable *cancellable)
{
    RpsJob *job = data;
    GError *error = NULL;
    gpointer result = job->kind->work(&job->brief, &job->monitor, &error);

    if (result)
        g_task_return_pointer(task, result, job->kind->drop_result);
    else
        g_task_return_error(task, error);
}

static void
finish(G_GNUC_UNUSED GObject *source, GAsyncResult *task, gpointer data)
{
    RpsJob *job = data;
    g_autoptr(GError) error = NULL;

    /* The slot and the owner may be gone. */
    if (g_cancellable_is_cancelled(job->monitor.cancellable))
        return;

    gpointer result = g_task_propagate_pointer(G_TASK(task), &error);

    *job->slot = NULL;
    job->kind->finish(job->owner, result, error);
}

void
rps_job_start(RpsJob **slot, const RpsJobKind *kind, RpsBrief brief, gpointer owner)
{
    RpsJob *job = g_new(RpsJob, 1);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);

    brief.name = g_strdup(brief.name);
    if (brief.transcript)
        rps_transcript_ref(brief.transcript);
    *job = (RpsJob){kind, brief, {g_cancellable_new()}, slot, owner};

    rps_job_cancel(slot);
    *slot = job;
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

void
rps_job_cancel(RpsJob **slot)
{
    if (*slot)
        g_cancellable_cancel((*slot)->monitor.cancellable);
    *slot = NULL;
}

double
rps_job_get_fraction(const RpsJob *job)
{
    return rps_progress_monitor_get_fraction(&job->monitor);
}
