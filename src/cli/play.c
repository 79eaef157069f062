/* Answers the sitting's questions at the terminal. */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "core/game/name.h"
#include "text/game-text.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *
ask_name(void)
{
    for (;;) {
        g_autofree char *answer = rps_console_ask(_("What is your name?: "));
        g_autoptr(GError) error = NULL;
        char *name = rps_name_parse(answer ? answer : "", &error);
        if (name)
            return name;
        rps_console_say(error->message);
    }
}

/* Frees the question. */
static RpsAnswer
confirm(char *question)
{
    g_autofree char *owned = question;

    return rps_console_confirm(owned) ? RPS_ANSWER_YES : RPS_ANSWER_NO;
}

/* A script has said what it wants, and is asked nothing that it does not expect. */
static RpsAnswer
ask_resume(const RpsTerminal *terminal)
{
    if (terminal->options->command == RPS_COMMAND_RESUME)
        return RPS_ANSWER_YES;
    if (!rps_console_is_interactive())
        return RPS_ANSWER_NO;
    rps_console_take(rps_text_open_game(terminal->sitting));
    return confirm(g_strdup(_("Starting another game ends it. Resume it instead?")));
}

static RpsAnswer
ask_save(const char *name)
{
    RpsAnswer answer =
        rps_interrupt_reopen_input() ? confirm(rps_text_save_offer(name)) : RPS_ANSWER_NO;

    if (answer == RPS_ANSWER_YES)
        return answer;
    rps_console_say(_("Your new patterns were not saved."));
    if (!rps_interrupt_has_come())
        return RPS_ANSWER_NO;
    rps_console_say(_("You will be asked about them next time."));
    return RPS_ANSWER_LATER;
}

static void
take_step(RpsTerminal *terminal)
{
    RpsSitting *sitting = terminal->sitting;
    const char *name = rps_player_get_name(rps_sitting_get_player(sitting));

    switch (rps_sitting_get_stage(sitting)) {
    case RPS_STAGE_ROUND:
        rps_terminal_play_round(terminal);
        break;
    case RPS_STAGE_WAITING:
        /* Even after a signal: the wait is bounded, and the game is to be kept. */
        fflush(stdout);
        g_main_context_iteration(NULL, TRUE);
        break;
    case RPS_STAGE_RESUME:
        rps_sitting_answer(sitting, ask_resume(terminal));
        break;
    case RPS_STAGE_RECALL:
        rps_sitting_answer(sitting, confirm(rps_text_recall_offer(name)));
        break;
    case RPS_STAGE_ABANDON:
        rps_sitting_answer(sitting, RPS_ANSWER_YES);
        break;
    case RPS_STAGE_SAVE:
        rps_sitting_answer(sitting, ask_save(name));
        break;
    case RPS_STAGE_SAVE_FAILED:
        rps_terminal_fail(terminal, rps_text_save_failure(rps_sitting_get_error(sitting)));
        rps_sitting_answer(sitting, RPS_ANSWER_LATER);
        break;
    case RPS_STAGE_SEAT_FAILED:
        rps_terminal_fail(terminal, g_strdup(rps_sitting_get_error(sitting)->message));
        G_GNUC_FALLTHROUGH;
    default:
        rps_sitting_request(sitting, RPS_REQUEST_LEAVE);
        break;
    }
}

int
rps_play(const RpsOptions *options)
{
    rps_console_unbuffer_input();

    RpsPreferences preferences = {
        .game = options->setup,
        .remember = options->remember,
        .opening = options->command == RPS_COMMAND_RESUME ? RPS_OPENING_RESUME : RPS_OPENING_PLAY,
    };
    g_autofree char *name = options->name ? g_strdup(options->name) : ask_name();
    RpsTerminal terminal = {options};
    g_autoptr(RpsSitting) sitting =
        rps_sitting_new(name, &preferences, options->seed, rps_terminal_report, &terminal);

    terminal.sitting = sitting;
    rps_sitting_answer_name(sitting, name);
    while (rps_sitting_get_stage(sitting) != RPS_STAGE_GONE)
        take_step(&terminal);
    if (!rps_sitting_has_game(sitting) && terminal.status == EXIT_SUCCESS)
        rps_terminal_fail(&terminal,
                          g_strdup_printf(_("%s has no open game to resume."),
                                          rps_player_get_name(rps_sitting_get_player(sitting))));
    return terminal.status;
}
