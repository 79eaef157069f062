/* What many stored games, and a slow disk, cost a visit. */
#include "core/sitting/sitting.h"
#include "core/storage/folder.h"
#include "measure/commands.h"
#include "measure/common/stored.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define N_TURNS 41
#define N_ROUNDS 10
#define SLOW_WRITE_MS 50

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

/* In microseconds. */
static Times
time_visit(gboolean waits_for_each_round)
{
    RpsPreferences preferences = {
        .game = {RPS_CLASSIC, RPS_FORMAT_ROUNDS, N_ROUNDS,
                 .seats[RPS_COMPUTER] = rps_seat_spec_for(rps_ladder_get(0))},
    };
    Timer revealed = {0};
    Timer begun = timer_start(WALL_TIME);
    g_autoptr(RpsSitting) sitting = rps_sitting_new("Ada", &preferences, 1, hear, &revealed);
    Times times = {0};

    rps_sitting_answer_name(sitting, "Ada");
    while (rps_sitting_get_stage(sitting) == RPS_STAGE_WAITING)
        g_main_context_iteration(NULL, TRUE);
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
            Times times = time_visit(TRUE);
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
    swap_in(sizes[0], TRUE);
    g_atomic_int_set(&is_disk_slow, TRUE);

    double reveal = time_visit(FALSE).reveal;

    g_print("slowest reveal while each write takes %d ms: %.0f us, %.4f of one write\n",
            SLOW_WRITE_MS, reveal, reveal / (SLOW_WRITE_MS * G_TIME_SPAN_MILLISECOND));
}

void
measure_storage(G_GNUC_UNUSED const Options *options)
{
    hook_writes();
    measure_sizes();
    measure_slow_disk();
}
