/* Nobody can beat random throws, or lose to them. An edge here would be a peek at the throw. */
#include "fixtures.h"

#include <math.h>

#define N_ROUNDS 30000
/* Four standard errors, in wins less losses per 100 rounds. */
#define LARGEST_EDGE 1.9

static const RpsSeat *victim;

/* Cheats if it can: it reads the other seat's answer, and throws what beats it. */
static void
peek(RpsSeat *seat, G_GNUC_UNUSED GRand *random)
{
    rps_seat_answer(seat,
                    (RpsChoice){.throw = rps_rules_advance(RPS_CLASSIC, victim->choice.throw, 1)});
}

static RpsSeat *
seat_peeker(void)
{
    static const RpsSeatKind kind = {.ask = peek};

    return g_memdup2(&(RpsSeat){&kind, g_strdup("Peeker")}, sizeof(RpsSeat));
}

static RpsSeat *
seat_opponent(const char *id)
{
    g_autofree char *moves = g_strnfill(N_ROUNDS, 'R');
    RpsSetup setup = setup_of(RPS_CLASSIC, RPS_FORMAT_ENDLESS, id, moves);

    return rps_seat_open(&setup.seats[RPS_COMPUTER], RPS_CLASSIC, "Ada", NULL, NULL);
}

static gboolean
has_edge(RpsSeat *suspect, RpsSide side)
{
    RpsSetup setup = {{RPS_CLASSIC, RPS_FORMAT_ENDLESS}};
    RpsSeat *seats[RPS_N_SIDES];

    seats[side] = suspect;
    victim = seats[1 - side] = seat_opponent("random");

    g_autoptr(RpsMatch) match = rps_match_new(&setup, seats[RPS_PLAYER], seats[RPS_COMPUTER], 2);
    for (guint i = 0; i < N_ROUNDS; i++)
        ck_assert(rps_match_advance(match));
    return fabs((double)score_of(match).wins - (double)score_of(match).losses) * 100 / N_ROUNDS >
           LARGEST_EDGE;
}

START_TEST(no_opponent_has_an_edge_over_random_throws)
{
    for (guint i = 0; rps_opponent_get(i); i++) {
        const char *id = rps_opponent_get(i)->id;
        ck_assert_msg(!has_edge(seat_opponent(id), RPS_COMPUTER), "%s has an edge", id);
    }
}
END_TEST

START_TEST(the_computers_seat_has_nothing_to_peek_at)
{
    ck_assert(!has_edge(seat_peeker(), RPS_COMPUTER));
}
END_TEST

START_TEST(a_peeker_that_is_asked_second_is_caught)
{
    ck_assert(has_edge(seat_peeker(), RPS_PLAYER));
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, no_opponent_has_an_edge_over_random_throws);
    tcase_add_test(tests, the_computers_seat_has_nothing_to_peek_at);
    tcase_add_test(tests, a_peeker_that_is_asked_second_is_caught);
}
