#include "measure/common/sparring.h"

enum {
    RIVAL_HISTORY,
    OWN_HISTORY,
    JOINT_HISTORY,
    N_HISTORIES,
};

#define MAX_GUESSES (N_HISTORIES * RPS_N_SIDES * RPS_MAX_THROWS)

const SparringStyle sparring_styles[N_SPARRING_STYLES] = {
    {"Last 5", 20, FALSE, TRUE, 5, 1, -1},
    {"Last 10", 30, FALSE, TRUE, 10, 1, -1},
    {"Last 7, wins only", 25, FALSE, FALSE, 7, 1, 0},
    {"Last 6, short repeats", 5, FALSE, TRUE, 6, 1, -1},
    {"Last 8, earliest repeat", 20, TRUE, TRUE, 8, 1, -1},
    {"Last 10, rival's sequel only", 10, FALSE, FALSE, 10, 1, -1},
    {"Fading fast", 12, FALSE, TRUE, 10, 0.75, -1},
    {"Fading, earliest, shy of losses", 8, TRUE, FALSE, 10, 0.9, -3},
};

typedef struct {
    RpsRound round;
    RpsThrow guesses[MAX_GUESSES]; /* what each would have had it throw */
    /* For how many rounds the present has matched the rounds before this one. */
    guint runs[N_HISTORIES];
} Entry;

typedef struct {
    const SparringStyle *style;
    const RpsRules *rules;
    GArray *past; /* of Entry */
    guint n_guesses;
    RpsThrow guesses[MAX_GUESSES];
} Partner;

typedef struct {
    RpsStrategyOptions options;
    const SparringStyle *style;
} PartnerOptions;

static gpointer
create(const RpsStrategyOptions *options)
{
    Partner partner = {((const PartnerOptions *)options)->style, options->rules,
                       g_array_new(FALSE, FALSE, sizeof(Entry))};

    return g_memdup2(&partner, sizeof partner);
}

static double
score_guess(const Partner *partner, guint guess)
{
    const SparringStyle *style = partner->style;
    const GArray *past = partner->past;
    double score = 0;

    for (guint i = past->len - MIN(past->len, style->window); i < past->len; i++) {
        const Entry *entry = &g_array_index(past, Entry, i);
        RpsOutcome outcome = rps_throw_against(entry->guesses[guess], entry->round.player);
        score = score * style->decay + (outcome == RPS_WIN) + (outcome == RPS_LOSS) * style->loss;
    }
    return score;
}

static RpsChoice
choose(gpointer state, GRand *random)
{
    const Partner *partner = state;
    RpsChoice choice = {rps_rules_draw(partner->rules, random)};
    double best = 0;

    for (guint guess = 0; guess < partner->n_guesses; guess++) {
        double score = score_guess(partner, guess);
        if (score > best) {
            best = score;
            choice.throw = partner->guesses[guess];
        }
    }
    return choice;
}

static RpsRound
find_sequel(const Partner *partner, guint history)
{
    const Entry *entries = (const Entry *)partner->past->data;
    const Entry *best = entries;

    for (guint i = 1; i < partner->past->len; i++) {
        if (entries[i].runs[history] >= best->runs[history] + partner->style->takes_earliest)
            best = &entries[i];
    }
    return best->round;
}

static void
add_guesses(Partner *partner, RpsThrow sequel)
{
    for (guint steps = 0; steps < partner->rules->n_throws; steps++)
        partner->guesses[partner->n_guesses++] = rps_rules_advance(partner->rules, sequel, steps);
}

static void
observe(gpointer state, RpsRound round)
{
    Partner *partner = state;
    Entry newest = {round};

    memcpy(newest.guesses, partner->guesses, sizeof newest.guesses);
    g_array_append_val(partner->past, newest);
    for (guint i = partner->past->len - 1; i > 0; i--) {
        Entry *entry = &g_array_index(partner->past, Entry, i);
        const Entry *before = entry - 1;
        gboolean same_rival = before->round.player == round.player;
        gboolean same_own = before->round.computer == round.computer;
        gboolean same[N_HISTORIES] = {same_rival, same_own, same_rival & same_own};

        for (guint history = 0; history < N_HISTORIES; history++)
            entry->runs[history] =
                same[history] * MIN(before->runs[history] + 1, partner->style->longest_repeat);
    }

    partner->n_guesses = 0;
    for (guint history = 0; history < N_HISTORIES; history++) {
        RpsRound sequel = find_sequel(partner, history);
        add_guesses(partner, sequel.player);
        if (partner->style->guesses_own)
            add_guesses(partner, sequel.computer);
    }
}

static void
destroy(gpointer state)
{
    g_array_unref(((Partner *)state)->past);
    g_free(state);
}

static RpsSeat *
open_seat(gpointer data, const RpsRules *rules, G_GNUC_UNUSED GError **error)
{
    static const RpsStrategy strategy = {create, choose, observe, destroy};
    PartnerOptions options = {{rules}, data};

    return rps_seat_new_strategy(options.style->name, &strategy, &options.options);
}

RpsEntrant
sparring_enter(const SparringStyle *style)
{
    return (RpsEntrant){.open = open_seat, .data = (gpointer)style};
}
