/* Small pieces that many widgets are made of. */
#pragma once

#include "app/widgets/hand.h"
#include "app/widgets/utils.h"

#include <gtk/gtk.h>

/* A label that wraps wherever it must. The text and the style class may be NULL. */
GtkWidget *rps_centred_label_new(const char *text, const char *css_class);
GtkWidget *rps_icon_button_new(const char *icon, const char *name);
/* An image that screen readers pass over, because text beside it says the same. */
GtkWidget *rps_decoration_new(const char *icon, int size);
/* The same, at the size that style.css gives its class. */
GtkWidget *rps_styled_decoration_new(const char *icon, const char *css_class);
