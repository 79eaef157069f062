/* rps-storage-bench: what many stored games, and a slow disk, cost a visit. */
#include "core/sitting/sitting-private.h"
#include "core/storage/folder.h"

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
fill(guint n_games)
{
    g_autoptr(RpsProfile) profile = rps_profile_new("Ada");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GError) error = NULL;

    if (!rps_profile_begin(profile, &error))
        g_error("%s", error->message);
    for (guint i = 0; i < n_games; i++) {
        RpsRound rounds[N_ROUNDS];
        RpsStoredGame game = {0,         i,        rps_ladder_get(i % RPS_N_RUNGS)->id,
                              "classic", "rounds", .has_throws = TRUE};
        for (guint round = 0; round < N_ROUNDS; round++) {
            rounds[round] = (RpsRound){rps_rules_draw(RPS_CLASSIC, random),
                                       rps_rules_draw(RPS_CLASSIC, random)};
            rps_score_count(&game.score, rps_round_get_outcome(rounds[round]));
        }
        game.ending = game.score.wins > game.score.losses ? RPS_ENDING_WON : RPS_ENDING_LOST;
        rps_games_add_rounds(profile->database,
                             rps_games_add(profile->database, profile->id, &game, game.opponent),
                             (RpsRounds){rounds, N_ROUNDS}, 0);
    }
    if (!rps_profile_commit(profile, &error))
        g_error("%s", error->message);
}

static void
hear(const RpsEvent *event, gpointer reveal_time)
{
    if (event->error)
        g_error("%s", event->error->message);
    if (event->kind == RPS_EVENT_ROUND_PLAYED)
        *(gint64 *)reveal_time = g_get_monotonic_time();
}

static void
wait_until_stored(const RpsSitting *sitting)
{
    while (rps_scribe_count_errands(sitting->scribe) > 0)
        g_main_context_iteration(NULL, TRUE);
}

/* In microseconds. */
static Times
time_visit(gboolean waits_for_each_round)
{
    RpsPreferences preferences = {
        .game = {RPS_CLASSIC, RPS_FORMAT_ROUNDS, N_ROUNDS,
                 .seats[RPS_COMPUTER] = rps_seat_spec_for(rps_ladder_get(0))},
    };
    gint64 revealed = 0;
    gint64 begun = g_get_monotonic_time();
    g_autoptr(RpsSitting) sitting = rps_sitting_new("Ada", &preferences, 1, hear, &revealed);
    Times times = {0};

    rps_sitting_answer_name(sitting, "Ada");
    wait_until_stored(sitting);
    times.start = g_get_monotonic_time() - begun;
    for (guint i = 0; i < N_ROUNDS; i++) {
        gint64 thrown = g_get_monotonic_time();
        rps_sitting_throw(sitting, RPS_ROCK);
        times.reveal = MAX(times.reveal, revealed - thrown);
        if (waits_for_each_round)
            wait_until_stored(sitting);
        times.store += (double)(g_get_monotonic_time() - thrown) / N_ROUNDS;
    }
    return times;
}

static int
compare(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;

    return (difference > 0) - (difference < 0);
}

static double
take_median(double *values)
{
    qsort(values, N_TURNS, sizeof *values, compare);
    return values[N_TURNS / 2];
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
        fill(sizes[size]);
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
            take_median(starts[0]), sizes[0], take_median(starts[1]) / take_median(starts[0]),
            sizes[1]);
    g_print("storing a round: %.0f us with %u games, %.2f times that with %u\n",
            take_median(stores[0]), sizes[0], take_median(stores[1]) / take_median(stores[0]),
            sizes[1]);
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

static void
remove_data(const char *home)
{
    g_autofree char *folder = rps_folder_build_shared_path(NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    const char *name;

    while ((name = g_dir_read_name(files))) {
        g_autofree char *path = rps_folder_build_shared_path(name);
        g_remove(path);
    }
    g_rmdir(folder);
    g_rmdir(home);
}

int
main(void)
{
    g_autofree char *home = g_dir_make_tmp("rps-storage-XXXXXX", NULL);

    g_setenv("XDG_DATA_HOME", home, TRUE);
    hook_writes();
    measure_sizes();
    measure_slow_disk();
    remove_data(home);
    return EXIT_SUCCESS;
}
