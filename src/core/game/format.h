/* The ways in which a game can end. */
#pragma once

#include <glib.h>

typedef enum {
    RPS_FORMAT_ROUNDS,
    RPS_FORMAT_BEST_OF_FIVE,
    RPS_FORMAT_ENDLESS,
} RpsFormat;

#define RPS_N_FORMATS 3
#define RPS_MAX_ROUNDS 10

typedef struct {
    const char *id;
    gboolean has_round_count; /* which the player chooses */
    guint wins_needed;        /* to end the game, or 0 */
    gboolean is_endless; /* it counts wherever the player ends it, and a level score is theirs */
} RpsFormatInfo;

extern const RpsFormatInfo rps_formats[RPS_N_FORMATS];

gboolean rps_format_find(const char *id, RpsFormat *format);

/* Reads a typed number of rounds, in the digits of any script. */
gboolean rps_round_count_parse(const char *text, guint *n_rounds, GError **error);
