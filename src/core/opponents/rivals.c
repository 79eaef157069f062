/* The opponents with a habit for the player to find. */
#include "core/opponents/strategy.h"

/* A rival breaks its habit in one round of this many. */
#define SLIP_ODDS 10

typedef struct {
    const RpsRules *rules;
    gboolean has_played;
    RpsRound last;

    /* Drawn at the first choice, so that the game's seed decides them. */
    gboolean has_drawn;
    RpsThrow favourite;
    RpsThrow successors[RPS_MAX_THROWS];
    guint stride; /* on the circle: one step forward, or one back */
} Rival;

static gpointer
create(const RpsStrategyOptions *options)
{
    Rival *rival = g_new0(Rival, 1);

    rival->rules = options->rules;
    return rival;
}

static void
draw_habit(Rival *rival, GRand *random)
{
    guint n_throws = rival->rules->n_throws;

    if (rival->has_drawn)
        return;
    rival->has_drawn = TRUE;
    rival->favourite = rps_rules_draw(rival->rules, random);
    rival->stride = g_rand_boolean(random) ? 1 : n_throws - 1;

    /* Each throw joins the ring behind one that is in it already, so every ring is as likely. */
    rival->successors[0] = 0;
    for (RpsThrow throw = 1; throw < n_throws; ++throw) {
        RpsThrow before = g_rand_int_range(random, 0, (gint32) throw);
        rival->successors[throw] = rival->successors[before];
        rival->successors[before] = throw;
    }
}

static RpsChoice
keep_mostly(const Rival *rival, RpsThrow habit, GRand *random)
{
    gboolean slips = g_rand_int_range(random, 0, SLIP_ODDS) == 0;
    guint steps = slips ? g_rand_int_range(random, 1, (gint32)rival->rules->n_throws) : 0;

    return (RpsChoice){.throw = rps_rules_advance(rival->rules, habit, steps)};
}

/* For a habit that needs an earlier round. */
static RpsChoice
follow_last(const Rival *rival, RpsThrow habit, GRand *random)
{
    if (!rival->has_played)
        return (RpsChoice){.throw = rps_rules_draw(rival->rules, random)};
    return keep_mostly(rival, habit, random);
}

static RpsChoice
choose_favourite(gpointer state, GRand *random)
{
    Rival *rival = state;

    draw_habit(rival, random);
    return keep_mostly(rival, rival->favourite, random);
}

/* After a slip it goes on from the throw that it made, which is all that the player can see. */
static RpsChoice
choose_cycle(gpointer state, GRand *random)
{
    Rival *rival = state;

    draw_habit(rival, random);
    return follow_last(rival, rival->successors[rival->last.computer], random);
}

static RpsChoice
choose_copycat(gpointer state, GRand *random)
{
    const Rival *rival = state;

    return follow_last(rival, rival->last.player, random);
}

/* Where two throws would win it always takes the same one, or ten rounds would not show it. */
static RpsChoice
choose_counter(gpointer state, GRand *random)
{
    const Rival *rival = state;

    return follow_last(rival, rps_rules_advance(rival->rules, rival->last.player, 1), random);
}

static RpsChoice
choose_gambler(gpointer state, GRand *random)
{
    Rival *rival = state;
    gboolean has_won = rps_throw_against(rival->last.computer, rival->last.player) == RPS_WIN;

    draw_habit(rival, random);
    return follow_last(
        rival, rps_rules_advance(rival->rules, rival->last.computer, has_won ? 0 : rival->stride),
        random);
}

static void
observe(gpointer state, RpsRound round)
{
    Rival *rival = state;

    rival->has_played = TRUE;
    rival->last = round;
}

const RpsStrategy rps_favourite_strategy = {create, choose_favourite, observe, g_free};
const RpsStrategy rps_cycle_strategy = {create, choose_cycle, observe, g_free};
const RpsStrategy rps_copycat_strategy = {create, choose_copycat, observe, g_free};
const RpsStrategy rps_counter_strategy = {create, choose_counter, observe, g_free};
const RpsStrategy rps_gambler_strategy = {create, choose_gambler, observe, g_free};
