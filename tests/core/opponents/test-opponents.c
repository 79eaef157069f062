/* What must hold of every opponent, whatever its method. */
#include "fixtures.h"
#include "recount.h"

#define N_ROUNDS 300

static RpsMatch *
start(Launch *launch, const RpsOpponent *opponent, const RpsRules *rules)
{
    RpsSetup setup = setup_of(rules, RPS_FORMAT_ENDLESS, opponent->id, "RPSSPRRPSSPRRPSSPRRPSSPR");

    setup.seats[RPS_COMPUTER].pattern_length = RPS_PATTERN_COMBINED;
    return launch_start(launch, &setup);
}

static RpsThrow
find_reply(const RpsOpponent *opponent, const RpsRules *rules, const char *history, RpsThrow last)
{
    g_autoptr(Launch) launch = launch_new("Ada", strlen(history));
    RpsMatch *match = start(launch, opponent, rules);

    play_letters(match, history);
    rps_match_throw(match, last);
    return rps_match_get_reveal(match)->round.computer;
}

START_TEST(no_opponent_depends_on_the_throw_that_it_faces)
{
    static const char throws[] = "RRPSPRRPSPSSRPRRPSP";
    const RpsRules *rules = &rps_all_rules[_i];
    const RpsOpponent *opponent;

    for (guint i = 0; (opponent = rps_opponent_get(i)); i++) {
        for (gsize length = 0; length < sizeof throws; length++) {
            g_autofree char *history = g_strndup(throws, length);
            RpsThrow reply = find_reply(opponent, rules, history, RPS_ROCK);
            for (RpsThrow last = RPS_PAPER; last < rules->n_throws; last++)
                ck_assert_int_eq(find_reply(opponent, rules, history, last), reply);
        }
    }
}
END_TEST

START_TEST(bob_throws_every_throw_equally_often)
{
    const RpsRules *rules = &rps_all_rules[_i];
    g_autoptr(Launch) launch = launch_new("Ada", 1);
    RpsMatch *match = start(launch, rps_opponent_find("random"), rules);
    guint counts[RPS_MAX_THROWS] = {0};

    for (guint i = 0; i < 1000 * rules->n_throws; i++) {
        rps_match_throw(match, RPS_ROCK);
        counts[rps_match_get_reveal(match)->round.computer]++;
    }
    for (guint i = 0; i < rules->n_throws; i++)
        ck_assert_double_eq_tol(counts[i], 1000, 100);
}
END_TEST

START_TEST(clockwork_starts_from_the_top_in_each_game)
{
    g_autoptr(Launch) launch = launch_new("Ada", 1);

    for (guint game = 0; game < 2; game++) {
        play_letters(start(launch, rps_opponent_find("file"), RPS_CLASSIC), "RPSS");
        assert_score(score_of(launch->match), 0, 4, 0);
    }
}
END_TEST

/* Stays after a win, and otherwise mostly takes up the computer's throw. */
static RpsThrow
throw_by_habit(const RpsMatch *match, GRand *random)
{
    const RpsReveal *last = rps_match_get_reveal(match);

    if (!last || g_rand_double(random) < 0.3)
        return rps_rules_draw(rps_match_get_setup(match)->terms.rules, random);
    return rps_round_get_outcome(last->round) == RPS_WIN ? last->round.player
                                                         : last->round.computer;
}

START_TEST(the_counts_in_a_reason_match_the_history)
{
    const RpsOpponent *opponent;

    for (guint i = 0; (opponent = rps_opponent_get(i)); i++) {
        g_autoptr(Launch) launch = launch_new("Ada", 1);
        RpsMatch *match = start(launch, opponent, &rps_all_rules[_i]);
        guint n_recounted = 0;

        for (guint round = 0; round < N_ROUNDS && !rps_match_is_over(match); round++) {
            rps_match_throw(match, throw_by_habit(match, launch->random));
            n_recounted += recount_reason(&rps_match_get_reveal(match)->reasons[RPS_COMPUTER],
                                          rounds_in(match).at, round);
        }
        ck_assert_int_eq(n_recounted > N_ROUNDS / 10, opponent->learns);
    }
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_opponent_depends_on_the_throw_that_it_faces, 0, RPS_N_RULES);
    tcase_add_loop_test(tests, bob_throws_every_throw_equally_often, 0, RPS_N_RULES);
    tcase_add_test(tests, clockwork_starts_from_the_top_in_each_game);
    tcase_add_loop_test(tests, the_counts_in_a_reason_match_the_history, 0, RPS_N_RULES);
}
