/* What a game came to: the score, the stars, the tell that matters, and then the figures. */
#pragma once

#include "core/sitting/sitting.h"

#include <gtk/gtk.h>

/* Appends to `spoken` what it shows. */
GtkWidget *rps_results_form_new(const RpsSitting *sitting, GString *spoken);
/* Adds a lesser button, which closes the dialog. */
void rps_results_form_add_link(GtkWidget *form, const char *id, const char *label);
/* The ID of the link that closed the dialog, or NULL. */
const char *rps_results_form_get_link(GtkWidget *form);
