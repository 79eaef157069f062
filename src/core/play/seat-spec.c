#include "core/play/seat-spec.h"

#include "core/game/error.h"
#include "core/play/bot-name.h"
#include "core/storage/move-file.h"

#include <glib/gi18n.h>

const RpsOpponent rps_bot = {
    .id = "bot",
    .name = N_("Bot"),
    .description = N_("A program of your own"),
};

const RpsOpponent *
rps_opponent_find_or_bot(const char *id)
{
    return g_str_equal(id, rps_bot.id) ? &rps_bot : rps_opponent_find(id);
}

RpsSeatSpec
rps_seat_spec_for(const RpsOpponent *opponent)
{
    return (RpsSeatSpec){
        .opponent = opponent,
        .pattern_length = RPS_PATTERN_DEFAULT_LENGTH,
        .moves_path = rps_move_file_get_default_path(),
        .timeout_ms = RPS_BOT_USUAL_TIMEOUT_MS,
    };
}

static gboolean
read_option(const char *option, RpsSeatSpec *spec)
{
    const RpsOpponent *opponent = spec->opponent;

    if (!option)
        return opponent != &rps_bot;
    if (opponent->has_pattern_length)
        return rps_pattern_length_parse(option, &spec->pattern_length);
    if (opponent->reads_moves)
        spec->moves_path = g_intern_string(option);
    else if (opponent == &rps_bot)
        spec->command = g_intern_string(option);
    else
        return FALSE;
    return *option != '\0';
}

static void
refuse(const char *text, GError **error)
{
    g_autofree char *excerpt = rps_error_excerpt(text);
    g_autoptr(GString) ids = g_string_new(NULL);

    for (guint i = 0; rps_opponent_get(i); i++)
        g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "", rps_opponent_get(i)->id);
    g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                /* Translators: what was typed, and a list. Leave the small letters before each
                 * colon, and "combined", in English. */
                _("“%s” is not an opponent. Choose from: %s; or pattern:2 to pattern:6, "
                  "pattern:combined, file:PATH or bot:COMMAND."),
                excerpt, ids->str);
}

gboolean
rps_seat_spec_parse(const char *text, RpsSeatSpec *spec, GError **error)
{
    const char *colon = strchr(text, ':');
    g_autofree char *id = colon ? g_strndup(text, colon - text) : g_strdup(text);
    RpsSeatSpec parsed = *spec;

    parsed.opponent = rps_opponent_find_or_bot(id);
    if (!parsed.opponent || !read_option(colon ? colon + 1 : NULL, &parsed)) {
        refuse(text, error);
        return FALSE;
    }
    *spec = parsed;
    return TRUE;
}

char *
rps_seat_spec_to_string(const RpsSeatSpec *spec)
{
    const RpsOpponent *opponent = spec->opponent;
    g_autofree char *option = NULL;

    if (opponent->reads_moves)
        option = g_canonicalize_filename(spec->moves_path, NULL);
    else if (opponent == &rps_bot)
        option = g_strdup(spec->command);
    else if (opponent->has_pattern_length && spec->pattern_length == RPS_PATTERN_COMBINED)
        option = g_strdup("combined");
    else if (opponent->has_pattern_length)
        option = g_strdup_printf("%u", spec->pattern_length);
    return g_strjoin(":", opponent->id, option, NULL);
}

char *
rps_seat_spec_get_name(const RpsSeatSpec *spec, const RpsRules *rules)
{
    char *name = spec->opponent == &rps_bot ? rps_bot_name_from(spec->command) : NULL;

    return name ? name : g_strdup(rps_opponent_get_name(spec->opponent, rules));
}

gboolean
rps_seat_spec_equal(const RpsSeatSpec *first, const RpsSeatSpec *second)
{
    return first->opponent == second->opponent && first->pattern_length == second->pattern_length &&
           first->moves_path == second->moves_path && first->command == second->command &&
           first->stands_in == second->stands_in;
}
