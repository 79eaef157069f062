/* Echo's table, under headings that sort it. */
#pragma once

#include "core/study/echo-table.h"

#include <adwaita.h>

#define RPS_TYPE_PATTERN_VIEW (rps_pattern_view_get_type())
G_DECLARE_FINAL_TYPE(RpsPatternView, rps_pattern_view, RPS, PATTERN_VIEW, GtkBox)

/* Takes the table. */
void rps_pattern_view_show(RpsPatternView *self, RpsEchoTable *table);
