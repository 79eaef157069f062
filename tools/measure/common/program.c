#include "measure/common/program.h"

#include <ftw.h>
#include <stdio.h>

#define MAX_OPEN_FOLDERS 8

static char *scratch_folder;

void
give_up(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_printerr("%s: %s\n", g_get_prgname(), message);
    exit(EXIT_FAILURE);
}

static int
remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
             G_GNUC_UNUSED struct FTW *position)
{
    return remove(path);
}

static void
remove_scratch_folder(void)
{
    nftw(scratch_folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void
use_scratch_data_folder(void)
{
    g_autoptr(GError) error = NULL;

    scratch_folder = g_dir_make_tmp("rps-measure-XXXXXX", &error);
    if (!scratch_folder)
        give_up("%s", error->message);
    g_setenv("XDG_DATA_HOME", scratch_folder, TRUE);
    atexit(remove_scratch_folder);
}
