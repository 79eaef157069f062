#include "core/game/seal.h"

#include <errno.h>
#include <sys/random.h>

RpsSeal
rps_seal_throw(RpsThrow throw)
{
    RpsSeal seal;
    guint64 secret[2];

    /* Never from the game's GRand: whoever knew the seed could try each throw against the hash. */
    if (getentropy(secret, sizeof secret) != 0)
        g_error("The system has no random source: %s", g_strerror(errno));

    g_snprintf(seal.line, sizeof seal.line,
               "%s %016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x",
               rps_throw_get_english_name(throw), secret[0], secret[1]);

    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, seal.line, -1);
    g_strlcpy(seal.hash, hash, sizeof seal.hash);
    return seal;
}

char *
rps_seal_build_command(const RpsSeal *seal)
{
    return g_strdup_printf("printf %%s '%s' | sha256sum", seal->line);
}

gboolean
rps_seal_check(const char *line, const char *shown_hash, RpsThrow throw)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, line, -1);
    g_autofree char *start = g_strconcat(rps_throw_get_english_name(throw), " ", NULL);

    return g_str_equal(hash, shown_hash) && g_str_has_prefix(line, start);
}
