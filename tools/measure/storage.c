/* What many stored games, a slow disk and a very long game cost a sitting. */
#include "core/sitting/sitting.h"
#include "core/storage/folder.h"
#include "core/storage/text-file.h"
#include "measure/commands.h"
#include "measure/common/stored.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/resource.h>

#define N_TURNS 41
#define N_ROUNDS 10
#define SLOW_WRITE_MS 50
#define LONG_GAME 100000

static const guint sizes[] = {100, 150000};

typedef struct {
    double start;  /* from the name to the first sealed throw */
    double store;  /* from a throw to its round being stored */
    double reveal; /* from a throw to the event of its round, at worst */
} Times;

static int is_disk_slow;
static ssize_t (*write_at)(int, const void *, size_t, off_t);

static ssize_t
write_slowly(int file, const void *bytes, size_t size, off_t offset)
{
    if (g_atomic_int_get(&is_disk_slow))
        g_usleep(SLOW_WRITE_MS * G_TIME_SPAN_MILLISECOND);
    return write_at(file, bytes, size, offset);
}

static void
hook_writes(void)
{
    sqlite3_vfs *disk = sqlite3_vfs_find(NULL);
    const char *call = disk->xGetSystemCall(disk, "pwrite64") ? "pwrite64" : "pwrite";

    write_at = (typeof(write_at))disk->xGetSystemCall(disk, call);
    disk->xSetSystemCall(disk, call, (sqlite3_syscall_ptr)write_slowly);
}

static void
hear(const RpsEvent *event, gpointer reveal)
{
    if (event->error)
        g_error("%s", event->error->message);
    if (event->kind == RPS_EVENT_ROUND_PLAYED)
        *(Timer *)reveal = timer_start(WALL_TIME);
}

static void
wait_until_stored(RpsSitting *sitting)
{
    while (!rps_sitting_wait_for_store(sitting, G_TIME_SPAN_SECOND))
        continue;
}

/* Runs the main loop while the sitting waits. Returns the longest step, in microseconds. */
static double
wait_for_stage(const RpsSitting *sitting)
{
    double longest = 0;

    while (rps_sitting_get_stage(sitting) == RPS_STAGE_WAITING) {
        Timer step = timer_start(CPU_TIME);
        g_main_context_iteration(NULL, TRUE);
        longest = MAX(longest, timer_read(step));
    }
    return longest;
}

/* In microseconds. */
static Times
time_sitting(gboolean waits_for_each_round)
{
    RpsPreferences preferences = {
        .game = {{RPS_CLASSIC, RPS_FORMAT_ROUNDS, N_ROUNDS},
                 .seats[RPS_COMPUTER] = rps_seat_spec_for(rps_ladder_get(0))},
    };
    Timer revealed = {0};
    Timer begun = timer_start(WALL_TIME);
    g_autoptr(RpsSitting) sitting = rps_sitting_new("Ada", &preferences, 1, hear, &revealed);
    Times times = {0};

    rps_sitting_answer_name(sitting, "Ada");
    wait_for_stage(sitting);
    times.start = timer_read(begun);
    for (guint i = 0; i < N_ROUNDS; i++) {
        Timer thrown = timer_start(WALL_TIME);
        rps_sitting_throw(sitting, RPS_ROCK);
        times.reveal = MAX(times.reveal, revealed.start - thrown.start);
        if (waits_for_each_round)
            wait_until_stored(sitting);
        times.store += timer_read(thrown) / N_ROUNDS;
    }
    return times;
}

/* The two databases take turns under the one name, so that both meet the same machine. */
static void
swap_in(guint n_games, gboolean in)
{
    g_autofree char *live = rps_folder_build_shared_path("games.db");
    g_autofree char *aside = g_strdup_printf("%s.%u", live, n_games);

    g_rename(in ? aside : live, in ? live : aside);
}

static void
measure_sizes(void)
{
    double starts[2][N_TURNS];
    double stores[2][N_TURNS];

    for (guint size = 0; size < 2; size++) {
        store_games("Ada", sizes[size], SIMULATED_RANDOM);
        swap_in(sizes[size], FALSE);
    }
    for (guint turn = 0; turn < N_TURNS; turn++) {
        for (guint size = 0; size < 2; size++) {
            swap_in(sizes[size], TRUE);
            Times times = time_sitting(TRUE);
            starts[size][turn] = times.start;
            stores[size][turn] = times.store;
            swap_in(sizes[size], FALSE);
        }
    }
    g_print("starting a game: %.0f us with %u games, %.2f times that with %u\n",
            median(starts[0], N_TURNS), sizes[0],
            median(starts[1], N_TURNS) / median(starts[0], N_TURNS), sizes[1]);
    g_print("storing a round: %.0f us with %u games, %.2f times that with %u\n",
            median(stores[0], N_TURNS), sizes[0],
            median(stores[1], N_TURNS) / median(stores[0], N_TURNS), sizes[1]);
}

static void
measure_slow_disk(void)
{
    g_atomic_int_set(&is_disk_slow, TRUE);

    double reveal = time_sitting(FALSE).reveal;

    g_print("slowest reveal while each write takes %d ms: %.0f us, %.4f of one write\n",
            SLOW_WRITE_MS, reveal, reveal / (SLOW_WRITE_MS * G_TIME_SPAN_MILLISECOND));
}

static RpsSitting *
sit_down_with_oracle(Timer *revealed)
{
    RpsPreferences preferences = {
        .game = {{RPS_CLASSIC, RPS_FORMAT_ENDLESS},
                 .seats[RPS_COMPUTER] = rps_seat_spec_for(rps_opponent_find("expert"))},
    };
    RpsSitting *sitting = rps_sitting_new("Grace", &preferences, 1, hear, revealed);

    rps_sitting_answer_name(sitting, "Grace");
    wait_for_stage(sitting);
    return sitting;
}

static void
measure_resuming(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Timer revealed;
    g_autoptr(RpsSitting) sitting = sit_down_with_oracle(&revealed);

    for (guint i = 0; i < LONG_GAME; i++)
        rps_sitting_throw(sitting, rps_rules_draw(RPS_CLASSIC, random));
    rps_sitting_free(sitting);
    sitting = sit_down_with_oracle(&revealed);

    Timer timer = timer_start(CPU_TIME);

    rps_sitting_answer(sitting, RPS_ANSWER_YES);

    double first = timer_read(timer);
    double later = wait_for_stage(sitting);
    double longest = MAX(first, later);

    g_print("resuming %d rounds: the longest step is %.0f ms, %.3f of the whole\n", LONG_GAME,
            longest / G_TIME_SPAN_MILLISECOND, longest / timer_read(timer));
}

void
measure_storage(G_GNUC_UNUSED const Options *options)
{
    hook_writes();
    measure_sizes();
    measure_resuming();
    measure_slow_disk();
}

/* Returns the most memory that any game so far has needed, in mebibytes. */
static double
pipe_rounds(const char *program, guint n_rounds)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) game =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error,
                         program, "--name", "Ada", "--opponent", "random", NULL);
    struct rusage usage;

    for (guint i = 0; !error && i < n_rounds; i++)
        g_output_stream_write(g_subprocess_get_stdin_pipe(game), "r\n", 2, NULL, &error);
    if (error || !g_output_stream_close(g_subprocess_get_stdin_pipe(game), NULL, &error) ||
        !g_subprocess_wait_check(game, NULL, &error))
        give_up("%s", error->message);
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_maxrss / 1024.0;
}

void
measure_piped(const Options *options)
{
    double beside_transcript[2];

    for (guint i = 0, n_rounds = LONG_GAME; i < 2; i++, n_rounds *= 10) {
        double peak = pipe_rounds(options->arguments[0], n_rounds);
        beside_transcript[i] = peak - (double)n_rounds * sizeof(RpsRound) / RPS_MEBIBYTE;
        g_print("%u rounds: %.1f MiB, %.1f beside the transcript\n", n_rounds, peak,
                beside_transcript[i]);
    }
    g_print("ratio beside the transcript: %.2f\n", beside_transcript[1] / beside_transcript[0]);
}
