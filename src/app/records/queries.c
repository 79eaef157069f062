#include "app/records/queries.h"

#include "core/game/error.h"
#include "core/study/coaching.h"
#include "core/study/game-list.h"
#include "core/study/records.h"
#include "text/study-text.h"

#include <glib/gi18n.h>

static gpointer
withhold(GError **error, const char *reason)
{
    g_set_error_literal(error, RPS_ERROR, RPS_ERROR_MISSING, reason);
    return NULL;
}

static gpointer
load_records(const RpsRecordsArguments *arguments, RpsProgressMonitor *monitor, GError **error)
{
    return rps_records_load(arguments->player->typed_name, monitor, error);
}

static gpointer
load_coaching(const RpsRecordsArguments *arguments, RpsProgressMonitor *monitor, GError **error)
{
    const RpsPlayerSnapshot *player = arguments->player;
    const RpsRules *rules = arguments->rules;
    RpsRounds visit =
        rps_rounds_in(rps_memory_get_rounds(player->memories[rps_rules_get_index(rules)]));
    RpsRounds game = {0};

    if (player->latest_game && rps_transcript_get_terms(player->latest_game)->rules == rules)
        game = rps_transcript_get_rounds(player->latest_game);
    if (player->may_recall)
        return rps_coaching_load(player->typed_name, rules, game, monitor, error);
    return rps_coaching_load(NULL, rules, visit.length > game.length ? visit : game, monitor,
                             error);
}

static gpointer
load_comparison(const RpsRecordsArguments *arguments, RpsProgressMonitor *monitor, GError **error)
{
    if (!arguments->player->may_recall)
        return withhold(error, rps_text_never_remembered());
    return rps_comparison_load(arguments->player->typed_name, arguments->rules,
                               RPS_COMPARISON_USUAL_SEED, monitor, error);
}

static gpointer
load_memory(const RpsRecordsArguments *arguments, G_GNUC_UNUSED RpsProgressMonitor *monitor,
            GError **error)
{
    const RpsPlayerSnapshot *player = arguments->player;
    const RpsMemory *visit = player->memories[rps_rules_get_index(arguments->rules)];

    /* Hiding the mark would not do: the player knows their last throws, and can find the row. */
    if (arguments->rules == player->sealed_rules)
        return withhold(error, _("Your opponent has sealed its next throw, and this table would "
                                 "give it away. End the game to see it."));

    g_autoptr(RpsMemory) memory =
        player->may_recall && rps_memory_is_empty(visit)
            ? rps_saved_memory_load(player->typed_name, arguments->rules, error)
            : rps_memory_copy(visit);

    if (memory && rps_memory_is_empty(memory))
        return withhold(error, _("Play against Echo or Oracle, and the patterns in your throws are "
                                 "counted here."));
    return g_steal_pointer(&memory);
}

static gpointer
open_game_list(const RpsRecordsArguments *arguments, G_GNUC_UNUSED RpsProgressMonitor *monitor,
               GError **error)
{
    return rps_game_list_open(arguments->player->typed_name, arguments->opponent, arguments->bot,
                              error);
}

static gpointer
load_review(const RpsRecordsArguments *arguments, G_GNUC_UNUSED RpsProgressMonitor *monitor,
            GError **error)
{
    return rps_records_load_game(arguments->player->typed_name, arguments->game, error);
}

const RpsRecordsQuery rps_records_query = {load_records, (GDestroyNotify)rps_records_free};
const RpsRecordsQuery rps_coaching_query = {load_coaching, g_free};
const RpsRecordsQuery rps_comparison_query = {load_comparison, g_free};
const RpsRecordsQuery rps_memory_query = {load_memory, (GDestroyNotify)rps_memory_free};
const RpsRecordsQuery rps_game_list_query = {open_game_list, g_object_unref};
const RpsRecordsQuery rps_review_query = {load_review, (GDestroyNotify)rps_stored_game_free};
