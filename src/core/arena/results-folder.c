#include "core/arena/results-folder.h"

#include "core/arena/games-file.h"
#include "core/arena/programs.h"
#include "core/game/error.h"
#include "core/play/bot-failure.h"
#include "core/storage/text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define VERSION 1
#define NOTES_FILE "tournament.ini"
#define MAX_NOTES_MEBIBYTES 64
#define GAMES_FILE "games.csv"
#define TERMS "Tournament"
#define LOGGED_LINES 40
#define MAX_LOG_NAME 50

typedef struct {
    gboolean has_played; /* in this run */
    gboolean has_failed; /* in any run, as the program is now */
    /* Its worst game. There is none while the offset is 0. */
    goffset offset;
    gint64 lead;
    guint64 index;
} Entrant;

struct RpsResultsFolder {
    char *path;
    char *shown_path;
    const RpsTournament *tournament;
    int lock;
    GKeyFile *notes;
    RpsPrograms *programs;
    RpsGamesFile *games;
    Entrant *entrants;
    GString *stored; /* a bit for each game that was there at the start */
};

/* The name may be NULL, for the folder itself. */
static gboolean
refuse_to_write(const RpsResultsFolder *folder, const char *name, GError **error)
{
    const char *cause = g_strerror(errno);
    g_autofree char *path = g_build_filename(folder->shown_path, name, NULL);

    /* Translators: a path, and the system's words for the cause. */
    g_set_error(error, RPS_ERROR, RPS_ERROR_UNWRITABLE, _("“%s” cannot be written: %s."), path,
                cause);
    return FALSE;
}

gboolean
rps_results_folder_write(RpsResultsFolder *folder, const char *name, const char *text,
                         GError **error)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autofree char *shown = g_build_filename(folder->shown_path, name, NULL);
    g_autoptr(GError) cause = NULL;

    if (g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &cause))
        return TRUE;

    g_autofree char *excerpt = rps_error_long_excerpt(cause->message);

    g_set_error(error, RPS_ERROR, RPS_ERROR_UNWRITABLE, _("“%s” cannot be written: %s."), shown,
                excerpt);
    return FALSE;
}

static gboolean
save_notes(RpsResultsFolder *folder, GError **error)
{
    g_autofree char *text = g_key_file_to_data(folder->notes, NULL, NULL);

    return rps_results_folder_write(folder, NOTES_FILE, text, error);
}

static gboolean
lock(RpsResultsFolder *folder, GError **error)
{
    if (g_mkdir_with_parents(folder->path, 0777) != 0 ||
        (folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
        return refuse_to_write(folder, NULL, error);
    /* A file system that has no locks is no reason to refuse. */
    if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return TRUE;
    g_set_error(error, RPS_ERROR, RPS_ERROR_BUSY, _("Another tournament is running in “%s”."),
                folder->shown_path);
    return FALSE;
}

/* A first run that was killed may have left the notes under a temporary name. */
static gboolean
check_empty(const RpsResultsFolder *folder, GError **error)
{
    g_autoptr(GDir) entries = g_dir_open(folder->path, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_prefix(name, NOTES_FILE "."))
            continue;

        g_autofree char *excerpt = rps_error_excerpt(name);

        g_set_error(error, RPS_ERROR, RPS_ERROR_BAD_INPUT,
                    _("The folder “%s” is no tournament’s, and holds “%s”. Give --out a new or "
                      "empty folder."),
                    folder->shown_path, excerpt);
        return FALSE;
    }
    return TRUE;
}

static gboolean
load_notes(RpsResultsFolder *folder, const char *path, GError **error)
{
    const RpsTournament *tournament = folder->tournament;
    g_auto(GStrv) lines = rps_text_file_read_lines(path, MAX_NOTES_MEBIBYTES, error);

    if (!lines)
        return FALSE;

    g_autofree char *text = g_strjoinv("\n", lines);
    gboolean is_read = g_key_file_load_from_data(folder->notes, text, -1, G_KEY_FILE_NONE, NULL);
    guint64 version = g_key_file_get_uint64(folder->notes, TERMS, "version", NULL);
    guint64 length = g_key_file_get_uint64(folder->notes, TERMS, "length", NULL);
    g_autofree char *id = g_key_file_get_string(folder->notes, TERMS, "rules", NULL);
    const RpsRules *rules = id ? rps_rules_find(g_strstrip(id)) : NULL;

    if (version > VERSION)
        g_set_error(error, RPS_ERROR, RPS_ERROR_NEWER,
                    _("The tournament in “%s” is from a newer version of this game."),
                    folder->shown_path);
    else if (!is_read || version == 0 || length == 0 || !rules)
        g_set_error(error, RPS_ERROR, RPS_ERROR_DAMAGED,
                    /* Translators: a folder, and a file in it. */
                    _("The folder “%s” has a damaged “%s”, or is no tournament’s."),
                    folder->shown_path, NOTES_FILE);
    else if (rules != tournament->rules || length != tournament->n_rounds)
        g_set_error(error, RPS_ERROR, RPS_ERROR_WRONG_RULES,
                    _("The games in “%s” were played with --rules %s and --length %lu. Give those, "
                      "or another folder."),
                    folder->shown_path, rules->id, (gulong)length);
    else
        return TRUE;
    return FALSE;
}

static gboolean
open_notes(RpsResultsFolder *folder, RpsTournament *tournament, gboolean adopts_seed,
           GError **error)
{
    g_autofree char *path = g_build_filename(folder->path, NOTES_FILE, NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS) ? !load_notes(folder, path, error)
                                              : !check_empty(folder, error))
        return FALSE;
    if (g_key_file_has_key(folder->notes, TERMS, "seed", NULL)) {
        guint32 seed = g_key_file_get_uint64(folder->notes, TERMS, "seed", NULL);
        if (adopts_seed)
            tournament->seed = seed;
        if (tournament->seed == seed)
            return TRUE;
    }
    g_key_file_set_uint64(folder->notes, TERMS, "version", VERSION);
    g_key_file_set_string(folder->notes, TERMS, "rules", tournament->rules->id);
    g_key_file_set_uint64(folder->notes, TERMS, "length", tournament->n_rounds);
    g_key_file_set_uint64(folder->notes, TERMS, "seed", tournament->seed);
    return save_notes(folder, error);
}

/* Gives a row its entrants, in the order of this run. Returns FALSE if it is no game of theirs. */
static gboolean
place_row(const RpsResultsFolder *folder, RpsGameRow *row, guint64 *index)
{
    RpsTournamentGame *game = &row->game;
    RpsTally *tally = &game->tally;

    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        if (!rps_programs_find(folder->programs, row->programs[side], &game->entrants[side]))
            return FALSE;
    }
    if (game->entrants[0] > game->entrants[1])
        *game = (RpsTournamentGame){{game->entrants[1], game->entrants[0]},
                                    game->number,
                                    game->seed,
                                    .tally = {rps_score_reverse(tally->score),
                                              tally->n_rounds_left,
                                              {tally->failures[1], tally->failures[0]},
                                              {tally->throws[1], tally->throws[0]}}};
    return rps_tournament_find_game(folder->tournament, game, index);
}

static void
note_if_worst(RpsResultsFolder *folder, const RpsGameRow *row, guint64 index)
{
    const RpsTally *tally = &row->game.tally;

    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        Entrant *entrant = &folder->entrants[row->game.entrants[side]];
        RpsScore score = side == RPS_PLAYER ? tally->score : rps_score_reverse(tally->score);
        gint64 lead = (gint64)score.wins - (gint64)score.losses;

        if (rps_score_get_total(score) == 0 ||
            (tally->failures[1 - side] && !tally->failures[side]))
            continue;
        if (entrant->offset == 0 || lead < entrant->lead ||
            (lead == entrant->lead && index < entrant->index))
            *entrant =
                (Entrant){entrant->has_played, entrant->has_failed, row->offset, lead, index};
    }
}

gboolean
rps_results_folder_has_game(const RpsResultsFolder *folder, guint64 index)
{
    return index / 8 < folder->stored->len && (folder->stored->str[index / 8] & 1 << index % 8);
}

/* Returns FALSE for a game that is not the tournament's, or that an earlier row gave. */
static gboolean
take_row(RpsResultsFolder *folder, RpsGameRow *row)
{
    guint64 index;
    guint entrant;

    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        if (row->game.tally.failures[side] &&
            rps_programs_find(folder->programs, row->programs[side], &entrant))
            folder->entrants[entrant].has_failed = TRUE;
    }
    if (!place_row(folder, row, &index) || rps_results_folder_has_game(folder, index))
        return FALSE;
    while (folder->stored->len <= index / 8)
        g_string_append_c(folder->stored, '\0');
    folder->stored->str[index / 8] |= 1 << index % 8;
    note_if_worst(folder, row, index);
    return TRUE;
}

gboolean
rps_results_folder_read_next(RpsResultsFolder *folder, RpsTournamentGame *game, GError **error)
{
    RpsGameRow row;

    while (rps_games_file_read_next(folder->games, &row, error)) {
        if (take_row(folder, &row)) {
            *game = row.game;
            return TRUE;
        }
        rps_tally_clear(&row.game.tally);
    }
    return FALSE;
}

RpsResultsFolder *
rps_results_folder_open(const char *path, RpsTournament *tournament, gboolean adopts_seed,
                        GError **error)
{
    g_autoptr(RpsResultsFolder) folder = g_new(RpsResultsFolder, 1);
    g_autofree char *games_path = g_build_filename(path, GAMES_FILE, NULL);

    *folder = (RpsResultsFolder){g_strdup(path),
                                 rps_error_long_excerpt(path),
                                 tournament,
                                 -1,
                                 g_key_file_new(),
                                 .entrants = g_new0(Entrant, tournament->n_entrants),
                                 .stored = g_string_new(NULL)};
    if (!lock(folder, error) || !open_notes(folder, tournament, adopts_seed, error))
        return NULL;
    folder->programs =
        rps_programs_new(tournament->entrants, tournament->n_entrants, folder->notes);
    folder->games = rps_games_file_open(games_path, tournament->rules, tournament->n_rounds, error);
    return folder->games ? g_steal_pointer(&folder) : NULL;
}

void
rps_results_folder_free(RpsResultsFolder *folder)
{
    g_clear_pointer(&folder->games, rps_games_file_free);
    g_clear_pointer(&folder->programs, rps_programs_free);
    if (folder->lock >= 0)
        close(folder->lock);
    g_key_file_unref(folder->notes);
    g_string_free(folder->stored, TRUE);
    g_free(folder->entrants);
    g_free(folder->shown_path);
    g_free(folder->path);
    g_free(folder);
}

/* A name that had to be changed gets a hash, which keeps it apart from others. */
static char *
name_log(const char *name)
{
    g_autoptr(GString) safe = g_string_new(NULL);
    const char *at = name;

    for (guint i = 0; *at && i < MAX_LOG_NAME; i++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean is_safe = g_unichar_isalnum(character) || (i > 0 && strchr(" ()-.", *at));
        g_string_append_unichar(safe, is_safe ? character : '_');
    }
    if (!g_str_equal(safe->str, name))
        g_string_append_printf(safe, "-%08x", g_str_hash(name));
    return g_strconcat("logs/", safe->str, ".log", NULL);
}

static char *
describe_failure(const RpsTournament *tournament, const RpsTournamentGame *game, RpsSide side)
{
    const GError *failure = game->tally.failures[side];
    g_autofree char *errors = g_strdup(rps_bot_failure_get_errors(failure));
    g_auto(GStrv) lines = g_strsplit(errors ? g_strchomp(errors) : "", "\n", -1);
    guint n_lines = g_strv_length(lines);
    GString *text = g_string_new(NULL);

    /* Translators: heads an entry in a bot's log. Leave RPS_SEED in English. */
    g_string_printf(text, _("Game %u against “%s”, round %u, with RPS_SEED=%u"), game->number + 1,
                    tournament->entrants[game->entrants[1 - side]].spec.name,
                    (guint)rps_score_get_total(game->tally.score) + 1, game->bot_seeds[side]);
    g_string_append_printf(text, "\n%s\n", failure->message);
    for (guint i = n_lines - MIN(n_lines, LOGGED_LINES); i < n_lines; i++) {
        g_autofree char *line = rps_error_long_excerpt(lines[i]);
        g_string_append_printf(text, "    %s\n", line);
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static gboolean
log_failure(RpsResultsFolder *folder, const RpsTournamentGame *game, RpsSide side, GError **error)
{
    g_autofree char *name = name_log(folder->tournament->entrants[game->entrants[side]].name);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    g_autofree char *logs = g_path_get_dirname(path);
    g_autofree char *text = describe_failure(folder->tournament, game, side);
    FILE *log = g_mkdir_with_parents(logs, 0777) == 0 ? fopen(path, "ae") : NULL;
    gboolean is_written = log && fputs(text, log) >= 0;

    return (log && fclose(log) == 0 && is_written) || refuse_to_write(folder, name, error);
}

/* A log that was left by an earlier version of the program would blame this one. */
static gboolean
note_first_game(RpsResultsFolder *folder, guint entrant, GError **error)
{
    g_autofree char *name = name_log(folder->tournament->entrants[entrant].name);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);

    folder->entrants[entrant].has_played = TRUE;
    if (!folder->entrants[entrant].has_failed)
        unlink(path);
    /* Not only at the end, which may never come. */
    return !rps_programs_find_outputs(folder->programs, entrant) || save_notes(folder, error);
}

/* The row comes last: once it is there, the game is not played again. */
gboolean
rps_results_folder_add(RpsResultsFolder *folder, const RpsTournamentGame *game, GError **error)
{
    RpsGameRow row = {.game = *game};
    guint64 index;

    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        guint entrant = game->entrants[side];

        row.names[side] = folder->tournament->entrants[entrant].name;
        row.programs[side] = rps_programs_get_id(folder->programs, entrant);
        if ((!folder->entrants[entrant].has_played && !note_first_game(folder, entrant, error)) ||
            (game->tally.failures[side] && !log_failure(folder, game, side, error)))
            return FALSE;
    }
    if (!rps_games_file_add(folder->games, &row))
        return refuse_to_write(folder, GAMES_FILE, error);
    rps_tournament_find_game(folder->tournament, game, &index);
    note_if_worst(folder, &row, index);
    return TRUE;
}

gboolean
rps_results_folder_finish(RpsResultsFolder *folder, GError **error)
{
    gboolean has_changed = FALSE;

    for (guint i = 0; i < folder->tournament->n_entrants; i++)
        has_changed |=
            folder->entrants[i].has_played && rps_programs_find_outputs(folder->programs, i);
    return !has_changed || save_notes(folder, error);
}

gboolean
rps_results_folder_read_worst(RpsResultsFolder *folder, guint entrant, RpsTournamentGame *game)
{
    goffset offset = folder->entrants[entrant].offset;
    RpsGameRow row;
    guint64 index;

    if (offset == 0 || !rps_games_file_read_at(folder->games, offset, &row))
        return FALSE;

    gboolean is_placed = place_row(folder, &row, &index);

    *game = row.game;
    if (!is_placed)
        rps_tally_clear(&game->tally);
    return is_placed;
}
