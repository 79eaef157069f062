/* --engine: another program plays an opponent through standard input and output. */
#include "cli/commands.h"
#include "cli/console.h"
#include "core/game/error.h"
#include "core/play/protocol.h"
#include "text/game-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static int
refuse_line(const char *line, gulong number)
{
    g_autofree char *excerpt = rps_error_excerpt(line);
    /* Translators: leave new, throw and saw in English. */
    g_autofree char *message = g_strdup_printf(
        _("Line %lu: “%s” is not “new”, “throw”, or “saw” with two throws that the rules allow."),
        number, excerpt);

    rps_console_complain(message);
    return RPS_EXIT_USAGE;
}

int
rps_serve_engine(const RpsOptions *options)
{
    const RpsRules *rules = options->setup.terms.rules;
    const RpsSeatSpec *spec = &options->setup.seats[RPS_COMPUTER];
    g_autoptr(GError) error = NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed);
    g_autoptr(RpsSeat) seat = rps_seat_open(spec, rules, "", NULL, &error);
    g_autofree char *title_notice = seat ? rps_text_title_notice(seat->move_file) : NULL;

    /* Standard output belongs to the protocol. */
    if (title_notice)
        rps_console_complain(title_notice);
    for (gulong number = 1; seat; number++) {
        g_autofree char *line = rps_console_read_line();
        if (!line)
            return EXIT_SUCCESS;

        RpsEngineLine request = rps_engine_line_parse(line, rules);

        if (request.kind == RPS_ENGINE_LINE_NEW) {
            rps_seat_free(seat);
            seat = rps_seat_open(spec, rules, "", NULL, &error);
        } else if (request.kind == RPS_ENGINE_LINE_THROW) {
            rps_seat_ask(seat, random);
            printf("%c\n", rps_throw_get_letter(seat->choice.throw));
        } else if (request.kind == RPS_ENGINE_LINE_SAW) {
            rps_seat_tell(seat, request.round.computer, request.round.player);
        } else if (request.kind == RPS_ENGINE_LINE_INVALID) {
            return refuse_line(line, number);
        }
    }
    rps_console_complain(error->message);
    return RPS_EXIT_FILE_ERROR;
}
