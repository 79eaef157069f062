/* One game to step through, with the player's tells or the stranger's habit. */
#pragma once

#include "app/records/records-page.h"

#define RPS_TYPE_REVIEW_PAGE (rps_review_page_get_type())
G_DECLARE_FINAL_TYPE(RpsReviewPage, rps_review_page, RPS, REVIEW_PAGE, RpsRecordsPage)

GtkWidget *rps_review_page_new_stored(RpsPlayerSnapshot *player, gint64 game);
/* Its throws need not be stored. */
GtkWidget *rps_review_page_new_for_match(RpsPlayerSnapshot *player, const RpsMatch *match);
