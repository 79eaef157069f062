#pragma once

#include "core/study/echo-table.h"

#include <gtk/gtk.h>

/* Echo's table, with headings that sort it. Takes the table. */
GtkWidget *rps_echo_view_new(RpsEchoTable *table);
