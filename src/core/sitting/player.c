#include "core/sitting/player.h"

#include "core/game/identity.h"
#include "core/game/name.h"
#include "core/storage/folder.h"

typedef struct {
    RpsMemory *known;
    gboolean offered;
    RpsStars stars;
} Knowledge;

struct RpsPlayer {
    char *typed_name;
    char *name;
    GStrv folders;
    Knowledge by_rules[RPS_N_RULES];
};

RpsPlayer *
rps_player_new(const char *name)
{
    RpsPlayer *player = g_new(RpsPlayer, 1);

    *player = (RpsPlayer){g_strdup(name), rps_name_to_shown(name), rps_folders_find(name)};
    for (guint i = 0; i < RPS_N_RULES; i++)
        player->by_rules[i].known = rps_memory_new();
    return player;
}

void
rps_player_free(RpsPlayer *player)
{
    for (guint i = 0; i < RPS_N_RULES; i++)
        rps_memory_free(player->by_rules[i].known);
    g_strfreev(player->folders);
    g_free(player->typed_name);
    g_free(player->name);
    g_free(player);
}

void
rps_player_read_journal(RpsPlayer *player, const RpsJournal *journal)
{
    g_strfreev(player->folders);
    player->folders = g_strdupv(rps_journal_get_profile(journal)->folders);
    for (guint i = 0; i < RPS_N_RULES; i++)
        player->by_rules[i].stars = *rps_journal_get_stars(journal, &rps_all_rules[i]);
}

const char *
rps_player_get_name(const RpsPlayer *player)
{
    return player->name;
}

const char *
rps_player_get_typed_name(const RpsPlayer *player)
{
    return player->typed_name;
}

char *
rps_player_build_folder_path(const RpsPlayer *player)
{
    return rps_folder_build_path(player->folders[0], NULL);
}

gboolean
rps_player_respell(RpsPlayer *player, const char *name)
{
    if (!rps_names_match(rps_name_to_stored(name), rps_name_to_stored(player->typed_name)))
        return FALSE;
    g_free(player->name);
    player->name = rps_name_to_shown(name);
    return TRUE;
}

const RpsStars *
rps_player_get_stars(const RpsPlayer *player, const RpsRules *rules)
{
    return &player->by_rules[rps_rules_get_index(rules)].stars;
}

guint
rps_player_award_stars(RpsPlayer *player, const RpsOpponent *opponent, const RpsTranscript *game)
{
    const RpsTerms *terms = rps_transcript_get_terms(game);
    RpsStars *stars = &player->by_rules[rps_rules_get_index(terms->rules)].stars;
    guint earned = rps_ending_judge(game) == RPS_ENDING_WON
                       ? rps_stars_for_win(terms->format, rps_transcript_get_score(game))
                       : 0;

    return rps_stars_raise(stars, opponent, earned) ? earned : 0;
}

const RpsMemory *
rps_player_get_memory(const RpsPlayer *player, const RpsRules *rules)
{
    return player->by_rules[rps_rules_get_index(rules)].known;
}

void
rps_player_observe(RpsPlayer *player, const RpsRules *rules, RpsRound round)
{
    rps_memory_observe(player->by_rules[rps_rules_get_index(rules)].known, round);
}

RpsMemory *
rps_player_find_saved(RpsPlayer *player, const RpsRules *rules, GError **error)
{
    Knowledge *knowledge = &player->by_rules[rps_rules_get_index(rules)];

    /* Once play has begun, the file may hold rounds that are known already. */
    if (knowledge->offered || !rps_memory_is_empty(knowledge->known))
        return NULL;
    knowledge->offered = TRUE;

    g_autoptr(RpsMemory) saved = rps_folders_load_memory(player->folders, rules, error);
    return saved && !rps_memory_is_empty(saved) ? g_steal_pointer(&saved) : NULL;
}

RpsPatternCount
rps_player_recall(RpsPlayer *player, const RpsRules *rules, const RpsMemory *saved,
                  guint pattern_length)
{
    RpsMemory *known = player->by_rules[rps_rules_get_index(rules)].known;

    rps_memory_merge(known, saved);
    return rps_memory_start_from_favourite(known, pattern_length == RPS_PATTERN_COMBINED
                                                      ? RPS_PATTERN_DEFAULT_LENGTH
                                                      : pattern_length);
}

void
rps_player_carry_on(RpsPlayer *player, const RpsRules *rules, RpsRounds rounds)
{
    Knowledge *knowledge = &player->by_rules[rps_rules_get_index(rules)];
    g_autoptr(RpsMemory) recalled = knowledge->known;

    knowledge->known = rps_memory_new_after(rounds, recalled);
}

GStrv
rps_player_list_known(void)
{
    return rps_profile_list_names();
}
