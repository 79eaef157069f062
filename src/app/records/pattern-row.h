/* A row of Echo's table: some throws, and how often each throw has followed them. */
#pragma once

#include "core/study/echo-table.h"

#include <adwaita.h>

#define RPS_TYPE_PATTERN_ROW (rps_pattern_row_get_type())
G_DECLARE_FINAL_TYPE(RpsPatternRow, rps_pattern_row, RPS, PATTERN_ROW, GtkBox)

/* `first_column` gives the throws of every row one width. */
GtkWidget *rps_pattern_row_new(const RpsEchoRow *row, const RpsRules *rules,
                               GtkSizeGroup *first_column);
