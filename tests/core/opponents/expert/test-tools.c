/* rps-measure, run as a program on small files of simulated people. */
#include "measure/common/fit.h"
#include "measure/common/players.h"
#include "support.h"

#include <gio/gio.h>

#define N_PEOPLE 20
#define N_ROUNDS 12

typedef struct {
    int status;
    char *output;
    char *errors;
} Run;

static void
run_clear(Run *run)
{
    g_free(run->output);
    g_free(run->errors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static Run
run_words(const char *const *words)
{
    g_autoptr(GSubprocess) process = g_subprocess_newv(
        words, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL);
    Run run = {0};

    ck_assert_ptr_nonnull(process);
    ck_assert(g_subprocess_communicate_utf8(process, NULL, NULL, &run.output, &run.errors, NULL));
    ck_assert(g_subprocess_get_if_exited(process));
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

#define run_measure(...) run_words((const char *[]){RPS_MEASURE, __VA_ARGS__, NULL})
#define run_fit(...) run_words((const char *[]){RPS_MEASURE, "fit", __VA_ARGS__, NULL})

/* With no habit, the people throw at random. */
static const char *
write_people(const SimulatedPlayer *habit)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint person = 0; person < N_PEOPLE; person++) {
        char own[N_ROUNDS + 1] = {0};
        char other[N_ROUNDS + 1] = {0};
        RpsRound round = {0};

        for (guint i = 0; i < N_ROUNDS; i++) {
            round.player = habit ? simulated_throw(habit, RPS_CLASSIC, round, i, random)
                                 : rps_rules_draw(RPS_CLASSIC, random);
            round.computer = rps_rules_draw(RPS_CLASSIC, random);
            own[i] = rps_throw_get_letter(round.player);
            other[i] = rps_throw_get_letter(round.computer);
        }
        g_string_append_printf(text, "%s %s\n", own, other);
    }
    return write_scratch("people.txt", text->str, -1);
}

/* The first figure in a row of the table. */
static double
read_figure(const Run *run, const char *row)
{
    g_autofree char *start = g_strdup_printf("| %s | ", row);

    ck_assert_msg(run->status == 0, "%s", run->errors);
    assert_contains(run->output, start);
    return g_ascii_strtod(strstr(run->output, start) + strlen(start), NULL);
}

START_TEST(fitting_teaches_a_habit_that_people_share)
{
    const char *people = write_people(&simulated_players[SIMULATED_WIN_STAY]);
    g_auto(Run) run = run_measure("replay", "--games=2", "--opponent=expert",
                                  "--opponent=pattern:2", "--lab", people);

    ck_assert_double_gt(read_figure(&run, "expert"), 35);
    ck_assert_double_lt(read_figure(&run, "pattern:2"), 25);
    assert_contains(run.output, "Replay flatters");
}
END_TEST

/* A prior that had seen these throws would know them by heart. */
START_TEST(cross_validation_finds_nothing_in_random_people)
{
    g_auto(Run) run = run_measure("replay", "--games=2", "--lab", write_people(NULL));

    ck_assert_double_eq_tol(read_figure(&run, "expert"), 0, 15);
}
END_TEST

START_TEST(the_same_people_give_the_same_prior)
{
    const char *people = write_people(&simulated_players[SIMULATED_CYCLE]);
    g_auto(Run) first = run_fit("--credit=Ada Lovelace", "--lab", people, "--online", people);
    g_auto(Run) second = run_fit("--credit=Ada Lovelace", "--lab", people, "--online", people);

    ck_assert_int_eq(first.status, 0);
    assert_contains(first.output, "Data: Ada Lovelace");
    assert_contains(first.output, ".crowds[1].cells = {");
    ck_assert(g_str_equal(first.output, second.output));
}
END_TEST

START_TEST(a_duel_is_scored_from_the_contestants_side)
{
    g_autofree char *program = g_shell_quote(RPS_CLI);
    g_autofree char *clockwork = g_strdup_printf("bot:%s --engine --moves '%s'", program,
                                                 write_scratch("moves.txt", "R P P", -1));
    g_auto(Run) run =
        run_measure("duel", "--opponent=expert", "--games=2", "--rounds=100", clockwork);

    ck_assert_double_gt(read_figure(&run, "expert"), 70);
}
END_TEST

START_TEST(the_other_measures_print_a_row)
{
    static const char *const commands[] = {"habits", "scripts", "speed",
                                           "growth", "spar",    "reasons"};
    g_auto(Run) run = run_measure(commands[_i], "--opponent=random", "--games=2", "--rounds=20");

    ck_assert_int_eq(run.status, 0);
    assert_contains(run.output, "| random | ");
}
END_TEST

START_TEST(the_expert_is_weaker_without_its_mirror)
{
    g_auto(Run) run =
        run_measure("spar", "--without=nothing", "--without=mirror", "--games=1", "--rounds=500");

    ck_assert_double_gt(read_figure(&run, "expert without nothing"),
                        read_figure(&run, "expert without mirror") + 50);
}
END_TEST

START_TEST(the_rivals_habits_are_counted_in_people)
{
    g_auto(Run) run =
        run_measure("rivals", "--lab", write_scratch("people.txt", "RRPS SRRR\n", -1));

    assert_contains(run.output, "Star 3 by luck: 4.");
    assert_contains(run.output, "| laboratory | 50.0% of 4 | 25.0% of 4 | 100.0% of 1 | 0.0% of 3 "
                                "| 66.7% of 3 | 50.0% of 2 | |");
}
END_TEST

START_TEST(a_bad_recording_is_refused_by_line)
{
    static const char *const texts[] = {"RPS RPS\nRPS RP\n", "RPS RPS\nRPS\n", "RPS RPS\nRK RP\n"};
    const char *people = write_scratch("people.txt", texts[_i], -1);
    g_auto(Run) run = run_fit("--lab", people, "--online", people);

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.errors, "people.txt, line 2");
    ck_assert_str_eq(run.output, "");
}
END_TEST

START_TEST(people_who_are_measured_cannot_also_be_fitted)
{
    const char *people = write_people(NULL);
    g_auto(Run) run = run_measure("replay", "--also-fit", people, "--lab", people);

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.errors, "never be held out");
}
END_TEST

START_TEST(a_bot_that_quits_is_named)
{
    g_auto(Run) run = run_measure("duel", "--opponent=random", "--games=1", "bot:true");

    ck_assert_int_eq(run.status, 1);
    assert_contains(run.errors, "“bot:true” forfeited");
}
END_TEST

START_TEST(a_prior_for_other_features_is_stale)
{
    g_autofree RpsPrior *prior = g_memdup2(rps_prior_get(RPS_CLASSIC), sizeof(RpsPrior));

    ck_assert(fingerprint_matches(prior));
    prior->fingerprint += 0.1;
    ck_assert(!fingerprint_matches(prior));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, a_prior_for_other_features_is_stale);
    tcase_add_test(tests, fitting_teaches_a_habit_that_people_share);
    tcase_add_test(tests, cross_validation_finds_nothing_in_random_people);
    tcase_add_test(tests, the_same_people_give_the_same_prior);
    tcase_add_test(tests, a_duel_is_scored_from_the_contestants_side);
    tcase_add_loop_test(tests, the_other_measures_print_a_row, 0, 6);
    tcase_add_test(tests, the_expert_is_weaker_without_its_mirror);
    tcase_add_test(tests, the_rivals_habits_are_counted_in_people);
    tcase_add_loop_test(tests, a_bad_recording_is_refused_by_line, 0, 3);
    tcase_add_test(tests, people_who_are_measured_cannot_also_be_fitted);
    tcase_add_test(tests, a_bot_that_quits_is_named);
}
