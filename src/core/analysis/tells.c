/* Forward stepwise selection: the strongest habit is told, and the rest are then tested against a
 * player who has it, so that no habit is told again in other words. */
#include "core/analysis/tells.h"

#include "core/analysis/odds.h"

#include <math.h>

/* Every length of cycle counts as one family of habits, and each other aspect as one. */
#define N_FAMILIES (RPS_ASPECT_CYCLE + 1)
/* The chance that luck passes as a first tell, and as each further one. Together they stay well
 * within one player in twenty. */
#define FIRST_SIGNIFICANCE 0.025
#define FURTHER_SIGNIFICANCE 0.01
/* Over thousands of rounds, what a table cannot express of the first habit becomes significant
 * too. It stays small beside that habit's evidence, which grows as fast. */
#define LEAST_SHARE_OF_FIRST 0.1
/* A cycle repeats at every multiple of its length. The shortest with this share of the best one's
 * evidence is taken to be the true one. */
#define LEAST_SHARE_OF_MULTIPLE 0.5
/* The level at which one situation speaks against a habit that is claimed for several. */
#define EXCEPTION_SIGNIFICANCE 0.02

typedef struct {
    const RpsRules *rules;
    RpsSurvey *survey;
    GArray *habits;
    guint family_sizes[N_FAMILIES];
} Search;

typedef struct {
    RpsTell tell;
    double evidence; /* minus the logarithm of the corrected p-value */
} Candidate;

gboolean
rps_tells_count_against(const RpsOpponent *opponent)
{
    return opponent && (opponent->learns || opponent->strategy == &rps_random_strategy);
}

static guint
get_family(const RpsHabit *habit)
{
    return MIN(rps_habit_get_aspect(habit), RPS_ASPECT_CYCLE);
}

/* Someone who stays only after a win does not "tend to repeat", though the sum would say so. */
static gboolean
has_exception(const Search *search, const RpsTell *tell)
{
    double excess = (double)tell->seen.count / tell->seen.total - tell->seen.chance;
    /* The share of the lapses expected by chance that half as strong a habit would leave. */
    double lapses_left = 1 - excess / 2 / (1 - tell->seen.chance);

    for (guint row = 0; row < search->rules->n_throws; row++) {
        RpsHabitCount seen = rps_habit_count_row(&tell->habit, search->rules, search->survey, row);
        if (rps_odds_log_tail(seen.total - seen.count, seen.total,
                              (1 - seen.chance) * lapses_left) < log(EXCEPTION_SIGNIFICANCE))
            return TRUE;
    }
    return FALSE;
}

static Candidate
test_habit(const Search *search, RpsHabit habit)
{
    RpsTell tell = {habit, rps_habit_count(&habit, search->rules, search->survey)};
    /* Bonferroni's correction, shared out by family, which favours the plainest habits. */
    double evidence = -rps_odds_log_tail(tell.seen.count, tell.seen.total, tell.seen.chance) -
                      log(N_FAMILIES * search->family_sizes[get_family(&habit)]);

    return (Candidate){tell, evidence > 0 && !has_exception(search, &tell) ? evidence : 0};
}

static Candidate
shorten_cycle(const Search *search, Candidate cycle)
{
    for (guint period = RPS_SHORTEST_CYCLE; period < cycle.tell.habit.period; period++) {
        Candidate shorter =
            test_habit(search, (RpsHabit){.kind = RPS_HABIT_CYCLES, .period = period});
        if (cycle.tell.habit.period % period == 0 &&
            shorter.evidence >= LEAST_SHARE_OF_MULTIPLE * cycle.evidence)
            return (Candidate){shorter.tell, cycle.evidence};
    }
    return cycle;
}

/* Someone who always climbs and nearly always loses would be told that they climb after a loss. If
 * they do so after the other outcomes too, that is not the habit. */
static Candidate
widen_shift(const Search *search, Candidate shift)
{
    RpsHabit other = shift.tell.habit;
    RpsHabit always = {other.kind == RPS_HABIT_CLIMBS_AFTER ? RPS_HABIT_CLIMBS
                                                            : RPS_HABIT_DESCENDS};
    Candidate wider = test_habit(search, always);
    RpsHabitCount elsewhere = {0};

    for (other.outcome = 0; other.outcome < RPS_N_OUTCOMES; other.outcome++) {
        RpsHabitCount seen = rps_habit_count(&other, search->rules, search->survey);
        if (other.outcome != shift.tell.habit.outcome) {
            elsewhere.count += seen.count;
            elsewhere.total += seen.total;
        }
    }
    if (wider.evidence > 0 && rps_odds_log_tail(elsewhere.count, elsewhere.total,
                                                shift.tell.seen.chance) < log(FURTHER_SIGNIFICANCE))
        return (Candidate){wider.tell, shift.evidence};
    return shift;
}

static Candidate
find_strongest(const Search *search)
{
    Candidate best = {0};

    for (guint i = 0; i < search->habits->len; i++) {
        Candidate candidate = test_habit(search, g_array_index(search->habits, RpsHabit, i));
        if (candidate.evidence > best.evidence)
            best = candidate;
    }
    switch (best.tell.habit.kind) {
    case RPS_HABIT_CYCLES:
        return shorten_cycle(search, best);
    case RPS_HABIT_CLIMBS_AFTER:
    case RPS_HABIT_DESCENDS_AFTER:
        return widen_shift(search, best);
    default:
        return best;
    }
}

RpsTells
rps_tells_find_in_games(const RpsRules *rules, const RpsRounds *games, guint n_games)
{
    g_autoptr(RpsSurvey) survey = rps_survey_new(rules, games, n_games);
    g_autoptr(GArray) habits = rps_habit_list(rules);
    Search search = {rules, survey, habits};
    double least_evidence = -log(FIRST_SIGNIFICANCE);
    RpsTells found = {0};

    for (guint i = 0; i < n_games; i++)
        found.n_rounds += games[i].length;
    for (guint i = 0; i < habits->len; i++)
        search.family_sizes[get_family(&g_array_index(habits, RpsHabit, i))]++;

    while (found.n_tells < RPS_MAX_TELLS) {
        if (found.n_tells > 0)
            rps_survey_allow_for(survey,
                                 rps_habit_get_aspect(&found.tells[found.n_tells - 1].habit));

        Candidate best = find_strongest(&search);
        if (best.evidence < least_evidence)
            break;
        /* A cycle has favourites and turns of its own, so it is told alone. */
        if (best.tell.habit.kind == RPS_HABIT_CYCLES)
            return (RpsTells){found.n_rounds, 1, {best.tell}};
        if (found.n_tells == 0)
            least_evidence = MAX(-log(FURTHER_SIGNIFICANCE), LEAST_SHARE_OF_FIRST * best.evidence);
        found.tells[found.n_tells++] = best.tell;
    }
    return found;
}

RpsTells
rps_tells_find(const RpsRules *rules, RpsRounds rounds)
{
    return rps_tells_find_in_games(rules, &rounds, 1);
}

GArray *
rps_tells_list_rounds(const RpsTell *tells, guint n_tells, const RpsRules *rules, RpsRounds game)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint number = 1; number <= game.length; number++) {
        gboolean showed = FALSE;

        for (guint i = 0; i < n_tells; i++)
            showed |= rps_habit_judge_round(&tells[i].habit, rules, game, number - 1) ==
                      RPS_HABIT_FOLLOWED;
        if (showed)
            g_array_append_val(numbers, number);
    }
    return numbers;
}
