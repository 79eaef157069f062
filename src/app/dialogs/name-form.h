/* The player's name, typed or picked from the known players. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_name_form_new(const char *name, GStrv known_names);
const char *rps_name_form_get_text(GtkWidget *form);
