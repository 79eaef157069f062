#include "cli/flags.h"

#include "core/opponents/registry.h"

#include <glib/gi18n.h>

#define VALUE G_OPTION_ARG_FILENAME
#define VALUES G_OPTION_ARG_FILENAME_ARRAY
#define SWITCH G_OPTION_ARG_NONE

static char *
describe_seats(void)
{
    GString *text = g_string_new(_("Opponents:"));
    const RpsOpponent *opponent;

    for (guint i = 0; (opponent = rps_opponent_get(i)); i++)
        g_string_append_printf(text, "\n  %-10s %s (%s)", opponent->id, _(opponent->description),
                               _(opponent->name));
    g_string_append(text, "\n\n");
    /* Translators: leave "today", and the small letters before each colon, in English. */
    g_string_append(text, _("A SEAT is one of these, or stranger:N, stranger:today, pattern:N, "
                            "file:PATH or\nbot:COMMAND. NAME=SEAT gives it a name. In a "
                            "tournament, folder:PATH enters\nevery bot in that folder."));
    g_string_append(text, "\n\n");
    g_string_append_printf(
        text, _("Without options, the game is Endless, by the classic rules, against %s."),
        _(rps_opponent_get_default()->name));
    return g_string_free(text, FALSE);
}

static void
add_game_flags(GOptionContext *context, RpsFlags *flags)
{
    const GOptionEntry entries[] = {
        {"name", 0, 0, VALUE, &flags->name, _("Your name"), _("NAME")},
        {"opponent", 0, 0, VALUE, &flags->opponent, _("Whom to play: one of the opponents below"),
         _("SEAT")},
        {"moves", 0, 0, VALUE, &flags->moves, _("Play against the moves in a file"), _("FILE")},
        {"rules", 0, 0, VALUE, &flags->rules, _("Three throws or five"), "classic|lizard-spock"},
        {"rounds", 0, 0, VALUE, &flags->rounds, _("Play from 1 to 10 rounds"), "N"},
        {"best-of-five", 0, 0, SWITCH, &flags->best_of_five,
         _("Play until one side has three wins"), NULL},
        {"pattern-length", 0, 0, VALUE, &flags->pattern_length,
         _("For the pattern opponent: 2 to 6 (default: 4)"), "N|combined"},
        {"remember", 0, 0, VALUE, &flags->remember,
         _("Save and reload your patterns (default: ask)"), "ask|always|never"},
        {"explain", 0, 0, SWITCH, &flags->explain, _("Show sealed throws, reasons and your tells"),
         NULL},
        {"seed", 0, 0, VALUE, &flags->seed, _("Make the game repeatable"), "N"},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NULL);
}

static void
add_stored_data_flags(GOptionContext *context, RpsFlags *flags)
{
    gboolean *commands = flags->commands;
    const GOptionEntry entries[] = {
        {"resume", 0, 0, SWITCH, &commands[RPS_COMMAND_RESUME], _("Continue your interrupted game"),
         NULL},
        {"games", 0, 0, SWITCH, &commands[RPS_COMMAND_GAMES], _("Print your games as CSV"), NULL},
        {"records", 0, 0, SWITCH, &commands[RPS_COMMAND_RECORDS],
         _("Print your results, stars and tells"), NULL},
        {"compare", 0, 0, SWITCH, &commands[RPS_COMMAND_COMPARE],
         _("Show which predictor reads your throws best"), NULL},
        {"forget", 0, 0, SWITCH, &commands[RPS_COMMAND_FORGET],
         _("Delete your games and patterns, without asking"), NULL},
        {"repair", 0, 0, SWITCH, &commands[RPS_COMMAND_REPAIR],
         _("Rescue every player’s games from a damaged database"), NULL},
        {"csv", 0, 0, SWITCH, &flags->csv, _("Print a comparison or a tournament as CSV"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NULL);
}

static void
add_arena_flags(GOptionContext *context, RpsFlags *flags)
{
    gboolean *commands = flags->commands;
    const GOptionEntry entries[] = {
        {"watch", 0, 0, SWITCH, &commands[RPS_COMMAND_WATCH],
         _("Watch two seats play, or a game of random throws"), NULL},
        {"tournament", 0, 0, SWITCH, &commands[RPS_COMMAND_TOURNAMENT],
         _("Rank the seats by playing each against every other"), NULL},
        {"challenger", 0, 0, VALUES, &flags->challengers,
         _("Rank only this seat, against the others; may be repeated"), _("SEAT")},
        {"out", 0, 0, VALUE, &flags->out,
         _("Keep the games and a report here, and play only what is missing"), _("FOLDER")},
        {"repeat", 0, 0, VALUE, &flags->repeat,
         _("Games for each pair in a tournament (default: 10)"), "N"},
        {"length", 0, 0, VALUE, &flags->length,
         _("Rounds in a watched game, or in a tournament’s (default: 1000)"), "N"},
        {"jobs", 0, 0, VALUE, &flags->jobs, _("Tournament games at a time (default: one per core)"),
         "N"},
        {"timeout", 0, 0, VALUE, &flags->timeout,
         _("Milliseconds for each of a bot’s throws (default: 1000)"), "MS"},
        {"engine", 0, 0, SWITCH, &commands[RPS_COMMAND_ENGINE],
         _("Let another program play the opponent"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(context, entries, NULL);
}

gboolean
rps_flags_read(int argc, char **argv, RpsFlags *flags, GError **error)
{
    const GOptionEntry entries[] = {
        {"version", 0, 0, SWITCH, &flags->version, _("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, VALUES, &flags->seats, NULL, _("[SEAT…]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *seats = describe_seats();

    g_option_context_set_summary(context, _("Play Rock Paper Scissors in the terminal."));
    g_option_context_set_description(context, seats);
    add_game_flags(context, flags);
    add_stored_data_flags(context, flags);
    add_arena_flags(context, flags);
    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse(context, &argc, &argv, error);
}

void
rps_flags_clear(RpsFlags *flags)
{
    char *values[] = {flags->name,   flags->opponent,       flags->moves,    flags->rules,
                      flags->rounds, flags->pattern_length, flags->remember, flags->seed,
                      flags->repeat, flags->length,         flags->jobs,     flags->timeout,
                      flags->out};

    for (guint i = 0; i < G_N_ELEMENTS(values); i++)
        g_free(values[i]);
    g_strfreev(flags->seats);
    g_strfreev(flags->challengers);
}
