#include "app/records/player-snapshot.h"

#include "app/settings.h"
#include "core/analysis/tells.h"

G_DEFINE_BOXED_TYPE(RpsPlayerSnapshot, rps_player_snapshot, rps_player_snapshot_ref,
                    rps_player_snapshot_unref)

RpsPlayerSnapshot *
rps_player_snapshot_new(const RpsSitting *sitting, GSettings *settings)
{
    const RpsPlayer *player = rps_sitting_get_player(sitting);
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    RpsPreferences preferences = rps_settings_get_preferences(settings);
    RpsPlayerSnapshot *snapshot = g_atomic_rc_box_new(RpsPlayerSnapshot);

    *snapshot = (RpsPlayerSnapshot){
        .typed_name = g_strdup(rps_player_get_typed_name(player)),
        .name = g_strdup(rps_player_get_name(player)),
        .may_recall = preferences.remember != RPS_REMEMBER_NEVER,
        .pattern_length = preferences.game.seats[RPS_COMPUTER].pattern_length,
    };
    for (guint i = 0; i < RPS_N_RULES; i++)
        snapshot->memories[i] = rps_memory_copy(rps_player_get_memory(player, &rps_all_rules[i]));
    if (rps_setup_has_person(setup) && rps_tells_count_against(setup->seats[RPS_COMPUTER].opponent))
        snapshot->latest_game = rps_transcript_ref(rps_match_get_transcript(match));
    if (rps_sitting_has_game(sitting) && !rps_match_is_over(match) && rps_setup_teaches(setup))
        snapshot->sealed_rules = setup->terms.rules;
    return snapshot;
}

RpsPlayerSnapshot *
rps_player_snapshot_ref(RpsPlayerSnapshot *player)
{
    return g_atomic_rc_box_acquire(player);
}

static void
clear(gpointer data)
{
    RpsPlayerSnapshot *player = data;

    for (guint i = 0; i < RPS_N_RULES; i++)
        rps_memory_free(player->memories[i]);
    g_clear_pointer(&player->latest_game, rps_transcript_unref);
    g_free(player->typed_name);
    g_free(player->name);
}

void
rps_player_snapshot_unref(RpsPlayerSnapshot *player)
{
    g_atomic_rc_box_release_full(player, clear);
}
