/* The player's games, newest first. */
#pragma once

#include "app/records/records-page.h"
#include "core/study/records.h"

#define RPS_TYPE_GAMES_PAGE (rps_games_page_get_type())
G_DECLARE_FINAL_TYPE(RpsGamesPage, rps_games_page, RPS, GAMES_PAGE, RpsRecordsPage)

/* Lets the player choose among the opponents that they have met. */
void rps_games_page_offer_opponents(RpsGamesPage *self, const RpsRecords *records);
/* Shows the games against one of those, under any rules. */
void rps_games_page_filter(RpsGamesPage *self, const RpsRivalry *rivalry);

/* Asks for a file, and writes to it what rps-cli --games prints. Once begun, that goes on even if
 * the overlay's window is closed. */
void rps_export_games(AdwToastOverlay *toasts, const char *name);
