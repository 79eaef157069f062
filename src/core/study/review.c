#include "core/study/review.h"

#include "core/game/error.h"
#include "core/game/name.h"
#include "core/storage/store.h"
#include "core/study/opponent-name.h"

#include <glib/gi18n.h>

static RpsTranscript *
transcribe(const RpsStoredGame *game, const char *typed_name, RpsRounds rounds)
{
    g_autofree char *player = rps_name_to_shown(typed_name);
    g_autofree char *opponent =
        rps_stored_opponent_get_name(game->opponent, game->rules, game->seat);
    g_autofree char *computer = rps_name_tell_apart(opponent, player);
    /* How the game ended is stored, so the terms need set no limit. */
    RpsTerms terms = {rps_rules_find(game->rules), RPS_FORMAT_ENDLESS};

    return rps_transcript_new_with_rounds(terms, player, computer, rounds);
}

RpsReview *
rps_review_load(const char *name, gint64 game, GError **error)
{
    g_autoptr(RpsStore) store = rps_store_read(name, error);

    if (!store)
        return NULL;

    g_autoptr(RpsReview) review = g_new0(RpsReview, 1);
    gboolean is_there = rps_store_load_game(store, game, &review->game);

    if (is_there && rps_rules_find(review->game.rules)) {
        g_autoptr(GArray) rounds = rps_store_load_rounds(store, &review->game);
        if (rounds->len > 0)
            review->transcript = transcribe(&review->game, name, rps_rounds_in(rounds));
    }
    if (!rps_store_check(store, error))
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
