/* The sitting's events, as lines. */
#include "cli/terminal.h"

#include "cli/console.h"
#include "cli/explain.h"
#include "cli/interrupt.h"
#include "text/game-text.h"
#include "text/memory-text.h"
#include "text/reason-text.h"
#include "text/rival-text.h"
#include "text/stranger-text.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

static const char *const invitations[RPS_N_RULES] = {
    N_("Let's play Rock, Paper, Scissors!"),
    N_("Let's play Rock, Paper, Scissors, Lizard, Spock!"),
};

void
rps_terminal_fail(RpsTerminal *terminal, char *message)
{
    rps_console_complain(message);
    g_free(message);
    terminal->status = RPS_EXIT_FILE_ERROR;
}

/* Frees the message. */
static void
warn(char *message)
{
    rps_console_complain(message);
    g_free(message);
}

static void
greet(const RpsMatch *match)
{
    const RpsTranscript *game = rps_match_get_transcript(match);

    rps_console_take(rps_text_greeting(rps_transcript_get_name(game, RPS_PLAYER),
                                       rps_transcript_get_name(game, RPS_COMPUTER)));
}

/* Scripts that play Echo or Oracle through a pipe get the lines that they have always had. */
static gboolean
speaks_of_ladder(const RpsSetup *setup)
{
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;

    return rps_setup_has_person(setup) && rps_ladder_find(opponent, NULL) &&
           (!opponent->learns || rps_console_is_watched());
}

static gboolean
is_puzzle(const RpsSetup *setup)
{
    return rps_setup_has_person(setup) && setup->seats[RPS_COMPUTER].opponent->is_puzzle;
}

static void
introduce_puzzle(const RpsSetup *setup)
{
    rps_console_take(rps_text_stranger_title(setup->seats[RPS_COMPUTER].stranger_number));
    rps_console_say(rps_text_stranger_goal());
    rps_console_say(_("Type ? for a hint."));
}

static void
introduce(const RpsTerminal *terminal, const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsTranscript *game = rps_match_get_transcript(match);

    rps_interrupt_defer();
    if (terminal->options->command == RPS_COMMAND_RESUME)
        greet(match);
    rps_console_say(_(invitations[rps_rules_get_index(setup->terms.rules)]));
    if (rps_setup_has_person(setup))
        rps_console_say(rps_text_keys(setup->terms.rules));
    else if (!terminal->options->seats)
        rps_console_say(_("Both throws are drawn at random. Press Ctrl+C to stop."));
    else
        /* Translators: the two sides of a watched game. */
        rps_console_take(g_strdup_printf(_("%s against %s. Press Ctrl+C to stop."),
                                         rps_transcript_get_name(game, RPS_PLAYER),
                                         rps_transcript_get_name(game, RPS_COMPUTER)));
    if (speaks_of_ladder(setup))
        rps_console_say(_("I have a weakness. Type ? for a hint."));
    if (is_puzzle(setup))
        introduce_puzzle(setup);
    rps_console_take(rps_text_file_notice(match));
    if (terminal->options->explain)
        rps_console_say(rps_text_seal_explanation());
    if (rps_match_get_reveal(match)) {
        rps_console_say(_("We carry on where we left off."));
        rps_console_take(rps_text_standings(game));
    }
}

static void
report_round(const RpsTerminal *terminal, const RpsMatch *match)
{
    static const RpsStyle styles[RPS_N_OUTCOMES] = {
        [RPS_WIN] = RPS_STYLE_GOOD, [RPS_TIE] = RPS_STYLE_EVEN, [RPS_LOSS] = RPS_STYLE_BAD};
    const RpsTranscript *game = rps_match_get_transcript(match);
    RpsRound round = rps_match_get_reveal(match)->round;
    g_autofree char *lines = rps_text_round(game, round);
    char *last_break = strrchr(lines, '\n');

    rps_console_take(g_strndup(lines, last_break - lines));
    rps_console_take_in_style(g_strdup(last_break + 1), styles[rps_round_get_outcome(round)]);
    rps_console_take(rps_text_standings(game));
    if (terminal->options->explain)
        rps_explain_round(match);
}

static void
quote(const RpsMatch *match, RpsEnding ending)
{
    const char *line =
        rps_text_parting_line(rps_match_get_setup(match)->seats[RPS_COMPUTER].opponent, ending);

    if (line && rps_console_is_watched())
        /* Translators: an opponent, then what it says. */
        rps_console_take(g_strdup_printf(
            _("%s says: “%s”"),
            rps_transcript_get_name(rps_match_get_transcript(match), RPS_COMPUTER), line));
}

static void
report_puzzle(const RpsSitting *sitting, const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    RpsRounds rounds = rps_transcript_get_rounds(rps_match_get_transcript(match));
    RpsPuzzle puzzle =
        rps_puzzle_make(setup->seats[RPS_COMPUTER].stranger_number, setup->terms.rules);
    guint score = rps_puzzle_score(rounds);

    rps_console_take(rps_text_stranger_result(&puzzle, score));
    /* A game with no round is not a try, so it must not give the answer away. */
    if (rounds.length == 0)
        return;
    rps_console_take(rps_text_stranger_habit(&puzzle));
    quote(match, score > 0 ? RPS_ENDING_WON : RPS_ENDING_LOST);
    rps_console_take(rps_text_streak_after(sitting));
}

static void
report_ladder(const RpsSitting *sitting, const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    RpsScore score = rps_transcript_get_score(rps_match_get_transcript(match));
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    const RpsStars *stars =
        rps_player_get_stars(rps_sitting_get_player(sitting), setup->terms.rules);
    const RpsOpponent *next = rps_stars_get_next_rival(stars, opponent);
    guint held = rps_stars_get(stars, opponent);
    g_autofree char *symbols = rps_text_star_symbols(held);
    RpsEnding ending = rps_sitting_get_ending(sitting);

    quote(match, ending);
    if (ending == RPS_ENDING_LOST)
        rps_console_say(_("For a hint, type ? in your next game."));
    if (ending != RPS_ENDING_WON)
        return;
    /* Translators: an opponent, then a row of stars. */
    rps_console_take(g_strdup_printf(_("Your stars against %s: %s"), _(opponent->name), symbols));
    rps_console_take(rps_text_next_star_after(held, ending, setup->terms.format, score));
    if (rps_sitting_get_new_stars(sitting) == RPS_MAX_STARS) {
        rps_console_take(rps_text_answer(opponent, setup->terms.rules));
        rps_console_say(rps_text_shared_habit(opponent));
        if (rps_stars_are_complete(stars))
            rps_console_say(rps_text_all_stars_won());
    }
    if (next)
        /* Translators: an opponent's name, then its ID. */
        rps_console_take(
            g_strdup_printf(_("Your next rival is %s: --opponent %s"), _(next->name), next->id));
}

static void
report_end(RpsTerminal *terminal, const RpsMatch *match, const GError *seat_failure)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsTranscript *game = rps_match_get_transcript(match);
    RpsEnding ending = rps_sitting_get_ending(terminal->sitting);
    gboolean was_played = rps_match_get_reveal(match) != NULL;

    if (seat_failure && was_played)
        rps_console_complain(seat_failure->message);
    else if (seat_failure)
        rps_terminal_fail(terminal, g_strdup(seat_failure->message));
    rps_console_say("");
    rps_console_take(rps_text_result_details(match));
    rps_console_take(rps_text_standings(game));
    rps_console_take_in_style(seat_failure ? rps_text_verdict(match) : rps_text_result(game),
                              ending == RPS_ENDING_WON    ? RPS_STYLE_GOOD
                              : ending == RPS_ENDING_LOST ? RPS_STYLE_BAD
                                                          : RPS_STYLE_EVEN);
    if (!rps_setup_has_person(setup))
        return;
    if (ending == RPS_ENDING_UNFINISHED && was_played)
        rps_console_say(rps_text_unfinished());
    if (is_puzzle(setup))
        report_puzzle(terminal->sitting, match);
    if (speaks_of_ladder(setup))
        report_ladder(terminal->sitting, match);
    if (terminal->options->explain)
        rps_explain_tells(terminal->sitting);
}

static void
report_saved(const RpsSitting *sitting)
{
    g_autofree char *path = rps_player_build_folder_path(rps_sitting_get_player(sitting));
    g_autofree char *name = g_filename_display_name(path);

    rps_console_take(g_strdup_printf(_("Your patterns are saved in “%s”."), name));
}

void
rps_terminal_report(const RpsEvent *event, gpointer data)
{
    RpsTerminal *terminal = data;
    const RpsMatch *match = rps_sitting_get_match(terminal->sitting);

    switch (event->kind) {
    case RPS_EVENT_PLAYER_SEATED:
        /* The opponent of a resumed game is not known yet, and two seats have nobody to greet. */
        if (terminal->options->command != RPS_COMMAND_RESUME && !terminal->options->seats)
            greet(match);
        break;
    case RPS_EVENT_RECALLED:
        rps_console_take(rps_text_recalled(event->favourite));
        break;
    case RPS_EVENT_GAME_STARTED:
        introduce(terminal, match);
        break;
    case RPS_EVENT_ROUND_PLAYED:
        /* A game played beside a faulty record has always ended with this status. */
        if (terminal->import_failed)
            terminal->status = RPS_EXIT_FILE_ERROR;
        report_round(terminal, match);
        break;
    case RPS_EVENT_GAME_ENDED:
        report_end(terminal, match, event->error);
        break;
    case RPS_EVENT_SAVED:
        report_saved(terminal->sitting);
        break;
    case RPS_EVENT_FORGOTTEN_ELSEWHERE:
        rps_console_say(rps_text_forgotten_elsewhere());
        break;
    case RPS_EVENT_RECALL_FAILED:
        warn(rps_text_recall_failure(event->error));
        break;
    case RPS_EVENT_IMPORT_FAILED:
        warn(rps_text_import_failure(event->error));
        terminal->import_failed = TRUE;
        break;
    case RPS_EVENT_STORE_FAILED:
        warn(rps_text_store_failure(event->error));
        break;
    case RPS_EVENT_RECORD_FAILED:
        rps_terminal_fail(terminal, rps_text_record_failure(event->error));
        break;
    default:
        break;
    }
}
