/* A secondary window of titled lists to read. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

GtkWindow *rps_sheet_new(const char *title);
/* The title and the description may be NULL. */
AdwPreferencesGroup *rps_sheet_add_group(GtkWindow *sheet, const char *title,
                                         const char *description);
/* The subtitle may be NULL. */
AdwActionRow *rps_sheet_add_row(AdwPreferencesGroup *group, const char *title,
                                const char *subtitle);
void rps_sheet_add_figure(AdwPreferencesGroup *group, const char *title, const char *figure);
