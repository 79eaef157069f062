/* The parent of Records' pages. A page is about a "player" under some "rules" (their ID), and loads
 * nothing until it is in sight. */
#pragma once

#include "app/records/loader.h"

#include <adwaita.h>

#define RPS_TYPE_RECORDS_PAGE (rps_records_page_get_type())
G_DECLARE_DERIVABLE_TYPE(RpsRecordsPage, rps_records_page, RPS, RECORDS_PAGE, AdwBin)

struct _RpsRecordsPageClass {
    AdwBinClass parent;
    /* Called when the page first shows, and again for other rules. */
    void (*load)(RpsRecordsPage *self);
};

/* The player and the rules. `self` is any page. */
RpsRecordsArguments rps_records_page_get_arguments(gpointer self);
