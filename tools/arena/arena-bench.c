/* What a tournament costs. Each figure compares two things that take turns in one run. */
#include "core/play/tournament.h"

#include <sched.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_TURNS 15
#define USUAL_LENGTH 1000
#define ROCK_BOT "bot:./rock-bot"

typedef struct {
    const char *seats[RPS_N_SIDES];
    guint n_games;
    guint n_rounds;
} Job;

typedef void Runner(const Job *job);
/* In microseconds. */
typedef gint64 Clock(void);

static RpsSeatSpec
occupant_of(const char *seat)
{
    RpsSeatSpec spec = rps_seat_spec_for(rps_opponent_get_default());

    if (!rps_seat_spec_parse(seat, &spec, NULL))
        g_error("%s is no seat", seat);
    return spec;
}

static void
run_tournament(const Job *job, guint n_jobs)
{
    RpsEntrant entrants[] = {{occupant_of(job->seats[0])}, {occupant_of(job->seats[1])}};
    RpsTournament tournament = {RPS_CLASSIC,  entrants,      RPS_N_SIDES, 0,
                                job->n_games, job->n_rounds, n_jobs};
    g_autoptr(RpsStandings) standings = rps_tournament_run(&tournament, NULL);

    if (!standings || rps_standings_get_overall(standings, 0).n_forfeits > 0)
        g_error("%s failed", job->seats[0]);
}

static void
run_one_job(const Job *job)
{
    run_tournament(job, 1);
}

static void
run_two_jobs(const Job *job)
{
    run_tournament(job, 2);
}

/* Nothing but the opponents' own functions: no seats, and no score. */
static void
run_bare_opponents(const Job *job)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    RpsSeatSpec occupants[] = {occupant_of(job->seats[0]), occupant_of(job->seats[1])};
    const RpsStrategy *first = occupants[0].opponent->strategy;
    const RpsStrategy *second = occupants[1].opponent->strategy;

    for (guint game = 0; game < job->n_games; game++) {
        gpointer own =
            first->create(&(RpsStrategyOptions){RPS_CLASSIC, occupants[0].pattern_length});
        gpointer other =
            second->create(&(RpsStrategyOptions){RPS_CLASSIC, occupants[1].pattern_length});

        for (guint i = 0; i < job->n_rounds; i++) {
            RpsRound round = {first->choose(own, random).throw,
                              second->choose(other, random).throw};
            first->observe(own, (RpsRound){round.computer, round.player});
            second->observe(other, round);
        }
        first->free(own);
        second->free(other);
    }
}

static gpointer
run_bare_share(gpointer job)
{
    run_bare_opponents(job);
    return NULL;
}

/* Two threads that share nothing: the most that the machine has to give at the moment. */
static void
run_bare_halves(const Job *job)
{
    Job half = *job;

    half.n_games /= 2;

    GThread *helper = g_thread_new("half", run_bare_share, &half);

    run_bare_opponents(&half);
    g_thread_join(helper);
}

/* One write and one blocking read a round, with no time limit, to one process for all games. */
static void
run_bare_pipes(const Job *job)
{
    static const char question[] = "saw R P\nthrow\n";
    char *words[] = {"./rock-bot", NULL};
    char answer[64];
    GPid pid;
    int input;
    int output;

    if (!g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid,
                                  &input, &output, NULL, NULL))
        g_error("the bot did not start");
    for (guint i = 0; i < job->n_games * job->n_rounds; i++) {
        if (write(input, question, strlen(question)) < 0 || read(output, answer, sizeof answer) < 1)
            g_error("the bot did not answer");
    }
    close(input);
    close(output);
    waitpid(pid, NULL, 0);
}

/* Of this program, and of the bots that have ended. */
static gint64
get_cpu_time(void)
{
    static const int whose[] = {RUSAGE_SELF, RUSAGE_CHILDREN};
    gint64 total = 0;

    for (guint i = 0; i < G_N_ELEMENTS(whose); i++) {
        struct rusage usage;
        getrusage(whose[i], &usage);
        total += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
                 usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    }
    return total;
}

/* In nanoseconds. */
static double
time_round(Runner *run, const Job *job, Clock *now)
{
    gint64 start = now();

    run(job);
    return 1000.0 * (now() - start) / job->n_games / job->n_rounds;
}

static int
compare_doubles(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;

    return (difference > 0) - (difference < 0);
}

static double
get_median(double values[N_TURNS])
{
    qsort(values, N_TURNS, sizeof *values, compare_doubles);
    return values[N_TURNS / 2];
}

static void
compare(const char *note, Runner *measured, Runner *yardstick, Clock *now, Job job)
{
    double own[N_TURNS];
    double other[N_TURNS];
    double ratios[N_TURNS];

    for (guint turn = 0; turn < N_TURNS; turn++) {
        own[turn] = time_round(measured, &job, now);
        other[turn] = time_round(yardstick, &job, now);
        ratios[turn] = own[turn] / other[turn];
    }
    printf("| %s, %s, %u rounds%s | %.0f | %.0f | %.2f |\n", job.seats[0], job.seats[1],
           job.n_rounds, note, get_median(own), get_median(other), get_median(ratios));
}

static void
measure_rounds(void)
{
    static const Job jobs[] = {
        {{"expert", "expert"}, 4, USUAL_LENGTH},
        {{"expert", "pattern:4"}, 8, USUAL_LENGTH},
        {{"pattern:4", "pattern:combined"}, 30, USUAL_LENGTH},
        {{"pattern:4", "random"}, 60, USUAL_LENGTH},
        {{"cycle", "counter"}, 200, USUAL_LENGTH},
        {{"random", "random"}, 400, USUAL_LENGTH},
    };

    puts("| Seats | ns of CPU a round | The opponents alone | Ratio |\n|---|---|---|---|");
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++)
        compare("", run_one_job, run_bare_opponents, get_cpu_time, jobs[i]);
}

static void
compare_with_bare_pipes(const char *note, Clock *now)
{
    compare(note, run_one_job, run_bare_pipes, now,
            (Job){{ROCK_BOT, "random"}, 1, 20 * USUAL_LENGTH});
    compare(note, run_one_job, run_bare_pipes, now, (Job){{ROCK_BOT, "random"}, 10, USUAL_LENGTH});
}

/* A round trip is far quicker within a core than between two, and left alone, the system chooses.
 */
static void
measure_bot(void)
{
    cpu_set_t all;
    cpu_set_t one = {0};

    puts("| Seats | ns a round | A bare round trip | Ratio |\n|---|---|---|---|");
    compare_with_bare_pipes("", g_get_monotonic_time);
    sched_getaffinity(0, sizeof all, &all);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    compare_with_bare_pipes(", CPU time on one core", get_cpu_time);
    sched_setaffinity(0, sizeof all, &all);
}

static void
measure_jobs(void)
{
    Job built_in = {{"expert", "pattern:4"}, 20, USUAL_LENGTH};

    puts("| Seats | ns a round, one job | Two jobs | Ratio |\n|---|---|---|---|");
    compare(", bare threads", run_bare_opponents, run_bare_halves, g_get_monotonic_time, built_in);
    compare("", run_one_job, run_two_jobs, g_get_monotonic_time, built_in);
    compare("", run_one_job, run_two_jobs, g_get_monotonic_time,
            (Job){{ROCK_BOT, "expert"}, 10, USUAL_LENGTH});
}

static long
get_peak_after(Job job)
{
    struct rusage usage;

    run_two_jobs(&job);
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void
measure_memory(void)
{
    static const Job jobs[] = {{{"pattern:4", "random"}, 1000, 10}, {{ROCK_BOT, "random"}, 20, 10}};

    puts("| Seats | Peak KiB | After 100 times the games | Ratio |\n|---|---|---|---|");
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        Job job = jobs[i];
        long early = get_peak_after(job);

        job.n_games *= 100;

        long late = get_peak_after(job);

        printf("| %s, %s, %u games | %ld | %ld | %.2f |\n", job.seats[0], job.seats[1],
               jobs[i].n_games, early, late, (double)late / early);
    }
}

int
main(int argc, char **argv)
{
    /* Memory goes first, since a peak never falls. */
    static const struct {
        const char *name;
        void (*run)(void);
    } measures[] = {
        {"memory", measure_memory},
        {"rounds", measure_rounds},
        {"bot", measure_bot},
        {"jobs", measure_jobs},
    };
    gboolean measured = FALSE;

    if (chdir(BUILD_FOLDER) != 0)
        g_error("%s is gone", BUILD_FOLDER);
    for (guint i = 0; i < G_N_ELEMENTS(measures); i++) {
        if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, measures[i].name))
            continue;
        measures[i].run();
        putchar('\n');
        measured = TRUE;
    }
    if (!measured)
        fputs("Usage: rps-arena-bench [memory] [rounds] [bot] [jobs]\n", stderr);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
