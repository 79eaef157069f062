/* What the window's pages are laid out with. All text is plain, never markup. */
#pragma once

#include "core/game/rules.h"

#include <adwaita.h>

/* A box of sections, one below the other. */
GtkBox *rps_sections_new(void);
/* Returns a page that scrolls them, and keeps them to a width that can be read. */
GtkWidget *rps_sections_wrap(GtkBox *sections);
/* A place for a section that comes later, or changes. It takes no room while it is empty. */
AdwBin *rps_sections_add_slot(GtkBox *sections);
void rps_slot_clear(AdwBin *slot);
/* Puts a new group in the slot. The title and the description may be NULL. */
AdwPreferencesGroup *rps_slot_fill(AdwBin *slot, const char *title, const char *description);

/* A label that starts at the edge, and wraps. The style class may be NULL. */
GtkWidget *rps_paragraph_new(const char *text, const char *css_class);
/* Fills a page that has nothing else to show. */
GtkWidget *rps_notice_new(const char *icon, const char *title, const char *description);
/* Makes a row lead somewhere, by an action with a target. */
void rps_row_link(AdwActionRow *row, const char *action, GVariant *target);
/* A button for each rule set, on the action study.rules. */
GtkWidget *rps_rules_switch_new(void);
/* Adds a card with what a chart shows, the chart, and how to read it. */
void rps_group_add_chart(AdwPreferencesGroup *group, const char *verdict, GtkWidget *chart,
                         const char *legend);
