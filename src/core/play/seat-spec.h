/* Who sits in a seat, and the one way to name them: ID, pattern:N, file:PATH or bot:COMMAND. */
#pragma once

#include "core/opponents/registry.h"

#define RPS_BOT_USUAL_TIMEOUT_MS 1000

/* A plain value, so its strings are interned. All zero, it is the person at the keyboard. */
typedef struct {
    const RpsOpponent *opponent;
    guint pattern_length;
    const char *moves_path; /* for an opponent that reads moves */
    const char *command;    /* for a bot */
    guint timeout_ms;       /* for each of a bot's throws */
    gboolean stands_in;     /* it plays under the person's name */
} RpsSeatSpec;

/* Stands for any outside program. It has no strategy, and the registry does not list it. */
extern const RpsOpponent rps_bot;

/* Like rps_opponent_find(), but knows the bot's ID too. */
const RpsOpponent *rps_opponent_find_or_bot(const char *id);

/* The opponent with its usual options. */
RpsSeatSpec rps_seat_spec_for(const RpsOpponent *opponent);
/* Sets the opponent, and the option if the text gives one. The other options stay as they are. */
gboolean rps_seat_spec_parse(const char *text, RpsSeatSpec *spec, GError **error);
/* Parses back to the same opponent and option, from any working folder if it is a file. */
char *rps_seat_spec_to_string(const RpsSeatSpec *spec);
/* What a computer is called at the table: Oracle, or my_bot for "bot:python3 my_bot.py". It is
 * short, and safe for a terminal. */
char *rps_seat_spec_get_name(const RpsSeatSpec *spec, const RpsRules *rules);
gboolean rps_seat_spec_equal(const RpsSeatSpec *first, const RpsSeatSpec *second);
