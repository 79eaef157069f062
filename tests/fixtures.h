/* What the core's suites share, beyond support.h. */
#pragma once

#include "core/game/error.h"
#include "core/learning/pattern-table.h"
#include "core/sitting/player.h"
#include "support.h"

/* A player and their match, with no sitting around them. A throw plays its round at once. */
typedef struct {
    RpsPlayer *player;
    GRand *random;
    RpsMatch *match;
} Launch;

Launch *launch_new(const char *name, guint32 seed);
void launch_free(Launch *launch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launch, launch_free)

/* Each of these replaces the game under way. */
RpsMatch *launch_start(Launch *launch, const RpsSetup *setup);
/* Endless, by the classic rules. */
RpsMatch *launch_start_against(Launch *launch, const char *opponent);
/* Against Clockwork, by the Lizard-Spock rules, which allow any letters. */
RpsMatch *launch_start_with_moves(Launch *launch, RpsFormat format, guint n_rounds,
                                  const char *moves);

/* A person against an opponent. Clockwork gets the moves in `letters`. */
RpsSetup setup_of(const RpsRules *rules, RpsFormat format, const char *opponent,
                  const char *letters);
RpsScore score_of(const RpsMatch *match);
RpsRounds rounds_in(const RpsMatch *match);

RpsPattern pattern_of(const char *letters);
guint32 count_in(const RpsMemory *memory, const char *letters);
/* Returns an array of RpsRound. Each side's letters repeat until there are enough. */
GArray *rounds_of(const char *player, const char *computer, guint n_rounds);
/* A memory of the player's throws against Rock. */
RpsMemory *memory_of(const char *letters);

#define ADAS_FOLDER "rock-paper-scissors/players/ada-fdee430d40bd57de/"
#define DATABASE "rock-paper-scissors/games.db"

/* Returns the copy's path. */
const char *copy_sample(const char *sample, const char *to);
/* As another program would, with no foreign keys. */
void change_database(const char *sql);
/* A line for each stored game, such as "file won 2-1-0 PPR". */
char *list_games(const char *name);
/* How often a player's saved classic patterns hold one. */
guint32 count_saved(const char *name, const char *letters);

/* Frees the text. */
#define assert_says(text, expected)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *said = (text);                                                            \
        ck_assert_pstr_eq(said, expected);                                                         \
    }                                                                                              \
    G_STMT_END

#define assert_says_part(text, part)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *said = (text);                                                            \
        assert_contains(said, part);                                                               \
    }                                                                                              \
    G_STMT_END

void assert_error(const GError *error, RpsError code, const char *part_of_message);
void assert_score(RpsScore score, guint wins, guint ties, guint losses);
/* Compares every byte, past any NUL. A size of -1 takes a string. */
void assert_file_holds(const char *path, const char *contents, gssize size);
