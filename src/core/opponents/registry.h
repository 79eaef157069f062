/* Every opponent. Preferences, --help and the benchmark all list them from here. */
#pragma once

#include "core/opponents/strategy.h"

typedef enum {
    RPS_DIFFICULTY_VARIES, /* with its file, its program or its number */
    RPS_DIFFICULTY_LUCK,
    RPS_DIFFICULTY_EASY,
    RPS_DIFFICULTY_MEDIUM,
    RPS_DIFFICULTY_TRICKY,
    RPS_DIFFICULTY_HARD,
    RPS_DIFFICULTY_VERY_HARD,
} RpsDifficulty;

/* Names and the description are untranslated. */
typedef struct {
    const char *id;
    const char *name;
    const char *lizard_spock_name; /* NULL if it keeps its name */
    const char *description;       /* a line of character, which gives no rival's habit away */
    const RpsStrategy *strategy;
    RpsDifficulty difficulty;
    gboolean learns;
    gboolean reads_moves;
    gboolean has_pattern_length;
    gboolean is_puzzle; /* the Stranger */
} RpsOpponent;

/* Returns NULL past the last one. */
const RpsOpponent *rps_opponent_get(guint index);
/* Returns NULL for an unknown ID. */
const RpsOpponent *rps_opponent_find(const char *id);
const RpsOpponent *rps_opponent_get_default(void);
/* Translated. */
const char *rps_opponent_get_name(const RpsOpponent *opponent, const RpsRules *rules);

/* The ladder holds the opponents that give stars, easiest first: the rivals, Echo and Oracle. */
#define RPS_N_RUNGS 7
#define RPS_N_RIVALS 5

/* Returns NULL past the top. */
const RpsOpponent *rps_ladder_get(guint rung);
/* Whether an opponent is on the ladder, and where. Either argument may be NULL. */
gboolean rps_ladder_find(const RpsOpponent *opponent, guint *rung);
