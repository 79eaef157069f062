/* A game's rules, its format and its number of rounds. It emits "changed". */
#pragma once

#include "core/play/setup.h"

#include <gtk/gtk.h>

#define RPS_TYPE_TERMS_FORM (rps_terms_form_get_type())
G_DECLARE_FINAL_TYPE(RpsTermsForm, rps_terms_form, RPS, TERMS_FORM, GtkBox)

void rps_terms_form_load(RpsTermsForm *self, const RpsSetup *setup);
/* Writes what is valid into `setup`, and returns whether all is. */
gboolean rps_terms_form_read(RpsTermsForm *self, RpsSetup *setup);
/* A stranger's game has a length of its own, which leaves only the rules to choose. */
void rps_terms_form_offer_length(RpsTermsForm *self, gboolean offers);
/* The entry for the number of rounds, or NULL if the format has none. */
GtkWidget *rps_terms_form_get_entry(RpsTermsForm *self);
