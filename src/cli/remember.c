#include "cli/remember.h"

#include "cli/console.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>

/* Frees the message. */
static gboolean
fail(char *message)
{
    rps_console_complain(message);
    g_free(message);
    return FALSE;
}

void
rps_remember_recall(RpsPlayer *player, const RpsOptions *options)
{
    const RpsSetup *setup = &options->setup;
    g_autoptr(GError) error = NULL;
    g_autoptr(RpsMemory) saved =
        rps_player_find_saved(player, setup->rules, options->remember, &error);
    g_autofree char *offer = rps_text_recall_offer(rps_player_get_name(player));

    if (error)
        fail(rps_text_recall_failure(error));
    else if (saved && (options->remember == RPS_REMEMBER_ALWAYS || rps_console_confirm(offer)))
        rps_console_take(rps_text_recalled(
            rps_player_recall(player, setup->rules, saved, setup->pattern_length)));
}

gboolean
rps_remember_record(const RpsMatch *match)
{
    g_autoptr(GError) error = NULL;

    return rps_match_record(match, &error) || fail(rps_text_record_failure(error));
}

gboolean
rps_remember_save(RpsPlayer *player, RpsRemember remember)
{
    g_autofree char *offer = rps_text_save_offer(rps_player_get_name(player));
    g_autoptr(GError) error = NULL;

    if (remember == RPS_REMEMBER_NEVER || !rps_player_has_unsaved(player))
        return TRUE;
    if (remember == RPS_REMEMBER_ASK && !(rps_console_resume() && rps_console_confirm(offer))) {
        rps_console_say(_("Your new patterns were not saved."));
        return TRUE;
    }
    if (!rps_player_save(player, &error))
        return fail(rps_text_save_failure(error));

    g_autofree char *folder = g_filename_display_name(rps_player_get_folder(player));
    rps_console_take(g_strdup_printf(_("Your patterns are saved in “%s”."), folder));
    return TRUE;
}
