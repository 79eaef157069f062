/* The Pattern Lab. It uses the actions study.rules and study.play-against. */
#pragma once

#include "app/records/subject.h"
#include "core/study/insight.h"

#include <gtk/gtk.h>

GtkWidget *rps_lab_page_new(const RpsSubject *subject);
/* Shows Echo's table for a rule set. */
void rps_lab_page_set_rules(GtkWidget *widget, const RpsRules *rules);
/* Without an insight, `absence` says why. */
void rps_lab_page_show_insight(GtkWidget *widget, const RpsInsight *insight, const char *absence);
