/* Any change to which habits are listed, or to their order or weights, changes what the numbers
 * that people have shared stand for. A test pins them. */
#include "core/opponents/stranger/habits.h"

/* Long enough to put a habit in every position that it tells apart. */
#define PROBE_ROUNDS 64
/* The weight of one share, which is split among the habits of a kind. */
#define SHARE_WEIGHT 100000

/* Which clause holds in a round. */
typedef enum {
    IN_TURN,
    FIRST_AFTER_LOSS,
    FIRST_AFTER_WIN,
    BY_PLAYER_THROW,
} Selector;

enum {
    FIXED = 1 << RPS_SOURCE_FIXED,
    OWN = 1 << RPS_SOURCE_OWN_LAST,
    OWN_BEFORE_LAST = 1 << RPS_SOURCE_OWN_BEFORE_LAST,
    PLAYER = 1 << RPS_SOURCE_PLAYER_LAST,
    PLAYER_BEFORE_LAST = 1 << RPS_SOURCE_PLAYER_BEFORE_LAST,
    ONE_FIXED = 1 << RPS_N_SOURCES, /* one of two clauses is fixed, and the other is not */
};

/* A kind stands for every way to fill its clauses from its sources. Of habits that play alike the
 * first is kept, so the plainer kinds come first. */
static const struct {
    RpsLevel level;
    guint shares; /* of its level's puzzles */
    Selector selector;
    guint n_clauses;
    guint sources;
    guint n_opening_throws;
} kinds[RPS_N_STRANGER_KINDS] = {
    [RPS_STRANGER_OWN_STEP] = {RPS_LEVEL_EASY, 2, IN_TURN, 1, OWN, 1},
    [RPS_STRANGER_PLAYER_STEP] = {RPS_LEVEL_EASY, 3, IN_TURN, 1, PLAYER, 1},
    [RPS_STRANGER_TUNE_OF_TWO] = {RPS_LEVEL_EASY, 3, IN_TURN, 2, FIXED, 0},
    [RPS_STRANGER_DOUBLES] = {RPS_LEVEL_EASY, 2, IN_TURN, 2, OWN, 1},
    [RPS_STRANGER_TUNE_OF_THREE] = {RPS_LEVEL_MEDIUM, 3, IN_TURN, 3, FIXED, 0},
    [RPS_STRANGER_ANSWERS] = {RPS_LEVEL_MEDIUM, 2, BY_PLAYER_THROW, 3, FIXED, 1},
    [RPS_STRANGER_AFTER_LOSS] = {RPS_LEVEL_MEDIUM, 2, FIRST_AFTER_LOSS, 2, OWN | PLAYER, 1},
    [RPS_STRANGER_AFTER_WIN] = {RPS_LEVEL_MEDIUM, 1, FIRST_AFTER_WIN, 2, OWN | PLAYER, 1},
    [RPS_STRANGER_HALF_STEPPING] = {RPS_LEVEL_MEDIUM, 2, IN_TURN, 2, ONE_FIXED | OWN_BEFORE_LAST,
                                    2},
    [RPS_STRANGER_TUNE_OF_FOUR] = {RPS_LEVEL_HARD, 3, IN_TURN, 4, FIXED, 0},
    [RPS_STRANGER_LATE_STEP] = {RPS_LEVEL_HARD, 2, IN_TURN, 1, PLAYER_BEFORE_LAST, 2},
    [RPS_STRANGER_TWO_RULES] = {RPS_LEVEL_HARD, 2, IN_TURN, 2, PLAYER, 1},
    [RPS_STRANGER_HALF_ANSWERING] = {RPS_LEVEL_HARD, 3, IN_TURN, 2, ONE_FIXED | PLAYER, 1},
};

RpsLookback
rps_lookback_add(RpsLookback lookback, RpsRound round)
{
    return (RpsLookback){lookback.n_rounds + 1, {round, lookback.latest[0]}};
}

static guint
select_clause(const RpsStrangerHabit *habit, const RpsLookback *lookback)
{
    RpsRound last = lookback->latest[0];

    switch (kinds[habit->kind].selector) {
    case FIRST_AFTER_LOSS:
        return rps_throw_against(last.computer, last.player) == RPS_LOSS ? 0 : 1;
    case FIRST_AFTER_WIN:
        return rps_throw_against(last.computer, last.player) == RPS_WIN ? 0 : 1;
    case BY_PLAYER_THROW:
        return last.player;
    default:
        return lookback->n_rounds % habit->n_clauses;
    }
}

RpsThrow
rps_stranger_habit_get_throw(const RpsStrangerHabit *habit, const RpsRules *rules,
                             const RpsLookback *lookback)
{
    const RpsClause *clause = &habit->clauses[select_clause(habit, lookback)];
    const RpsThrow sources[RPS_N_SOURCES] = {
        clause->throw, lookback->latest[0].computer, lookback->latest[1].computer,
        lookback->latest[0].player, lookback->latest[1].player};
    const guint steps[RPS_N_STEPS] = {0, 1, rules->n_throws - 1};
    gboolean looks_back =
        clause->source != RPS_SOURCE_FIXED || kinds[habit->kind].selector != IN_TURN;

    if (looks_back && lookback->n_rounds < kinds[habit->kind].n_opening_throws)
        return habit->opening[lookback->n_rounds];
    return rps_rules_advance(rules, sources[clause->source], steps[clause->step]);
}

/* SplitMix64's output function. */
guint64
rps_stranger_scramble(guint64 number)
{
    number = (number ^ (number >> 30)) * 0xbf58476d1ce4e5b9;
    number = (number ^ (number >> 27)) * 0x94d049bb133111eb;
    return number ^ (number >> 31);
}

/* Its throws in one long game, the same for all: those that play alike give the same string. */
static char *
probe(const RpsStrangerHabit *habit, const RpsRules *rules)
{
    char *letters = g_malloc0(PROBE_ROUNDS + 1);
    RpsLookback lookback = {0};

    for (guint i = 0; i < PROBE_ROUNDS; i++) {
        RpsRound round = {rps_stranger_scramble(i) % rules->n_throws,
                          rps_stranger_habit_get_throw(habit, rules, &lookback)};
        letters[i] = rps_throw_get_letter(round.computer);
        lookback = rps_lookback_add(lookback, round);
    }
    return letters;
}

static gboolean
falls_to_one_throw(const RpsStrangerHabit *habit, const RpsRules *rules)
{
    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw) {
        RpsLookback lookback = {0};
        guint run = 0;

        while (lookback.n_rounds < RPS_PUZZLE_ROUNDS) {
            RpsRound round = {throw, rps_stranger_habit_get_throw(habit, rules, &lookback)};
            run = rps_round_get_outcome(round) == RPS_WIN ? run + 1 : 0;
            lookback = rps_lookback_add(lookback, round);
        }
        if (run >= RPS_PUZZLE_CLOSING_WINS)
            return TRUE;
    }
    return FALSE;
}

/* Returns how many there are. Smaller steps come first, since they are easier to say. */
static guint
list_clauses(guint sources, const RpsRules *rules, RpsClause *clauses)
{
    guint count = 0;

    for (RpsThrow throw = 0; (sources & (FIXED | ONE_FIXED)) && throw < rules->n_throws; ++throw)
        clauses[count++] = (RpsClause){RPS_SOURCE_FIXED, .throw = throw};
    for (RpsStep step = 0; step < RPS_N_STEPS; step++) {
        for (RpsClauseSource source = RPS_SOURCE_OWN_LAST; source < RPS_N_SOURCES; source++) {
            if (sources & (1 << source))
                clauses[count++] = (RpsClause){source, .step = step};
        }
    }
    return count;
}

/* Reads `index` as a digit for each clause. Returns FALSE past the kind's last habit. */
static gboolean
fill_clauses(RpsStrangerHabit *habit, const RpsRules *rules, guint index)
{
    RpsClause clauses[RPS_MAX_THROWS + RPS_N_SOURCES * RPS_N_STEPS];
    guint n_choices = list_clauses(kinds[habit->kind].sources, rules, clauses);

    for (guint i = 0; i < habit->n_clauses; i++, index /= n_choices)
        habit->clauses[i] = clauses[index % n_choices];
    return index == 0;
}

/* Likewise, a digit for each opening throw. */
static gboolean
fill_opening(RpsStrangerHabit *habit, const RpsRules *rules, guint index)
{
    for (guint i = 0; i < kinds[habit->kind].n_opening_throws; i++, index /= rules->n_throws)
        habit->opening[i] = index % rules->n_throws;
    return index == 0;
}

/* Adds it with every opening or with none, so that an opening gives nothing away. */
static void
add_habit(GPtrArray *habits, RpsStrangerHabit habit, const RpsRules *rules, GHashTable *probes)
{
    if ((kinds[habit.kind].sources & ONE_FIXED) &&
        (habit.clauses[0].source == RPS_SOURCE_FIXED) ==
            (habit.clauses[1].source == RPS_SOURCE_FIXED))
        return;
    /* No easy habit steps back from the player's throw, so nobody looks for that before hard. */
    for (guint i = 0; kinds[habit.kind].level == RPS_LEVEL_MEDIUM && i < habit.n_clauses; i++) {
        if (habit.clauses[i].source == RPS_SOURCE_PLAYER_LAST &&
            habit.clauses[i].step == RPS_STEP_BACK)
            return;
    }
    /* What can be cracked by pressing one key over and over is no puzzle. */
    for (guint index = 0; fill_opening(&habit, rules, index); index++) {
        if (falls_to_one_throw(&habit, rules))
            return;
    }
    for (guint index = 0; fill_opening(&habit, rules, index); index++) {
        if (g_hash_table_add(probes, probe(&habit, rules)))
            g_ptr_array_add(habits, g_memdup2(&habit, sizeof habit));
    }
}

static void
add_kind(GPtrArray *habits, RpsStrangerKind kind, const RpsRules *rules, GHashTable *probes)
{
    RpsStrangerHabit habit = {kind, kinds[kind].n_clauses};
    guint first = habits->len;

    /* Ten rounds are too few to show an answer to each of five throws. */
    if (kinds[kind].selector == BY_PLAYER_THROW && rules->n_throws != habit.n_clauses)
        return;
    for (guint index = 0; fill_clauses(&habit, rules, index); index++)
        add_habit(habits, habit, rules, probes);
    for (guint i = first; i < habits->len; i++) {
        RpsStrangerHabit *added = habits->pdata[i];
        added->weight = kinds[kind].shares * SHARE_WEIGHT / (habits->len - first);
    }
}

static gpointer
list_levels(gpointer rules)
{
    g_autoptr(GHashTable) probes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray **levels = g_new(GPtrArray *, RPS_N_LEVELS);

    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++)
        levels[level] = g_ptr_array_new();
    for (RpsStrangerKind kind = 0; kind < RPS_N_STRANGER_KINDS; kind++)
        add_kind(levels[kinds[kind].level], kind, rules, probes);
    return levels;
}

const GPtrArray *
rps_stranger_list_habits(RpsLevel level, const RpsRules *rules)
{
    static GOnce listed[RPS_N_RULES];
    GPtrArray **levels = g_once(&listed[rps_rules_get_index(rules)], list_levels, (gpointer)rules);

    return levels[level];
}
