#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_stars_new(guint stars, int size); /* OLD */
