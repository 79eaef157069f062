/* The Pattern Lab: which predictor reads the player best, and Echo's table. */
#pragma once

#include "app/records/records-page.h"

#define RPS_TYPE_LAB_PAGE (rps_lab_page_get_type())
G_DECLARE_FINAL_TYPE(RpsLabPage, rps_lab_page, RPS, LAB_PAGE, RpsRecordsPage)
