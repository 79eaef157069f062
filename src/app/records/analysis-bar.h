/* Follows a job that takes long enough to notice. It uses the action study.analyse, to start again
 * what the player has cancelled. */
#pragma once

#include "app/records/job.h"

#include <gtk/gtk.h>

/* `slot` holds the job while it runs. The button that cancels it activates study.cancel. */
GtkWidget *rps_analysis_bar_new(RpsJob *const *slot);
/* Call it when a job has started. The bar comes if the job lasts, and goes when it has ended. */
void rps_analysis_bar_follow(GtkWidget *widget);
void rps_analysis_bar_offer_restart(GtkWidget *widget);
