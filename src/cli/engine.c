#include "cli/commands.h"
#include "cli/console.h"
#include "core/game/error.h"
#include "core/play/protocol.h"
#include "text/game-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    const RpsSeatSpec *spec;
    const RpsStrategy *strategy;
    RpsStrategyOptions options;
    gpointer state;
    GRand *random;
} Engine;

static void
start_game(Engine *engine)
{
    engine->options.stranger_number = rps_seat_spec_get_stranger(engine->spec);
    engine->state = engine->strategy->create(&engine->options);
}

static gboolean
obey(Engine *engine, RpsEngineLine request)
{
    if (request.kind == RPS_ENGINE_LINE_NEW) {
        engine->strategy->free(engine->state);
        start_game(engine);
    } else if (request.kind == RPS_ENGINE_LINE_THROW) {
        printf("%c\n",
               rps_throw_get_letter(engine->strategy->choose(engine->state, engine->random).throw));
    } else if (request.kind == RPS_ENGINE_LINE_SAW) {
        engine->strategy->observe(engine->state, request.round);
    }
    return request.kind != RPS_ENGINE_LINE_INVALID;
}

static void
refuse_line(const char *line, gulong number)
{
    g_autofree char *excerpt = rps_error_excerpt(line);
    /* Translators: leave new, throw and saw in English. */
    g_autofree char *message = g_strdup_printf(
        _("Line %lu: “%s” is not “new”, “throw”, or “saw” with two throws that the rules allow."),
        number, excerpt);

    rps_console_complain(message);
}

int
rps_serve_engine(const RpsOptions *options)
{
    const RpsSetup *setup = &options->setup;
    const RpsSeatSpec *computer = &setup->seats[RPS_COMPUTER];
    g_autoptr(GError) error = NULL;
    g_autoptr(RpsMoveFile) file = NULL;

    if (computer->opponent->reads_moves &&
        !(file = rps_move_file_load(computer->moves_path, setup->rules, &error))) {
        rps_console_complain(error->message);
        return RPS_EXIT_FILE_ERROR;
    }

    g_autoptr(GRand) random = g_rand_new_with_seed(options->seed);
    Engine engine = {
        .spec = computer,
        .strategy = computer->opponent->strategy,
        .options = {.rules = setup->rules,
                    .pattern_length = computer->pattern_length,
                    .moves = file ? file->moves : NULL},
        .random = random,
    };
    g_autofree char *title_notice = rps_text_title_notice(file);
    gboolean understood = TRUE;

    /* Standard output belongs to the protocol. */
    if (title_notice)
        rps_console_complain(title_notice);
    start_game(&engine);
    for (gulong number = 1; understood; number++) {
        g_autofree char *line = rps_console_read_line();
        if (!line)
            break;
        understood = obey(&engine, rps_engine_line_parse(line, setup->rules));
        if (!understood)
            refuse_line(line, number);
    }
    engine.strategy->free(engine.state);
    return understood ? EXIT_SUCCESS : RPS_EXIT_USAGE;
}
