#include "core/game/format.h"

#include "core/game/error.h"

#include <glib/gi18n.h>

const RpsFormatInfo rps_formats[RPS_N_FORMATS] = {
    [RPS_FORMAT_ROUNDS] = {"rounds", .has_round_count = TRUE},
    [RPS_FORMAT_BEST_OF_FIVE] = {"best-of-five", .wins_needed = 3},
    [RPS_FORMAT_ENDLESS] = {"endless", .is_endless = TRUE},
};

gboolean
rps_format_find(const char *id, RpsFormat *format)
{
    for (RpsFormat each = 0; each < RPS_N_FORMATS; each++) {
        if (g_str_equal(id, rps_formats[each].id)) {
            *format = each;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean
rps_round_count_parse(const char *text, guint *n_rounds, GError **error)
{
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(text, -1));
    g_autofree char *excerpt = rps_error_excerpt(typed);
    guint count = 0;

    if (*typed == '\0') {
        g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                    _("Type a number of rounds from 1 to %d."), RPS_MAX_ROUNDS);
        return FALSE;
    }
    for (const char *at = typed; *at; at = g_utf8_next_char(at)) {
        int digit = g_unichar_digit_value(g_utf8_get_char(at));
        if (digit < 0) {
            g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                        _("“%s” is not a whole number from 1 to %d."), excerpt, RPS_MAX_ROUNDS);
            return FALSE;
        }
        count = MIN(count * 10 + digit, RPS_MAX_ROUNDS + 1);
    }
    if (count < 1 || count > RPS_MAX_ROUNDS) {
        g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                    _("A game cannot have %s rounds. Choose from 1 to %d."), excerpt,
                    RPS_MAX_ROUNDS);
        return FALSE;
    }
    *n_rounds = count;
    return TRUE;
}
