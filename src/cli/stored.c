#include "cli/stored.h"

#include "cli/console.h"
#include "core/game/name.h"
#include "core/storage/profile.h"
#include "text/games-csv.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static int
fail(const char *message)
{
    rps_console_complain(message);
    return RPS_EXIT_FILE_ERROR;
}

/* Output that was lost is reported when the program ends. */
static gboolean
print_rows(const char *rows, G_GNUC_UNUSED gpointer data, G_GNUC_UNUSED GError **error)
{
    fputs(rows, stdout);
    return TRUE;
}

int
rps_print_games(const RpsOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) omission = NULL;

    if (!rps_csv_write_games(options->name, print_rows, NULL, &omission, &error))
        return fail(error->message);
    if (omission) {
        g_autofree char *message = rps_text_import_failure(omission);
        return fail(message);
    }
    return EXIT_SUCCESS;
}

int
rps_forget(const RpsOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RpsProfile) profile = rps_profile_new(options->name);
    g_autofree char *name = rps_name_to_shown(options->name);

    if (!rps_profile_forget(profile, &error))
        return fail(error->message);
    rps_console_take(g_strdup_printf(_("Nothing is stored of %s any more."), name));
    return EXIT_SUCCESS;
}
