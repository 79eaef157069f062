#include "core/arena/entrants.h"

#include "core/game/error.h"
#include "core/play/bot-command.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Set in a key that comes from a name, so that it is nobody's place. */
#define NAMED_KEY 0x80000000

static const char *
intern_take(char *text)
{
    g_autofree char *owned = text;

    return g_intern_string(owned);
}

static int
compare_strings(gconstpointer first, gconstpointer second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/* The names that are not hidden, sorted. Returns NULL with errno set. */
static GPtrArray *
list_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *names = folder ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (name[0] != '.')
            g_ptr_array_add(names, g_strdup(name));
    }
    if (names)
        g_ptr_array_sort(names, compare_strings);
    return names;
}

static gboolean
is_python(const char *path)
{
    const char *dot = strrchr(path, '.');

    return dot && g_ascii_strcasecmp(dot, ".py") == 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean
is_executable(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
}

/* Returns the path of a subfolder's program, or NULL and the reason. */
static char *
find_program(const char *folder, const char **reason)
{
    g_autofree char *run = g_build_filename(folder, "run", NULL);
    g_autoptr(GPtrArray) names = list_folder(folder);
    g_autofree char *script = NULL;
    guint n_scripts = 0;

    if (is_executable(run))
        return g_steal_pointer(&run);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (is_python(path) && n_scripts++ == 0)
            script = g_steal_pointer(&path);
    }
    if (n_scripts == 1)
        return g_steal_pointer(&script);
    /* Translators: these say why something in a folder is no entrant. Leave "run" in English. */
    *reason = !names                                     ? _("It cannot be read.")
              : g_file_test(run, G_FILE_TEST_IS_REGULAR) ? _("Its file “run” is not executable.")
              : n_scripts > 1 ? _("It holds several Python files, and no executable “run”.")
                              : _("It holds no Python file, and no executable “run”.");
    return NULL;
}

static void
add_entry(RpsEntries *entries, const char *path)
{
    gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    const char *reason = _("It is not an executable, a Python file or a folder.");
    g_autofree char *program = is_folder ? find_program(path, &reason)
                               : is_python(path) || is_executable(path) ? g_strdup(path)
                                                                        : NULL;

    if (!program) {
        g_autofree char *shown = rps_error_long_excerpt(path);
        /* Translators: a path, and a sentence that says why it is no entrant. */
        g_ptr_array_add(entries->skipped, g_strdup_printf(_("“%s” is skipped. %s"), shown, reason));
        return;
    }

    RpsEntrant entrant = {rps_seat_spec_for(&rps_bot), .source = g_intern_string(path),
                          .file = intern_take(g_path_get_basename(program)),
                          .owns_folder = is_folder};
    g_autofree char *adapter = g_shell_quote(entries->python_adapter);
    g_autofree char *file = g_shell_quote(entrant.file);

    entrant.spec.command = intern_take(is_python(program) ? g_strconcat(adapter, " ./", file, NULL)
                                                          : g_strconcat("./", file, NULL));
    entrant.spec.timeout_ms = entries->usual.timeout_ms;
    entrant.spec.name = intern_take(rps_bot_name_for_file(path, is_folder));

    g_autofree char *folder = g_path_get_dirname(program);

    entrant.spec.folder = intern_take(g_canonicalize_filename(folder, NULL));
    entrant.key = NAMED_KEY;
    g_array_append_val(entries->entrants, entrant);
}

static gboolean
add_folder(RpsEntries *entries, const char *path, GError **error)
{
    g_autofree char *shown = rps_error_long_excerpt(path);
    g_autoptr(GPtrArray) names = list_folder(path);
    guint n_before = entries->entrants->len;

    if (!names) {
        const char *cause = g_strerror(errno);
        /* Translators: a path, and the system's words for the cause. */
        g_set_error(error, RPS_ERROR, RPS_ERROR_UNREADABLE,
                    _("The folder “%s” cannot be read: %s."), shown, cause);
        return FALSE;
    }
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *entry = g_build_filename(path, names->pdata[i], NULL);
        add_entry(entries, entry);
    }
    if (entries->entrants->len == n_before)
        g_set_error(error, RPS_ERROR, RPS_ERROR_MISSING, _("The folder “%s” holds no entrant."),
                    shown);
    return entries->entrants->len > n_before;
}

/* No key depends on how many entrants a folder holds, or on who challenges, so a late entrant
 * changes nobody else's games. */
gboolean
rps_entries_add(RpsEntries *entries, GStrv seats, gboolean are_challengers, GError **error)
{
    for (guint i = 0; seats && seats[i]; i++) {
        RpsEntrant entrant = {entries->usual, .source = g_intern_string(seats[i]),
                              .key = are_challengers ? NAMED_KEY : i + 1};

        if (g_str_has_prefix(seats[i], RPS_FOLDER_PREFIX)) {
            if (!add_folder(entries, seats[i] + strlen(RPS_FOLDER_PREFIX), error))
                return FALSE;
            continue;
        }
        if (!rps_seat_spec_parse(seats[i], &entrant.spec, error))
            return FALSE;
        entrant.spec.stranger_number = rps_seat_spec_get_stranger(&entrant.spec);
        g_array_append_val(entries->entrants, entrant);
    }
    return TRUE;
}

/* Adds to how often a name has been counted with a word, in any case, and returns the sum. */
static guint
count(GHashTable *counts, const char *name, const char *word, guint more)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    char *key = g_strconcat(normal, "\n", word, NULL);
    guint *sum = g_hash_table_lookup(counts, key);

    if (sum)
        g_free(key);
    else
        g_hash_table_insert(counts, key, sum = g_new0(guint, 1));
    return *sum += more;
}

/* What may tell an entrant from its namesakes, each once: its folders, and then its other words. */
static GPtrArray *
list_qualifiers(const RpsEntrant *entrant)
{
    GPtrArray *qualifiers = g_ptr_array_new();
    g_auto(GStrv) words = NULL;

    if (entrant->file || entrant->spec.opponent != &rps_bot ||
        !g_shell_parse_argv(entrant->spec.command, NULL, &words, NULL))
        words = g_strdupv((char *[]){(char *)entrant->source, NULL});
    for (guint pass = 0; pass < 2; pass++) {
        for (GStrv word = words; *word; word++) {
            g_auto(GStrv) parts = g_strsplit(*word, "/", -1);
            for (GStrv part = parts; *part; part++) {
                gpointer text = (gpointer)intern_take(rps_bot_name_for_file(*part, TRUE));
                if (text && (part[1] || pass > 0) && strspn(text, ".") < strlen(text) &&
                    !g_ptr_array_find(qualifiers, text, NULL))
                    g_ptr_array_add(qualifiers, text);
            }
        }
    }
    return qualifiers;
}

/* "bot (alice)" for alice/bot.py, and "Echo (pattern:2)". A name that was given, and only once,
 * stays as it is. */
static void
qualify(const RpsEntrant *entrants, guint n_entrants, const char **names)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < n_entrants; i++) {
        g_autoptr(GPtrArray) qualifiers = list_qualifiers(&entrants[i]);

        count(counts, names[i], "", 1);
        count(counts, names[i], "/given", entrants[i].spec.name != NULL);
        for (guint j = 0; j < qualifiers->len; j++)
            count(counts, names[i], qualifiers->pdata[j], 1);
    }
    for (guint i = 0; i < n_entrants; i++) {
        g_autoptr(GPtrArray) qualifiers = list_qualifiers(&entrants[i]);

        if (count(counts, names[i], entrants[i].spec.name ? "/given" : "", 0) == 1)
            continue;
        for (guint j = 0; j < qualifiers->len; j++) {
            const char *qualifier = qualifiers->pdata[j];
            if (count(counts, names[i], qualifier, 0) == 1 && !g_str_equal(qualifier, names[i])) {
                names[i] = intern_take(g_strdup_printf("%s (%s)", names[i], qualifier));
                break;
            }
        }
    }
}

/* "Bob" and "Bob 2", where nothing else differs. */
static void
number(guint n_entrants, const char **names)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < n_entrants; i++)
        count(counts, names[i], "taken", 1);
    for (guint i = 0; i < n_entrants; i++) {
        const char *name = names[i];
        if (count(counts, name, "seen", 1) == 1)
            continue;
        do
            names[i] = intern_take(g_strdup_printf("%s %u", name, 1 + count(counts, name, "", 1)));
        while (count(counts, names[i], "taken", 1) > 1);
    }
}

static const char **
list_names(const RpsEntrant *entrants, guint n_entrants, const RpsRules *rules, gboolean translates)
{
    const char **names = g_new(const char *, n_entrants);

    for (guint i = 0; i < n_entrants; i++) {
        const RpsSeatSpec *spec = &entrants[i].spec;
        const RpsOpponent *opponent = spec->opponent;

        if (translates || spec->name || opponent == &rps_bot)
            names[i] = intern_take(rps_seat_spec_get_name(spec, rules));
        else if (rules == RPS_LIZARD_SPOCK && opponent->lizard_spock_name)
            names[i] = opponent->lizard_spock_name;
        else
            names[i] = opponent->name;
    }
    qualify(entrants, n_entrants, names);
    number(n_entrants, names);
    return names;
}

void
rps_entries_name(RpsEntries *entries, const RpsRules *rules)
{
    RpsEntrant *entrants = &g_array_index(entries->entrants, RpsEntrant, 0);
    guint n_entrants = entries->entrants->len;
    g_autofree const char **names = list_names(entrants, n_entrants, rules, FALSE);
    g_autofree const char **shown_names = list_names(entrants, n_entrants, rules, TRUE);

    for (guint i = 0; i < n_entrants; i++) {
        entrants[i].name = names[i];
        entrants[i].shown_name = entrants[i].spec.name = shown_names[i];
        if (entrants[i].key == NAMED_KEY)
            entrants[i].key |= g_str_hash(names[i]);
    }
}

const char *
rps_entrant_get_seat(const RpsEntrant *entrant)
{
    return entrant->file ? entrant->name : entrant->source;
}
