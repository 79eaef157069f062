/* How many habits strangers have, who cracks them, and what a puzzle costs to make. */
#include "core/opponents/stranger/reasoner.h"
#include "measure/commands.h"
#include "text/stranger-text.h"

#include <stdio.h>

#define N_PUZZLES 9000
#define FRAME_US 16667.0

typedef enum {
    AT_RANDOM,
    ONE_THROW,
    STEPPING,
    FROM_ITS_LAST,
    /* These know the level's habits. */
    LIKELIEST_WIN,
    REASONING,
} Method;

typedef struct {
    Method method;
    RpsThrow first;
    guint steps;
} Solver;

static gboolean
fits(const RpsStrangerHabit *habit, const RpsRules *rules, RpsRounds rounds, RpsThrow *coming)
{
    RpsLookback lookback = {0};

    for (guint i = 0; i < rounds.length; i++) {
        if (rps_stranger_habit_get_throw(habit, rules, &lookback) != rounds.at[i].computer)
            return FALSE;
        lookback = rps_lookback_add(lookback, rounds.at[i]);
    }
    *coming = rps_stranger_habit_get_throw(habit, rules, &lookback);
    return TRUE;
}

static RpsThrow
reason(RpsLevel level, const RpsRules *rules, RpsRounds rounds, GRand *random)
{
    RpsThrow replies[RPS_MAX_THROWS] = {0};
    guint n_replies =
        rps_reasoner_list_replies(rps_stranger_list_habits(level, rules), rules, rounds, replies);

    return replies[g_rand_int_range(random, 0, (gint32)MAX(n_replies, 1))];
}

/* Knows the habits as the reasoner does, but thinks no further than the coming round. */
static RpsThrow
take_likeliest_win(RpsLevel level, const RpsRules *rules, RpsRounds rounds, GRand *random)
{
    const GPtrArray *habits = rps_stranger_list_habits(level, rules);
    guint beaten[RPS_MAX_THROWS] = {0};
    guint most = 0;
    RpsThrow reply;

    for (guint i = 0; i < habits->len; i++) {
        const RpsStrangerHabit *habit = habits->pdata[i];
        RpsThrow coming;

        if (!fits(habit, rules, rounds, &coming))
            continue;
        for (reply = 0; reply < rules->n_throws; reply++) {
            beaten[reply] += rps_throw_get_payoff(reply, coming) > 0 ? habit->weight : 0;
            most = MAX(most, beaten[reply]);
        }
    }
    do
        reply = rps_rules_draw(rules, random);
    while (beaten[reply] < most);
    return reply;
}

static RpsThrow
choose(Solver solver, RpsLevel level, const RpsRules *rules, RpsRounds rounds, GRand *random)
{
    if (solver.method == AT_RANDOM)
        return rps_rules_draw(rules, random);
    if (solver.method == LIKELIEST_WIN)
        return take_likeliest_win(level, rules, rounds, random);
    if (solver.method == REASONING)
        return reason(level, rules, rounds, random);
    if (solver.method == ONE_THROW || rounds.length == 0)
        return solver.first;

    RpsRound last = rounds.at[rounds.length - 1];
    return rps_rules_advance(rules, solver.method == STEPPING ? last.player : last.computer,
                             solver.steps);
}

static gboolean
cracks(Solver solver, const RpsPuzzle *puzzle, GRand *random)
{
    RpsRound played[RPS_PUZZLE_ROUNDS];
    RpsRounds rounds = {played, 0};

    for (; rounds.length < RPS_PUZZLE_ROUNDS; rounds.length++)
        played[rounds.length] = (RpsRound){
            choose(solver, puzzle->level, puzzle->rules, rounds, random),
            rps_puzzle_get_throw(puzzle, rounds),
        };
    return rps_puzzle_score(rounds) > 0;
}

/* A row of the table has a value for each level. */
typedef struct {
    double of[RPS_N_LEVELS];
} Row;

static double
get_mean(Row row)
{
    return (row.of[RPS_LEVEL_EASY] + row.of[RPS_LEVEL_MEDIUM] + row.of[RPS_LEVEL_HARD]) /
           RPS_N_LEVELS;
}

static void
print_row(const char *title, Row row, double overall, int n_decimals)
{
    printf("| %s |", title);
    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++)
        printf(" %.*f |", n_decimals, row.of[level]);
    printf(" %.*f |\n", n_decimals, overall);
}

static Row
get_percent_cracked(Solver solver, const RpsPuzzle *puzzles, GRand *random)
{
    Row row = {0};

    for (guint i = 0; i < N_PUZZLES; i++)
        row.of[puzzles[i].level] +=
            cracks(solver, &puzzles[i], random) * 100.0 * RPS_N_LEVELS / N_PUZZLES;
    return row;
}

/* With the first throw and the size of step that do best over all levels. */
static void
print_best_of_method(const char *title, Method method, const RpsPuzzle *puzzles, GRand *random)
{
    guint n_ways = method == AT_RANDOM || method >= LIKELIEST_WIN ? 1 : puzzles->rules->n_throws;
    Row best = {0};

    for (guint i = 0; i < n_ways * n_ways; i++) {
        Row row = get_percent_cracked((Solver){method, i / n_ways, i % n_ways}, puzzles, random);
        if (get_mean(row) > get_mean(best))
            best = row;
    }
    print_row(title, best, get_mean(best), 1);
}

/* Habits that differ only in their opening throws stand together, and count as one. */
static gboolean
starts_habit(const GPtrArray *habits, guint index)
{
    const RpsStrangerHabit *habit = habits->pdata[index];
    const RpsStrangerHabit *before = habits->pdata[MAX(index, 1) - 1];

    return index == 0 || habit->kind != before->kind ||
           memcmp(habit->clauses, before->clauses, sizeof habit->clauses) != 0;
}

static void
print_habits(const Options *options)
{
    Row row = {0};

    for (RpsLevel level = 0; level < RPS_N_LEVELS; level++) {
        const GPtrArray *habits = rps_stranger_list_habits(level, options->rules);

        for (guint i = 0; i < habits->len; i++) {
            RpsPuzzle puzzle = {options->rules, .level = level, .habit = habits->pdata[i]};
            g_autofree char *sentence = rps_text_stranger_habit(&puzzle);

            row.of[level] += starts_habit(habits, i);
            if (options->each && starts_habit(habits, i))
                printf("%s: %s\n", rps_text_level(level), sentence);
        }
    }
    printf("\n| Measure | Easy | Medium | Hard | All |\n|---|---|---|---|---|\n");
    print_row("Habits", row, get_mean(row) * RPS_N_LEVELS, 0);
}

void
measure_strangers(const Options *options)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed);
    g_autofree RpsPuzzle *puzzles = g_new(RpsPuzzle, N_PUZZLES);
    g_autofree double *times = g_new(double, N_PUZZLES);
    double slowest_later = 0;
    Row pars = {0};

    for (guint i = 0; i < N_PUZZLES; i++) {
        Timer timer = timer_start(CPU_TIME);

        puzzles[i] = rps_puzzle_make(i + 1, options->rules);
        times[i] = timer_read(timer);
        slowest_later = i > 0 ? MAX(slowest_later, times[i]) : 0;
        pars.of[puzzles[i].level] += (double)puzzles[i].par * RPS_N_LEVELS / N_PUZZLES;
    }

    double first = times[0];
    printf("Strangers 1 to %d, %s. Share of a frame at 60 Hz to make a puzzle and its par: %.3f "
           "for the first, which lists the habits; then %.3f at the median, and %.3f at worst.\n",
           N_PUZZLES, options->rules->id, first / FRAME_US, median(times, N_PUZZLES) / FRAME_US,
           slowest_later / FRAME_US);
    print_habits(options);
    print_row("Mean par", pars, get_mean(pars), 2);
    print_best_of_method("% cracked by random throws", AT_RANDOM, puzzles, random);
    print_best_of_method("% by one throw", ONE_THROW, puzzles, random);
    print_best_of_method("% by stepping round", STEPPING, puzzles, random);
    print_best_of_method("% by a step from its last, such as beating it", FROM_ITS_LAST, puzzles,
                         random);
    print_best_of_method("% by the likeliest win in each round", LIKELIEST_WIN, puzzles, random);
    print_best_of_method("% by the reasoner", REASONING, puzzles, random);
}
