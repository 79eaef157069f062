/* One game, under a header bar of its own. It uses the action study.back. */
#pragma once

#include "app/records/subject.h"

#include <gtk/gtk.h>

GtkWidget *rps_review_page_new_stored(const RpsSubject *subject, gint64 game);
GtkWidget *rps_review_page_new_on_table(const RpsSubject *subject, const RpsMatch *match);
/* Gives the focus to the slider, or else to the way back. */
void rps_review_page_focus(GtkWidget *widget);
