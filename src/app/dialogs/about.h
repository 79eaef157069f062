#pragma once

#include <gtk/gtk.h>

GtkWidget *rps_about_dialog_new(void);
