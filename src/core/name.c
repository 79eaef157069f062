#include "core/name.h"

#include "core/error.h"

#include <glib/gi18n.h>

#define KEY_HASH_DIGITS 16
#define DEFAULT_NAME N_("Player")

/* g_strstrip would leave the wide space that East Asian keyboards type. */
static char *
trim(const char *text)
{
    const char *end = text + strlen(text);

    while (text < end && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    while (text < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(text, end - text);
}

static gboolean
has_control_character(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        if (g_unichar_iscntrl(g_utf8_get_char(text)))
            return TRUE;
    }
    return FALSE;
}

char *
rps_name_parse(const char *typed, GError **error)
{
    if (!g_utf8_validate(typed, -1, NULL)) {
        g_set_error_literal(error, RPS_ERROR, RPS_ERROR_BAD_INPUT, _("A name must be UTF-8 text."));
        return NULL;
    }

    g_autofree char *name = trim(typed);
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);

    if (g_utf8_strlen(composed, -1) > RPS_NAME_MAX_LENGTH) {
        g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                    _("A name can have at most %d characters."), RPS_NAME_MAX_LENGTH);
        return NULL;
    }
    if (has_control_character(name)) {
        g_set_error_literal(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                            _("A name cannot hold tabs, line breaks or other control characters."));
        return NULL;
    }
    return g_strdup(*name ? name : _(DEFAULT_NAME));
}

char *
rps_name_to_key(const char *name)
{
    /* The nameless player stays the same person when the language changes. */
    g_autofree char *folded =
        g_utf8_casefold(g_str_equal(name, _(DEFAULT_NAME)) ? DEFAULT_NAME : name, -1);
    g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, normal, -1);
    GString *key = g_string_new(NULL);

    /* The hash tells players apart; the letters only help a person to find the folder. */
    for (const char *at = normal; *at; at++) {
        if (g_ascii_isalnum(*at))
            g_string_append_c(key, *at);
    }
    if (key->len > 0)
        g_string_append_c(key, '-');
    g_string_append_len(key, hash, KEY_HASH_DIGITS);
    return g_string_free(key, FALSE);
}
