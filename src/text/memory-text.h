/* What is said about remembering a player. */
#pragma once

#include "core/sitting/sitting.h"

char *rps_text_recall_offer(const char *player);
char *rps_text_recalled(RpsPatternCount favourite);
char *rps_text_recall_failure(const GError *error);
char *rps_text_save_offer(const char *player);
char *rps_text_save_failure(const GError *error);
char *rps_text_import_failure(const GError *error);
char *rps_text_store_failure(const GError *error);
char *rps_text_record_failure(const GError *error);

/* "Your game against Oracle was interrupted at 2 won, 1 tied, 0 lost." */
char *rps_text_open_game(const RpsSitting *sitting);
const char *rps_text_forgotten_elsewhere(void);
char *rps_text_repaired(RpsRepair repair);
/* "Your streak: 2 strangers cracked in a row." */
char *rps_text_streak(guint streak);
/* The same after a game, unless it was practice. */
char *rps_text_streak_after(const RpsSitting *sitting);
