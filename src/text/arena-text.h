/* A tournament, for a terminal or a spreadsheet. `seats` holds each entrant's seat as typed. */
#pragma once

#include "core/arena/tournament.h"

char *rps_text_tournament_progress(guint64 n_played, guint64 n_games);
char *rps_text_forfeit(const char *seat, const char *rival, const GError *failure);

/* The ranking and the cross table. Like the CSV, it ends with a line end. */
char *rps_text_tournament_tables(const RpsTournament *tournament, const RpsStandings *standings,
                                 GStrv seats);
char *rps_text_tournament_csv(const RpsStandings *standings, GStrv seats);
