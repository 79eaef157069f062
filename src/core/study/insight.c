#include "core/study/insight.h"

#include <math.h>

/* More rounds go into both more stretches and longer ones, so the error bars shrink meanwhile. */
static guint
count_stretches(guint n_rounds)
{
    guint n_stretches = 2 * sqrt((double)n_rounds / RPS_TREND_MIN_ROUNDS);

    return n_rounds < RPS_TREND_MIN_ROUNDS ? 0 : MIN(n_stretches, RPS_MAX_STRETCHES);
}

static RpsStretch
sum_stretch(const RpsHistory *history, const gint8 *payoffs, guint first, guint end)
{
    const RpsPastGame *last = rps_history_find_game(history, end - 1);
    RpsStretch stretch = {
        .start_time = rps_history_find_game(history, first)->time,
        .end_time = last->time,
        .last_game = last->id,
    };

    for (guint i = first; i < end; i++) {
        stretch.score.wins += payoffs[i] > 0;
        stretch.score.ties += payoffs[i] == 0;
        stretch.score.losses += payoffs[i] < 0;
    }
    return stretch;
}

/* The tell was picked for its count over all the rounds, which says nothing of where in them it
 * showed. One picked from the early rounds alone would seem to fade by regression to the mean. */
static RpsTellCourse
follow_tell(const RpsHistory *history, const RpsTell *tell)
{
    g_autofree gint8 *showed = g_new(gint8, history->rounds->len);
    RpsTellCourse course = {0};

    for (guint i = 0; i < history->games->len; i++) {
        const RpsPastGame *game = &g_array_index(history->games, RpsPastGame, i);
        RpsRounds rounds = rps_history_get_game_rounds(history, i);

        for (guint now = 0; now < rounds.length; now++) {
            RpsHabitVerdict verdict =
                rps_habit_judge_round(&tell->habit, history->rules, rounds, now);
            showed[game->first + now] =
                verdict == RPS_HABIT_NO_OCCASION ? RPS_UNMEASURED : verdict == RPS_HABIT_FOLLOWED;
            if (verdict == RPS_HABIT_FOLLOWED)
                course.last_game = game->id;
        }
    }
    course.fading = rps_decline_find(history, showed, tell->seen.chance);
    return course;
}

RpsInsight *
rps_insight_draw(const RpsHistory *history, guint32 seed, RpsProgressMonitor *monitor,
                 GError **error)
{
    RpsRounds rounds = rps_rounds_in(history->rounds);
    g_autofree gint8 *payoffs = g_new(gint8, rounds.length);
    RpsInsight insight = {history->rules, history->is_capped};

    if (!rps_comparison_run(&insight.comparison, history->rules, rounds, seed, payoffs, monitor,
                            error))
        return NULL;

    insight.n_stretches = count_stretches(rounds.length);
    for (guint64 i = 0; i < insight.n_stretches; i++)
        insight.stretches[i] =
            sum_stretch(history, payoffs, rounds.length * i / insight.n_stretches,
                        rounds.length * (i + 1) / insight.n_stretches);
    /* Only a fall is told: a rise may be Oracle learning, and not the player changing. */
    insight.improvement = rps_decline_find(history, payoffs, 0);

    insight.tells = rps_history_find_tells(history);
    for (guint i = 0; i < insight.tells.n_tells; i++)
        insight.courses[i] = follow_tell(history, &insight.tells.tells[i]);
    return g_memdup2(&insight, sizeof insight);
}

/* Version 1.0 stored no throws with its games, but did save some with the patterns. Those may
 * overlap the stored ones, so they are not added to them. A file that cannot be read is reported
 * where the patterns are used. */
static void
prefer_saved_tells(RpsInsight *insight, const char *name)
{
    g_autoptr(RpsMemory) saved = rps_saved_memory_load(name, insight->rules, NULL);

    if (!saved || rps_memory_get_rounds(saved)->len <= insight->tells.n_rounds)
        return;

    RpsTells tells = rps_tells_find(insight->rules, rps_rounds_in(rps_memory_get_rounds(saved)));

    if (tells.n_tells >= insight->tells.n_tells) {
        insight->tells = tells;
        memset(insight->courses, 0, sizeof insight->courses);
    }
}

RpsInsight *
rps_insight_load(const char *name, const RpsRules *rules, guint32 seed, RpsProgressMonitor *monitor,
                 GError **error)
{
    g_autoptr(RpsHistory) history = rps_history_load(name, rules, monitor, error);
    RpsInsight *insight = history ? rps_insight_draw(history, seed, monitor, error) : NULL;

    if (insight)
        prefer_saved_tells(insight, name);
    return insight;
}
