#include "core/study/review.h"

#include "core/game/error.h"
#include "core/game/name.h"
#include "core/storage/profile.h"
#include "core/study/history.h"
#include "core/study/opponent-name.h"

#include <glib/gi18n.h>

static RpsTranscript *
transcribe(const RpsStoredGame *listed, const char *typed_name, RpsRounds rounds)
{
    const RpsStoredGame *game = listed;
    g_autofree char *player = rps_name_to_shown(typed_name);
    g_autofree char *opponent =
        rps_stored_opponent_get_name(game->opponent, game->rules, listed->seat);
    g_autofree char *computer = rps_name_tell_apart(opponent, player);
    /* How the game ended is stored, so the terms need set no limit. */
    RpsTerms terms = {rps_rules_find(game->rules), RPS_FORMAT_ENDLESS};

    return rps_transcript_new_with_rounds(terms, player, computer, rounds);
}

RpsReview *
rps_review_load(const char *name, gint64 game, GError **error)
{
    g_autoptr(RpsProfile) profile = rps_profile_read(name, error);

    if (!profile)
        return NULL;

    g_autoptr(RpsQuery) query = rps_archive_query_game(profile->database, profile->id, game);
    g_autoptr(RpsReview) review = g_new0(RpsReview, 1);
    gboolean is_there = rps_archive_read(profile->database, query, &review->game);

    if (is_there && rps_rules_find(review->game.rules)) {
        g_autoptr(GArray) rounds = rps_games_load_rounds(profile->database, &review->game);
        if (rounds->len > 0)
            review->transcript = transcribe(&review->game, name, rps_rounds_in(rounds));
    }
    if (!rps_database_check(profile->database, error))
        return NULL;
    if (is_there)
        return g_steal_pointer(&review);
    g_set_error_literal(error, RPS_ERROR, RPS_ERROR_MISSING, _("This game is no longer stored."));
    return NULL;
}

void
rps_review_free(RpsReview *review)
{
    g_clear_pointer(&review->transcript, rps_transcript_unref);
    g_free(review);
}

static void
add_sighting(GArray *sightings, const RpsTranscript *game, const RpsTell *tell,
             gboolean is_of_game_alone)
{
    const RpsRules *rules = rps_transcript_get_terms(game)->rules;
    RpsRounds rounds = rps_transcript_get_rounds(game);
    RpsSighting sighting = {*tell, is_of_game_alone, g_array_new(FALSE, FALSE, sizeof(guint))};

    for (guint number = 1; number <= rounds.length; number++) {
        if (rps_habit_judge_round(&tell->habit, rules, rounds, number - 1) == RPS_HABIT_FOLLOWED)
            g_array_append_val(sighting.rounds, number);
    }
    g_array_append_val(sightings, sighting);
}

static gboolean
is_among(const RpsHabit *habit, const RpsTells *tells)
{
    for (guint i = 0; i < tells->n_tells; i++) {
        if (memcmp(habit, &tells->tells[i].habit, sizeof *habit) == 0)
            return TRUE;
    }
    return FALSE;
}

static void
clear_sighting(gpointer sighting)
{
    g_array_unref(((RpsSighting *)sighting)->rounds);
}

GArray *
rps_review_find_tells(const RpsTranscript *game, const char *name,
                      const RpsProgressMonitor *monitor, GError **error)
{
    const RpsRules *rules = rps_transcript_get_terms(game)->rules;
    g_autoptr(RpsHistory) history =
        name ? rps_history_load(name, rules, monitor, error) : rps_history_new(rules);

    if (!history)
        return NULL;

    RpsTells stored = rps_history_find_tells(history);
    RpsTells own = rps_tells_find(rules, rps_transcript_get_rounds(game));
    GArray *sightings = g_array_new(FALSE, FALSE, sizeof(RpsSighting));

    g_array_set_clear_func(sightings, clear_sighting);
    for (guint i = 0; i < stored.n_tells; i++)
        add_sighting(sightings, game, &stored.tells[i], FALSE);
    for (guint i = 0; i < own.n_tells; i++) {
        if (!is_among(&own.tells[i].habit, &stored))
            add_sighting(sightings, game, &own.tells[i], TRUE);
    }
    return sightings;
}

GArray *
rps_sightings_list_rounds(const GArray *sightings, guint n_rounds)
{
    g_autofree gboolean *showed = g_new0(gboolean, n_rounds + 1);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < sightings->len; i++) {
        const GArray *rounds = g_array_index(sightings, RpsSighting, i).rounds;
        for (guint j = 0; j < rounds->len; j++)
            showed[g_array_index(rounds, guint, j)] = TRUE;
    }
    for (guint number = 1; number <= n_rounds; number++) {
        if (showed[number])
            g_array_append_val(all, number);
    }
    return all;
}
