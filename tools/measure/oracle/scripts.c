/* How far ten throws learned by heart can beat a contestant that meets them for the first time. */
#include "measure/commands.h"

#include "measure/common/sample.h"

#include <stdio.h>

#define N_ROUNDS 10
/* The search keeps this many of the best scripts of each length, and extends them by a throw. */
#define BEAM_WIDTH 16
#define N_GAMES_RUNNING 5
/* The search picks a script partly for its luck, so it is then measured afresh, and for longer. */
#define MEASURING_FACTOR 10

typedef struct {
    RpsThrow throws[N_ROUNDS];
    guint length;
    Sample leads; /* the contestant's */
} Script;

static void
try_script(Contestant *contestant, Script *script, guint n_games)
{
    script->leads = (Sample){0};
    for (guint game = 0; game < n_games; game++) {
        int lead = 0;

        contestant_new_game(contestant);
        for (guint i = 0; i < script->length; i++)
            lead += contestant_play(contestant, script->throws[i]);
        sample_add(&script->leads, lead);
    }
}

static int
compare_leads(gconstpointer first, gconstpointer second)
{
    double difference = ((const Script *)first)->leads.mean - ((const Script *)second)->leads.mean;

    return (difference > 0) - (difference < 0);
}

static Script
find_best_script(Contestant *contestant, const Options *options)
{
    Script beam[BEAM_WIDTH] = {0};
    guint n_kept = 1;

    for (guint length = 0; length < N_ROUNDS; length++) {
        Script longer[BEAM_WIDTH * RPS_MAX_THROWS];
        guint n_longer = n_kept * options->rules->n_throws;

        for (guint i = 0; i < n_longer; i++) {
            longer[i] = beam[i % n_kept];
            longer[i].throws[longer[i].length++] = i / n_kept;
            try_script(contestant, &longer[i], options->n_games);
        }
        qsort(longer, n_longer, sizeof(Script), compare_leads);
        n_kept = MIN(n_longer, BEAM_WIDTH);
        memcpy(beam, longer, n_kept * sizeof(Script));
    }
    return beam[0];
}

/* The contestant's leads when the same player uses the script in game after game. */
static void
repeat_script(Contestant *contestant, const Script *script, Sample *leads, guint n_times)
{
    contestant_new_game(contestant);
    for (guint time = 0; time < n_times; time++) {
        int lead = 0;

        for (guint i = 0; i < script->length; i++)
            lead += contestant_play(contestant, script->throws[i]);
        sample_add(&leads[time], lead);
    }
}

static double
get_commonest_opening_share(Contestant *contestant, guint n_games)
{
    guint counts[RPS_MAX_THROWS] = {0};
    guint highest = 0;

    for (guint game = 0; game < n_games; game++) {
        contestant_new_game(contestant);
        guint count = ++counts[contestant_choose(contestant)];
        highest = MAX(highest, count);
    }
    return (double)highest / n_games;
}

void
measure_scripts(const Options *options)
{
    guint n_tries = MEASURING_FACTOR * options->n_games;

    printf("Wins minus losses against the most harmful %d throws found, over %u tries.\n\n"
           "| Opponent | Its commonest opening | Script | First game | 2 | 3 | 4 | 5 |\n"
           "|---|---|---|---|---|---|---|---|\n",
           N_ROUNDS, n_tries);
    for (guint row = 0; row < options->contestants->len; row++) {
        Contestant *contestant = options->contestants->pdata[row];
        Script script = find_best_script(contestant, options);
        Sample leads[N_GAMES_RUNNING] = {0};

        for (guint i = 0; i < n_tries; i++)
            repeat_script(contestant, &script, leads, N_GAMES_RUNNING);

        printf("| %s | %.0f%% | ", contestant->name,
               100 * get_commonest_opening_share(contestant, n_tries));
        for (guint i = 0; i < script.length; i++)
            putchar(rps_throw_get_letter(script.throws[i]));
        printf(" |");
        for (guint i = 0; i < N_GAMES_RUNNING; i++)
            sample_print(&leads[i]);
        printf("\n");
    }
}
