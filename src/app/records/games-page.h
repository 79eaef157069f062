/* The player's games, newest first. It uses the actions study.review and study.export. */
#pragma once

#include "app/records/subject.h"
#include "core/study/records.h"

#include <gtk/gtk.h>

GtkWidget *rps_games_page_new(const RpsSubject *subject);
/* Lets the player choose among the opponents that they have met. */
void rps_games_page_offer_opponents(GtkWidget *widget, const RpsRecords *records);
/* Shows the games against one of those. */
void rps_games_page_filter(GtkWidget *widget, const char *opponent);
