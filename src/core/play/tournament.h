/* Every entrant against every other, as strangers, on several threads. The same seed gives the same
 * standings with any number of jobs. */
#pragma once

#include "core/play/standings.h"

typedef struct {
    /* Anyone but the person. Its opponent need not be in the registry. */
    RpsSeatSpec spec;
    /* If set, this seats the entrant instead: for each game, on any thread, and with a seat that
     * answers at once. */
    RpsSeat *(*open)(gpointer data, const RpsRules *rules, GError **error);
    gpointer data;
} RpsEntrant;

/* A game that has just ended. */
typedef struct {
    guint entrants[RPS_N_SIDES];
    const RpsTally *tally;
    guint64 n_played; /* this one included */
} RpsGameReport;

typedef struct {
    const RpsRules *rules;
    const RpsEntrant *entrants;
    guint n_entrants;
    /* Unless it is 0, the first so many entrants meet each of the rest, and nobody else meets. */
    guint n_challengers;
    guint n_games; /* for each pair */
    guint n_rounds;
    guint n_jobs;
    guint32 seed;

    /* These may be NULL. The first hears of each entrant before any game; the second is called on
     * any thread, but one call at a time. */
    void (*on_entry)(gpointer data, const RpsSeat *seat);
    void (*on_game)(gpointer data, const RpsGameReport *report);
    gpointer data;
} RpsTournament;

guint64 rps_tournament_count_games(const RpsTournament *tournament);
/* Blocks until the last game has ended. Fails, before any game, only if an entrant cannot be
 * seated; one that fails later forfeits that game. */
RpsStandings *rps_tournament_run(const RpsTournament *tournament, GError **error);
