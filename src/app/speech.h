/* What it takes for screen readers to speak, on every GTK from 4.8. */
#pragma once

#include <gtk/gtk.h>

/* Call it before a dialog is shown. Its title and description are then spoken as it opens,
 * followed by the focused control. */
void rps_speech_introduce(GtkWindow *dialog);

/* Speaks some text in a window, without moving the focus. */
void rps_speech_announce(GtkWindow *window, const char *text);
