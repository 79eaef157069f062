#include "app/records/subject.h"

#include "app/settings.h"

#include <glib/gi18n.h>

RpsSubject *
rps_subject_new(const RpsSitting *sitting, GSettings *settings)
{
    const RpsPlayer *player = rps_sitting_get_player(sitting);
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    RpsPreferences preferences = rps_settings_get_preferences(settings);
    RpsSubject *subject = g_new(RpsSubject, 1);

    *subject = (RpsSubject){
        .typed_name = g_strdup(rps_player_get_typed_name(player)),
        .name = g_strdup(rps_player_get_name(player)),
        .may_recall = preferences.remember != RPS_REMEMBER_NEVER,
        .pattern_length = preferences.game.seats[RPS_COMPUTER].pattern_length,
    };
    for (guint i = 0; i < RPS_N_RULES; i++)
        subject->known[i] = rps_memory_copy(rps_player_get_memory(player, &rps_all_rules[i]));
    if (rps_sitting_has_game(sitting) && !rps_match_is_over(match) && rps_setup_teaches(setup))
        subject->sealed_rules = setup->rules;
    return subject;
}

void
rps_subject_free(RpsSubject *subject)
{
    for (guint i = 0; i < RPS_N_RULES; i++)
        rps_memory_free(subject->known[i]);
    g_free(subject->typed_name);
    g_free(subject->name);
    g_free(subject);
}

const char *
rps_subject_explain_never(void)
{
    return _("You have chosen never to have your patterns remembered, so no saved throws are "
             "analyzed. You can change that in Preferences.");
}
