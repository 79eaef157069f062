#include "core/play/process.h"

#include "core/play/warden.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#define PIPE_CAPACITY 65536
#define ERROR_TAIL_SIZE 2048
/* For a process that not even SIGKILL ends, such as one that waits for a lost disk. */
#define PATIENCE_MS (RPS_WARDEN_GRACE_MS + 2000)

enum {
    INPUT,
    OUTPUT,
    ERRORS,
    LIFELINE,
};

struct RpsProcess {
    GSubprocess *warden;
    int ours[RPS_PROCESS_N_POLLS];
    /* All but INPUT are handed over at the start. While a pipe has a reader, even an idle one,
     * writing to it raises no SIGPIPE. */
    int theirs[RPS_PROCESS_N_POLLS];
    GString *outbox;
    GString *error_tail;
    RpsProcessNews news;
};

static void
hang_up(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static gboolean
connect_ends(RpsProcess *process, guint channel, GError **error)
{
    int ends[2];

    if (channel != LIFELINE) {
        if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
            return FALSE;
    } else if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        int cause = errno;
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
        return FALSE;
    }
    process->ours[channel] = ends[channel == INPUT];
    process->theirs[channel] = ends[channel != INPUT];
    return g_unix_set_fd_nonblocking(process->ours[channel], TRUE, error);
}

static gboolean
launch(RpsProcess *process, GStrv words, const char *folder, GStrv environment, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    int *theirs = process->theirs;

    if (folder)
        g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_set_environ(launcher, environment);
    g_subprocess_launcher_take_stdin_fd(launcher, fcntl(theirs[INPUT], F_DUPFD_CLOEXEC, 0));
    g_subprocess_launcher_take_stdout_fd(launcher, g_steal_fd(&theirs[OUTPUT]));
    g_subprocess_launcher_take_stderr_fd(launcher, g_steal_fd(&theirs[ERRORS]));
    g_subprocess_launcher_set_child_setup(launcher, rps_warden_step_in,
                                          GINT_TO_POINTER(theirs[LIFELINE]), NULL);
    process->warden = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, error);
    hang_up(&theirs[LIFELINE]);
    return process->warden != NULL;
}

RpsProcess *
rps_process_start(GStrv words, const char *folder, GStrv environment, GError **error)
{
    g_autoptr(RpsProcess) process = g_new(RpsProcess, 1);

    *process = (RpsProcess){
        NULL, {-1, -1, -1, -1}, {-1, -1, -1, -1}, g_string_new(NULL), g_string_new(NULL)};
    for (guint channel = 0; channel < RPS_PROCESS_N_POLLS; channel++) {
        if (!connect_ends(process, channel, error))
            return NULL;
    }
    return launch(process, words, folder, environment, error) ? g_steal_pointer(&process) : NULL;
}

void
rps_process_free(RpsProcess *process)
{
    for (guint channel = 0; channel < RPS_PROCESS_N_POLLS; channel++) {
        hang_up(&process->ours[channel]);
        hang_up(&process->theirs[channel]);
    }
    /* GLib reaps it all the same. */
    g_clear_object(&process->warden);
    g_string_free(process->outbox, TRUE);
    g_string_free(process->error_tail, TRUE);
    g_free(process);
}

GString *
rps_process_get_outbox(RpsProcess *process)
{
    return process->outbox;
}

void
rps_process_send(RpsProcess *process)
{
    gssize n_written = write(process->ours[INPUT], process->outbox->str, process->outbox->len);

    if (n_written > 0)
        g_string_erase(process->outbox, 0, n_written);
}

gsize
rps_process_count_unread(const RpsProcess *process)
{
    int in_pipe = 0;

    ioctl(process->theirs[INPUT], FIONREAD, &in_pipe);
    return process->outbox->len + in_pipe;
}

void
rps_process_list_polls(const RpsProcess *process, GPollFD polls[RPS_PROCESS_N_POLLS])
{
    for (guint channel = 0; channel < RPS_PROCESS_N_POLLS; channel++)
        polls[channel] = (GPollFD){process->ours[channel], channel == INPUT ? G_IO_OUT : G_IO_IN};
    if (process->outbox->len == 0)
        polls[INPUT].fd = -1;
}

/* Closes the descriptor at the end of its stream. */
static gsize
receive(int *descriptor, void *buffer, gsize size)
{
    gssize n_read = size > 0 && *descriptor >= 0 ? read(*descriptor, buffer, size) : -1;

    if (n_read == 0)
        hang_up(descriptor);
    return MAX(n_read, 0);
}

static void
read_output(RpsProcess *process)
{
    RpsProcessNews *news = &process->news;

    news->output_size += receive(&process->ours[OUTPUT], news->output + news->output_size,
                                 sizeof news->output - news->output_size);
    news->output_is_closed = process->ours[OUTPUT] < 0;
}

static void
read_errors(RpsProcess *process)
{
    char bytes[PIPE_CAPACITY];
    gsize size = receive(&process->ours[ERRORS], bytes, sizeof bytes);
    GString *tail = g_string_append_len(process->error_tail, bytes, size);

    process->news.n_error_bytes += size;
    if (tail->len > ERROR_TAIL_SIZE)
        g_string_erase(tail, 0, tail->len - ERROR_TAIL_SIZE);
}

/* The lifeline stays open and ready, so that nobody waits for a program that has ended. */
static void
read_status(RpsProcess *process)
{
    int *status = &process->news.wait_status;

    /* A warden that was killed takes the program with it. */
    if (read(process->ours[LIFELINE], status, sizeof *status) != sizeof *status)
        *status = SIGKILL;
    process->news.has_ended = TRUE;
}

RpsProcessNews *
rps_process_exchange(RpsProcess *process, int timeout_ms)
{
    GPollFD polls[RPS_PROCESS_N_POLLS];

    rps_process_list_polls(process, polls);
    g_poll(polls, RPS_PROCESS_N_POLLS, timeout_ms);
    if (polls[INPUT].revents)
        rps_process_send(process);
    if (polls[OUTPUT].revents || polls[LIFELINE].revents)
        read_output(process);
    if (polls[ERRORS].revents || polls[LIFELINE].revents)
        read_errors(process);
    if (polls[LIFELINE].revents && !process->news.has_ended)
        read_status(process);
    return &process->news;
}

char *
rps_process_get_last_words(const RpsProcess *process)
{
    const char *tail = process->error_tail->str;
    const char *end = tail + process->error_tail->len;

    while (end > tail && g_ascii_isspace(end[-1]))
        end--;

    const char *start = end;

    while (start > tail && start[-1] != '\n' && start[-1] != '\0')
        start--;
    return start < end ? g_strchug(g_strndup(start, end - start)) : NULL;
}

void
rps_process_dismiss(RpsProcess *process)
{
    rps_process_send(process);
    send(process->ours[LIFELINE], "", 1, MSG_NOSIGNAL);
    hang_up(&process->ours[INPUT]);
}

void
rps_process_wait(RpsProcess *process)
{
    GPollFD lifeline = {process->ours[LIFELINE], G_IO_IN};

    shutdown(lifeline.fd, SHUT_WR);
    while (g_poll(&lifeline, 1, PATIENCE_MS) < 0 && errno == EINTR)
        continue;
    if (lifeline.revents)
        g_subprocess_wait(process->warden, NULL, NULL);
}
