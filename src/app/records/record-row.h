/* A row of plain text, which a portrait or a mark may precede. If it leads on, it has an arrow. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_RECORD_ROW (rps_record_row_get_type())
G_DECLARE_FINAL_TYPE(RpsRecordRow, rps_record_row, RPS, RECORD_ROW, AdwActionRow)

/* The subtitle may be NULL. */
RpsRecordRow *rps_record_row_append(GtkListBox *list, const char *title, const char *subtitle);
void rps_record_rows_clear(GtkListBox *list);

/* A few characters, such as a place on the leaderboard. */
void rps_record_row_set_mark(RpsRecordRow *self, const char *mark);
void rps_record_row_set_opponent(RpsRecordRow *self, const char *id);
void rps_record_row_set_stars(RpsRecordRow *self, guint stars);
void rps_record_row_set_action(RpsRecordRow *self, const char *action, GVariant *target);
/* Shows a Repair button if that would mend the error, which may be NULL. */
void rps_record_row_offer_repair(RpsRecordRow *self, const GError *error);
