#pragma once

#include <gtk/gtk.h>

GtkWindow *rps_about_new(void);
