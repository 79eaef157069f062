/* Which stranger to meet: a new one, today's, or one by its number. It emits "changed". */
#pragma once

#include "core/play/seat-spec.h"

#include <gtk/gtk.h>

#define RPS_TYPE_STRANGER_FORM (rps_stranger_form_get_type())
G_DECLARE_FINAL_TYPE(RpsStrangerForm, rps_stranger_form, RPS, STRANGER_FORM, GtkBox)

/* The number is an RpsSeatSpec's. */
void rps_stranger_form_load(RpsStrangerForm *self, guint32 number);
void rps_stranger_form_show_progress(RpsStrangerForm *self, guint streak,
                                     gboolean has_played_today);
/* Writes the number into `seat` if it is valid, and returns whether it is. */
gboolean rps_stranger_form_read(RpsStrangerForm *self, RpsSeatSpec *seat);
/* The entry for the number, or NULL if none is asked for. */
GtkWidget *rps_stranger_form_get_entry(RpsStrangerForm *self);
