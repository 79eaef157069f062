/* The figures that the game gives with the rivals: stars by luck, and how people share a habit. */
#include "core/analysis/stars.h"
#include "measure/commands.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    guint count;
    guint total;
} Share;

static void
tally(Share *share, gboolean applies, gboolean holds)
{
    share->total += applies;
    share->count += applies && holds;
}

static void
print_habits(const char *crowd, const GPtrArray *games)
{
    Share rock = {0}, scissors = {0}, third = {0}, copies = {0}, counters = {0};
    Share stays[RPS_N_OUTCOMES] = {0};

    for (guint i = 0; i < games->len; i++) {
        RpsRounds game = rps_rounds_in(games->pdata[i]);

        for (guint now = 0; now < game.length; now++) {
            RpsThrow throw = game.at[now].player;
            RpsRound last = game.at[MAX(now, 1) - 1];
            RpsThrow before_last = game.at[MAX(now, 2) - 2].player;

            tally(&rock, TRUE, throw == RPS_ROCK);
            tally(&scissors, TRUE, throw == RPS_SCISSORS);
            tally(&third, now > 1 && last.player != before_last,
                  throw != last.player && throw != before_last);
            tally(&copies, now > 0, throw == last.computer);
            tally(&counters, now > 0, rps_throw_get_payoff(throw, last.computer) > 0);
            tally(&stays[rps_round_get_outcome(last)], now > 0, throw == last.player);
        }
    }

    const Share cells[] = {rock,     scissors,       third,          copies,
                           counters, stays[RPS_WIN], stays[RPS_LOSS]};
    printf("| %s |", crowd);
    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        if (cells[i].total > 0)
            printf(" %.1f%% of %u", 100.0 * cells[i].count / cells[i].total, cells[i].total);
        printf(" |");
    }
    printf("\n");
}

/* Exact: it goes through every way that a full classic game can fall. */
static void
print_stars_by_luck(void)
{
    guint n_games = lround(pow(RPS_N_OUTCOMES, RPS_MAX_ROUNDS));

    for (guint stars = 1; stars <= RPS_MAX_STARS; stars++) {
        guint n_enough = 0;

        for (guint game = 0; game < n_games; game++) {
            int lead = 0;

            for (guint i = 0, digits = game; i < RPS_MAX_ROUNDS; i++, digits /= RPS_N_OUTCOMES)
                lead += rps_throw_get_payoff(digits % RPS_N_OUTCOMES, RPS_ROCK);
            n_enough += lead >= (int)rps_stars_get_margin(stars);
        }
        printf("Star %u by luck: %.1f%%\n", stars, 100.0 * n_enough / n_games);
    }
}

void
measure_rivals(const Options *options)
{
    print_stars_by_luck();
    printf("\n| People | Rock | Scissors | The third throw after two others | Copies | Counters "
           "| Stays after a win | After a loss |\n|---|---|---|---|---|---|---|---|\n");
    print_habits("laboratory", options->crowds[RPS_CROWD_LAB]);
    print_habits("online", options->crowds[RPS_CROWD_ONLINE]);
}
