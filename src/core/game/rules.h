/* The throws, and what beats what. */
#pragma once

#include <glib.h>

typedef enum {
    RPS_ROCK,
    RPS_PAPER,
    RPS_SCISSORS,
    RPS_LIZARD,
    RPS_SPOCK,
} RpsThrow;

#define RPS_MAX_THROWS 5

typedef enum {
    RPS_WIN,
    RPS_TIE,
    RPS_LOSS,
} RpsOutcome;

#define RPS_N_OUTCOMES 3

typedef struct {
    RpsThrow player;
    RpsThrow computer;
} RpsRound;

/* A view of rounds that something else owns, oldest first. */
typedef struct {
    const RpsRound *at;
    guint length;
} RpsRounds;

/* Scores are told from the player's side, even when a computer sits there. */
typedef enum {
    RPS_PLAYER,
    RPS_COMPUTER,
} RpsSide;

#define RPS_N_SIDES 2

/* A rule set allows the first n_throws values of RpsThrow. */
typedef struct {
    const char *id;
    guint n_throws;
} RpsRules;

#define RPS_N_RULES 2

extern const RpsRules rps_all_rules[RPS_N_RULES];

#define RPS_CLASSIC (&rps_all_rules[0])
#define RPS_LIZARD_SPOCK (&rps_all_rules[1])

/* Returns NULL for an unknown ID. */
const RpsRules *rps_rules_find(const char *id);
guint rps_rules_get_index(const RpsRules *rules);
gboolean rps_rules_allow(const RpsRules *rules, RpsThrow throw);
RpsThrow rps_rules_draw(const RpsRules *rules, GRand *random);

/* The throws stand in a circle on which an odd number of steps forward leads to a throw that
 * wins. Learners use it to describe one throw relative to another. */
guint rps_rules_count_steps(const RpsRules *rules, RpsThrow from, RpsThrow to);
RpsThrow rps_rules_advance(const RpsRules *rules, RpsThrow from, guint steps);

RpsOutcome rps_throw_against(RpsThrow own, RpsThrow other);
/* 1 for a win, 0 for a tie and -1 for a loss. */
int rps_throw_get_payoff(RpsThrow own, RpsThrow other);
char rps_throw_get_letter(RpsThrow throw);
/* Never translated: files and seals must read the same in every language. */
const char *rps_throw_get_english_name(RpsThrow throw);
/* Both take either case, and any of the five throws. */
gboolean rps_throw_from_letter(char letter, RpsThrow *throw);
gboolean rps_throw_from_word(const char *word, RpsThrow *throw);

/* As the player sees it. */
RpsOutcome rps_round_get_outcome(RpsRound round);
/* `array` holds RpsRound. */
RpsRounds rps_rounds_in(const GArray *array);
