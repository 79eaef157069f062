/* Saves a player's games as CSV, off the main thread. */
#include "app/records/games-page.h"

#include "app/dialogs/alert.h"
#include "app/dialogs/file-chooser.h"
#include "text/games-csv.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>

typedef struct {
    AdwToastOverlay *toasts; /* weak */
    char *name;
    char *path;
    char *omission; /* why some games are not in the file */
} Export;

static void
free_export(Export *export)
{
    g_clear_weak_pointer(&export->toasts);
    g_free(export->name);
    g_free(export->path);
    g_free(export->omission);
    g_free(export);
}

static gboolean
append_rows(const char *rows, gpointer csv, G_GNUC_UNUSED GError **error)
{
    g_string_append(csv, rows);
    return TRUE;
}

/* A file that is being replaced stays whole if this fails. */
static void
write_games(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
            G_GNUC_UNUSED GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;
    g_autoptr(GError) omission = NULL;
    g_autoptr(GString) csv = g_string_new(NULL);

    if (!rps_csv_write_games(export->name, append_rows, csv, &omission, &error) ||
        !g_file_set_contents(export->path, csv->str, csv->len, &error)) {
        g_task_return_error(task, error);
        return;
    }
    if (omission)
        export->omission = rps_text_import_failure(omission);
    g_task_return_boolean(task, TRUE);
}

static void
complain(const char *heading, const char *body)
{
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));

    if (window)
        rps_alert_tell(GTK_WIDGET(window), heading, body);
}

static void
report(G_GNUC_UNUSED GObject *source, GAsyncResult *task, gpointer data)
{
    Export *export = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *file = g_filename_display_basename(export->path);
    g_autofree char *done = g_markup_printf_escaped(_("Exported to “%s”"), file);

    if (!g_task_propagate_boolean(G_TASK(task), &error))
        complain(_("The Games Were Not Exported"), error->message);
    else if (export->omission)
        complain(_("Problem With Saved Data"), export->omission);
    else if (export->toasts)
        adw_toast_overlay_add_toast(export->toasts, adw_toast_new(done));
    g_application_release(g_application_get_default());
    free_export(export);
}

static void
on_chosen(GFile *file, gpointer data)
{
    Export *export = data;

    export->path = file ? g_file_get_path(file) : NULL;
    if (!export->path) {
        if (file)
            complain(_("The Games Were Not Exported"), _("Choose a folder on this computer."));
        free_export(export);
        return;
    }

    g_autoptr(GTask) task = g_task_new(NULL, NULL, report, export);

    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, write_games);
}

void
rps_export_games(AdwToastOverlay *toasts, const char *name)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(toasts)));
    Export *export = g_new(Export, 1);

    *export = (Export){.name = g_strdup(name)};
    g_set_weak_pointer(&export->toasts, toasts);
    /* Translators: a file name. Keep the ending. */
    rps_choose_new_file(window, _("Export Games"), _("games.csv"), on_chosen, export);
}
