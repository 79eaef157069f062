#include "core/storage/legacy.h"

#include "core/game/error.h"
#include "core/game/identity.h"
#include "core/storage/folder.h"
#include "core/storage/memory-file.h"
#include "core/storage/saved-file.h"

#include <glib/gstdio.h>
#include <stdint.h>

#define RECORD "record.txt"

enum {
    COLUMN_TIME,
    COLUMN_OPPONENT,
    COLUMN_RULES,
    COLUMN_FORMAT,
    COLUMN_OUTCOME,
    COLUMN_WINS,
    COLUMN_TIES,
    COLUMN_LOSSES,
    COLUMN_STREAK,
    N_COLUMNS,
};

GStrv
rps_folders_find(const char *name)
{
    g_auto(GStrv) keys = rps_name_list_keys(name);
    GStrv found = g_new0(char *, g_strv_length(keys) + 1);
    guint n_found = 0;

    for (guint i = 0; keys[i]; i++) {
        g_autofree char *path = rps_folder_build_path(keys[i], NULL);
        /* The first two keys may be two different players'. */
        gboolean is_second_reading = i == 1 && n_found > 0;
        if (!is_second_reading && g_file_test(path, G_FILE_TEST_EXISTS) &&
            !g_strv_contains((const char *const *)found, keys[i]))
            found[n_found++] = g_strdup(keys[i]);
    }
    if (n_found == 0)
        found[0] = g_strdup(keys[0]);
    return found;
}

RpsMemory *
rps_folders_load_memory(GStrv keys, const RpsRules *rules, GError **error)
{
    g_autoptr(RpsMemory) sum = rps_memory_new();

    for (guint i = g_strv_length(keys); i-- > 0;) {
        g_autofree char *path = rps_folder_build_memory_path(keys[i], rules);
        g_autoptr(RpsMemory) memory = rps_memory_file_load(path, rules, error);
        if (!memory)
            return NULL;
        rps_memory_merge(sum, memory);
    }
    return g_steal_pointer(&sum);
}

static gboolean
read_time(const char *word, gint64 *time)
{
    g_autofree char *upper = g_ascii_strup(word, -1);
    g_autoptr(GDateTime) parsed = g_date_time_new_from_iso8601(upper, NULL);
    g_autoptr(GDateTime) utc = parsed ? g_date_time_to_utc(parsed) : NULL;

    if (utc)
        *time = g_date_time_to_unix(utc);
    return utc != NULL;
}

/* Any word is kept, in a form that is safe to show. */
static const char *
read_id(const char *word)
{
    g_autofree char *safe = rps_error_excerpt(word);
    g_autofree char *lower = g_ascii_strdown(safe, -1);

    return g_intern_string(lower);
}

/* 32 bits a game, so that no file within the size limit can overflow the 64-bit totals. */
static gboolean
read_count(const char *word, guint64 *count)
{
    return g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT32, count, NULL);
}

static gboolean
read_game(GStrv words, gpointer games)
{
    RpsStoredGame game = {.seat = g_intern_static_string("")};

    if (g_strv_length(words) != N_COLUMNS || !read_time(words[COLUMN_TIME], &game.time) ||
        !rps_ending_find(words[COLUMN_OUTCOME], &game.ending) || game.ending > RPS_ENDING_LOST ||
        !read_count(words[COLUMN_WINS], &game.score.wins) ||
        !read_count(words[COLUMN_TIES], &game.score.ties) ||
        !read_count(words[COLUMN_LOSSES], &game.score.losses) ||
        !read_count(words[COLUMN_STREAK], &game.streak))
        return FALSE;

    game.opponent = read_id(words[COLUMN_OPPONENT]);
    game.rules = read_id(words[COLUMN_RULES]);
    game.format = read_id(words[COLUMN_FORMAT]);
    g_array_append_val(games, game);
    return TRUE;
}

GArray *
rps_record_load(const char *path, GError **error)
{
    static const RpsFileFormat format = {"record", .version = 1, .max_mebibytes = 8, read_game};
    g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(RpsStoredGame));

    return rps_saved_file_read(path, &format, games, error) ? g_steal_pointer(&games) : NULL;
}

GArray *
rps_folders_load_records(GStrv keys, GError **omission)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(RpsStoredGame));

    for (; *keys; keys++) {
        g_autofree char *path = rps_folder_build_path(*keys, RECORD);
        g_autoptr(GArray) games = rps_record_load(path, *omission ? NULL : omission);
        if (games)
            g_array_append_vals(all, games->data, games->len);
    }
    return all;
}

char *
rps_folders_stamp_records(GStrv keys)
{
    GString *stamp = g_string_new(NULL);
    GStatBuf file;

    for (; *keys; keys++) {
        g_autofree char *path = rps_folder_build_path(*keys, RECORD);
        if (g_stat(path, &file) == 0)
            g_string_append_printf(stamp, "%jd %jd.%ld;", (intmax_t)file.st_size,
                                   (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
    }
    return g_string_free(stamp, FALSE);
}

gboolean
rps_folder_has_saved(const char *key, const RpsStoredGame *game)
{
    const RpsRules *rules = rps_rules_find(game->rules);
    g_autofree char *path = rps_folder_build_memory_path(key, rules);
    g_autoptr(RpsMemory) memory = rps_memory_file_load(path, rules, NULL);
    RpsRounds saved = memory ? rps_rounds_in(rps_memory_get_rounds(memory)) : (RpsRounds){0};
    RpsRounds played = rps_transcript_get_rounds(game->transcript);
    /* The memory keeps only the latest rounds, and later saves have pushed some out. */
    guint n_sought = MIN(played.length - game->n_settled, RPS_MEMORY_MAX_ROUNDS / 10);

    return saved.length > 0 &&
           memmem(saved.at, saved.length * sizeof(RpsRound), played.at + played.length - n_sought,
                  n_sought * sizeof(RpsRound));
}
