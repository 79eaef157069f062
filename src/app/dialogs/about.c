#include "config.h"

#include "app/dialogs/about.h"

#include "app/dialogs/dialog.h"

#include <glib/gi18n.h>

GtkWidget *
rps_about_dialog_new(void)
{
    const char *credit = _("Recordings of people’s play");
    const char *sources[] = {"Erik Brockbank", "Edward Vul", "roshambo.me", NULL};
#if RPS_HAS_ADW_DIALOG
    GtkWidget *about = GTK_WIDGET(adw_about_dialog_new());

    adw_about_dialog_add_acknowledgement_section(ADW_ABOUT_DIALOG(about), credit, sources);
#else
    GtkWidget *about = adw_about_window_new();

    adw_about_window_add_acknowledgement_section(ADW_ABOUT_WINDOW(about), credit, sources);
#endif
    g_object_set(
        about, "application-name", _("Rock Paper Scissors"), "application-icon", RPS_APP_ID,
        "version", RPS_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("Play an opponent that reads you, explains itself and proves that it did not cheat."),
        /* Translators: say how the translation was made, or who made it. */
        "translator-credits", _("translator-credits"), NULL);
    return about;
}
