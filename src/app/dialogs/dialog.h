/* Dialogs on every libadwaita. From 1.5 they are drawn inside the window, and before that each is
 * a modal window of its own. */
#pragma once

#include <adwaita.h>

#define RPS_HAS_ADW_DIALOG ADW_CHECK_VERSION(1, 5, 0)

#if RPS_HAS_ADW_DIALOG
#define RPS_TOOLKIT_DIALOG AdwDialog
#define RPS_DIALOG_CLOSED "closed"
#else
#define RPS_TOOLKIT_DIALOG AdwWindow
#define RPS_DIALOG_CLOSED "unrealize"
#endif

/* The parent of a dialog with a header bar. Its template gives the "title", and one <child> that
 * holds the header bar and the rest. Escape closes it. */
#define RPS_TYPE_DIALOG (rps_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(RpsDialog, rps_dialog, RPS, DIALOG, RPS_TOOLKIT_DIALOG)

struct _RpsDialogClass {
    G_PASTE(RPS_TOOLKIT_DIALOG, Class) parent;
};

/* These take any dialog: an RpsDialog, an RpsAlert or About. Each emits the signal
 * RPS_DIALOG_CLOSED once as it goes. */

/* The size to have where there is room. */
void rps_dialog_set_size(GtkWidget *dialog, int width, int height);
/* Shows it over the window that holds `parent`, whose "win" actions it can then reach. */
void rps_dialog_present(GtkWidget *dialog, GtkWidget *parent);
void rps_dialog_close(GtkWidget *dialog);
