#include "app/records/loader.h"

/* Shared with the thread, which may outlast the loader. */
typedef struct {
    const RpsRecordsQuery *query;
    RpsRecordsArguments arguments;
    RpsProgressMonitor monitor;
} Run;

struct _RpsLoader {
    GObject parent;
    GTask *task; /* the latest; its data is a Run */
    gboolean is_running;
    gpointer result;
    GError *error;
};

G_DEFINE_FINAL_TYPE(RpsLoader, rps_loader, G_TYPE_OBJECT)

static Run *
get_run(RpsLoader *self)
{
    return g_task_get_task_data(self->task);
}

static void
free_run(gpointer data)
{
    Run *run = data;

    rps_player_snapshot_unref(run->arguments.player);
    g_free(run);
}

static void
run_query(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
          G_GNUC_UNUSED GCancellable *cancellable)
{
    Run *run = data;
    GError *error = NULL;
    gpointer result = run->query->run(&run->arguments, &run->monitor, &error);

    if (result)
        g_task_return_pointer(task, result, run->query->free_result);
    else
        g_task_return_error(task, error);
}

static void
finish(G_GNUC_UNUSED GObject *source, GAsyncResult *task, gpointer data)
{
    RpsLoader *self = data;

    /* Then the loader may be gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(task))))
        return;
    self->is_running = FALSE;
    self->result = g_task_propagate_pointer(G_TASK(task), &self->error);
    g_signal_emit_by_name(self, "changed");
}

static void
reset(RpsLoader *self)
{
    if (self->result)
        get_run(self)->query->free_result(g_steal_pointer(&self->result));
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_error(&self->error);
    self->is_running = FALSE;
}

static void
dispose(GObject *object)
{
    RpsLoader *self = RPS_LOADER(object);

    reset(self);
    g_clear_object(&self->task);
    G_OBJECT_CLASS(rps_loader_parent_class)->dispose(object);
}

static void
rps_loader_class_init(RpsLoaderClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_signal_new("changed", RPS_TYPE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void
rps_loader_init(G_GNUC_UNUSED RpsLoader *self)
{
}

void
rps_loader_start(RpsLoader *self, const RpsRecordsQuery *query, RpsRecordsArguments arguments)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, finish, self);
    Run run = {query, arguments, {cancellable}};

    rps_player_snapshot_ref(arguments.player);
    g_task_set_task_data(task, g_memdup2(&run, sizeof run), free_run);
    reset(self);
    g_set_object(&self->task, task);
    self->is_running = TRUE;
    g_task_run_in_thread(task, run_query);
    g_signal_emit_by_name(self, "changed");
}

void
rps_loader_cancel(RpsLoader *self)
{
    if (!self->is_running)
        return;
    reset(self);
    g_cancellable_set_error_if_cancelled(g_task_get_cancellable(self->task), &self->error);
    g_signal_emit_by_name(self, "changed");
}

void
rps_loader_restart(RpsLoader *self)
{
    rps_loader_start(self, get_run(self)->query, get_run(self)->arguments);
}

gboolean
rps_loader_is_running(RpsLoader *self)
{
    return self->is_running;
}

double
rps_loader_get_fraction(RpsLoader *self)
{
    return self->is_running ? rps_progress_monitor_get_fraction(&get_run(self)->monitor) : 0;
}

gpointer
rps_loader_get_result(RpsLoader *self)
{
    return self->result;
}

const GError *
rps_loader_get_error(RpsLoader *self)
{
    return self->error;
}
