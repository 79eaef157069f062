#include "text/memory-text.h"

#include "text/game-text.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

char *
rps_text_recall_offer(const char *player)
{
    return g_strdup_printf(
        _("Patterns from earlier games are saved for %s. Should the computer use them?"), player);
}

char *
rps_text_recalled(RpsPatternCount favourite)
{
    if (favourite.count == 0)
        return g_strdup(_("I remember you."));

    g_autofree char *throws = rps_text_pattern(favourite.pattern);
    return g_strdup_printf(
        ngettext("I remember you. Your most common pattern is %s: you threw it %u time.",
                 "I remember you. Your most common pattern is %s: you threw it %u times.",
                 favourite.count),
        throws, favourite.count);
}

char *
rps_text_recall_failure(const GError *error)
{
    return g_strdup_printf(
        _("Your saved patterns cannot be used, and the file is left as it is. %s"), error->message);
}

char *
rps_text_save_offer(const char *player)
{
    return g_strdup_printf(_("Save the patterns that the computer has learned from %s, so that it "
                             "can carry on next time?"),
                           player);
}

char *
rps_text_save_failure(const GError *error)
{
    return g_strdup_printf(_("Your new patterns were not saved. %s"), error->message);
}

char *
rps_text_import_failure(const GError *error)
{
    return g_strdup_printf(_("The games from an earlier version are missing from your record. %s"),
                           error->message);
}

char *
rps_text_store_failure(const GError *error)
{
    return g_strdup_printf(_("Games cannot be stored for now, but you can still play. %s"),
                           error->message);
}

char *
rps_text_record_failure(const GError *error)
{
    return g_strdup_printf(_("This game was not added to your record. %s"), error->message);
}

char *
rps_text_open_game(const RpsOpenGame *game)
{
    g_autofree char *opponent =
        rps_seat_spec_get_name(&game->setup.seats[RPS_COMPUTER], game->setup.rules);
    g_autofree char *score = rps_text_score(rps_transcript_get_score(game->transcript));

    /* Translators: an opponent, then the player's score, as in "1 won, 0 tied, 2 lost". */
    return g_strdup_printf(_("Your game against %s was interrupted at %s."), opponent, score);
}
