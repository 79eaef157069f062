/* A player's totals, trend, tells, results and rank. It uses the actions study.rules, study.review,
 * study.games and study.forget. */
#pragma once

#include "app/records/subject.h"
#include "core/study/insight.h"
#include "core/study/records.h"

#include <gtk/gtk.h>

GtkWidget *rps_progress_page_new(const RpsSubject *subject);
void rps_progress_page_show_records(GtkWidget *widget, const RpsRecords *records,
                                    const RpsRules *rules);
/* For records that could not be read. */
void rps_progress_page_show_failure(GtkWidget *widget, const GError *error);
/* Without an insight, `absence` says why. */
void rps_progress_page_show_insight(GtkWidget *widget, const RpsInsight *insight,
                                    const char *absence);
