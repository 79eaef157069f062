#include "core/storage/memory-file.h"

#include "core/storage/folder.h"
#include "core/storage/saved-file.h"

#define ROUNDS_KEYWORD "rounds"
#define ROUNDS_PER_LINE 20
/* A comment, so that earlier releases still read the file. */
#define MARK_PATTERN "^# saved ([0-9]{1,18}) ([0-9]{1,9})\\s*$"

typedef struct {
    const RpsRules *rules;
    RpsMemory *memory;
    GArray *marks; /* NULL if they are not wanted */
} Reading;

static gboolean
read_rounds(GStrv words, const Reading *reading)
{
    for (; *words; words++) {
        RpsPattern pair;
        if (!rps_pattern_from_letters(*words, reading->rules, &pair) ||
            rps_pattern_get_length(pair) != 2)
            return FALSE;
        rps_memory_restore_round(reading->memory,
                                 (RpsRound){rps_pattern_get(pair, 0), rps_pattern_get(pair, 1)});
    }
    return TRUE;
}

static gboolean
read_pattern(GStrv words, const Reading *reading)
{
    RpsPattern pattern;
    guint64 count;

    if (g_strv_length(words) != 2 ||
        !rps_pattern_from_letters(words[0], reading->rules, &pattern) ||
        rps_pattern_get_length(pattern) < RPS_PATTERN_MIN_LENGTH ||
        !g_ascii_string_to_unsigned(words[1], 10, 0, RPS_MAX_COUNT, &count, NULL))
        return FALSE;
    rps_memory_restore_pattern(reading->memory, pattern, count);
    return TRUE;
}

static gboolean
read_entry(GStrv words, gpointer reading)
{
    if (g_ascii_strcasecmp(words[0], ROUNDS_KEYWORD) == 0)
        return read_rounds(words + 1, reading);
    return read_pattern(words, reading);
}

static void
read_mark(const char *line, gpointer data)
{
    const Reading *reading = data;
    g_auto(GStrv) parts = reading->marks ? g_regex_split_simple(MARK_PATTERN, line, 0, 0) : NULL;

    if (parts && g_strv_length(parts) >= 3) {
        RpsSaveMark mark = {g_ascii_strtoll(parts[1], NULL, 10),
                            g_ascii_strtoll(parts[2], NULL, 10)};
        g_array_append_val(reading->marks, mark);
    }
}

static const RpsFileFormat format = {"memory", .version = 1, .max_mebibytes = 1, read_entry,
                                     read_mark};

static RpsMemory *
load(const char *path, const RpsRules *rules, GArray *marks, GError **error)
{
    g_autoptr(RpsMemory) memory = rps_memory_new();
    Reading reading = {rules, memory, marks};

    return rps_saved_file_read(path, &format, &reading, error) ? g_steal_pointer(&memory) : NULL;
}

RpsMemory *
rps_memory_file_load(const char *path, const RpsRules *rules, GError **error)
{
    return load(path, rules, NULL, error);
}

GArray *
rps_memory_file_load_marks(const char *path, const RpsRules *rules)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(RpsSaveMark));
    RpsMemory *memory = load(path, rules, marks, NULL);

    g_clear_pointer(&memory, rps_memory_free);
    return marks;
}

static char *
write_entries(const RpsMemory *memory, const GArray *marks)
{
    g_autoptr(GArray) patterns = rps_pattern_table_list(rps_memory_get_patterns(memory));
    const GArray *rounds = rps_memory_get_rounds(memory);
    GString *text = g_string_new("# Patterns of your throws, and how often you threw each.\n");

    for (guint i = 0; i < patterns->len; i++) {
        RpsPatternCount entry = g_array_index(patterns, RpsPatternCount, i);
        g_autofree char *letters = rps_pattern_to_letters(entry.pattern);
        g_string_append_printf(text, "%s %u\n", letters, entry.count);
    }

    g_string_append(text, "# The latest rounds, oldest first: your throw, then the computer's.");
    for (guint i = 0; i < rounds->len; i++) {
        RpsRound round = g_array_index(rounds, RpsRound, i);
        if (i % ROUNDS_PER_LINE == 0)
            g_string_append(text, "\n" ROUNDS_KEYWORD);
        g_string_append_printf(text, " %c%c", rps_throw_get_letter(round.player),
                               rps_throw_get_letter(round.computer));
    }
    g_string_append_c(text, '\n');

    for (guint i = 0; i < marks->len; i++) {
        RpsSaveMark mark = g_array_index(marks, RpsSaveMark, i);
        g_string_append_printf(text, "# saved %" G_GINT64_FORMAT " %u\n", mark.token,
                               mark.n_rounds);
    }
    return g_string_free(text, FALSE);
}

static void
set_mark(GArray *marks, RpsSaveMark mark)
{
    for (guint i = marks->len; i-- > 0;) {
        if (g_array_index(marks, RpsSaveMark, i).token == mark.token)
            g_array_remove_index(marks, i);
    }
    if (mark.n_rounds > 0)
        g_array_append_val(marks, mark);
}

gboolean
rps_memory_file_add(const char *path, const RpsRules *rules, const RpsMemory *addition,
                    const GArray *new_marks, GError **error)
{
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(RpsSaveMark));
    g_autoptr(RpsFolderLock) lock = rps_folder_lock(path, RPS_LOCK_PATIENCE_MS, error);
    g_autoptr(RpsMemory) memory = lock ? load(path, rules, marks, error) : NULL;

    if (!memory)
        return FALSE;
    rps_memory_merge(memory, addition);
    for (guint i = 0; new_marks && i < new_marks->len; i++)
        set_mark(marks, g_array_index(new_marks, RpsSaveMark, i));

    g_autofree char *entries = write_entries(memory, marks);
    return rps_saved_file_write(path, &format, entries, error);
}
