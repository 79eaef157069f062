/* The keyboard: one press is one round, on any layout. */
#pragma once

#include <gtk/gtk.h>

/* Stops a held Enter or Space from pressing button after button. Every window needs it, because a
 * held key repeats into a dialog that has just opened. */
void rps_keys_guard(GtkWindow *window);

/* For a dialog that comes unasked. It ignores Enter and Space until there has been time to see it,
 * and for as long as a run of them lasts that began before it. */
void rps_keys_ignore_strays(GtkWidget *dialog);

/* Makes R, P, S, L, K and 0 activate win.throw and win.end-game. Accelerators would not do: they
 * repeat while held. */
void rps_keys_add_throws(GtkWindow *window);
