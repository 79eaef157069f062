/* A player's totals, tells, predictability, results and rank. */
#pragma once

#include "app/records/records-page.h"

#define RPS_TYPE_PROGRESS_PAGE (rps_progress_page_get_type())
G_DECLARE_FINAL_TYPE(RpsProgressPage, rps_progress_page, RPS, PROGRESS_PAGE, RpsRecordsPage)

/* The loader gives RpsRecords. Call it whenever that or the rules change. */
void rps_progress_page_show_records(RpsProgressPage *self, RpsLoader *loader);
/* Brings the tells into sight, once they are known. */
void rps_progress_page_go_to_tells(RpsProgressPage *self);
