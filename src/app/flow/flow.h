/* Shows the sitting in the window: the dialog of its stage, if that has one, and the board behind.
 * Notices, which the sitting does not wait for, queue in front of that dialog. */
#pragma once

#include "app/records/records-dialog.h"
#include "app/window.h"
#include "core/sitting/sitting.h"

typedef struct RpsFlow RpsFlow;

/* The listener is called whenever the sitting, or what covers the board, may have changed. */
RpsFlow *rps_flow_new(RpsWindow *window, GSettings *settings, void (*listener)(RpsFlow *flow));
/* Ends the sitting, and destroys the window. */
void rps_flow_free(RpsFlow *flow);
/* Opens the first dialog. There may be no files. */
void rps_flow_start(RpsFlow *flow, GFile **move_files, guint n_files);
/* Whatever was being asked comes back if the player decides to stay. */
void rps_flow_quit(RpsFlow *flow);

/* For one that is no alert, such as Preferences. Alerts open over it. */
void rps_flow_open_dialog(RpsFlow *flow, GtkWidget *dialog);
void rps_flow_show_help(RpsFlow *flow);
void rps_flow_show_hint(RpsFlow *flow);
void rps_flow_show_records(RpsFlow *flow, RpsRecordsStart start);

/* Starts a game against a seat, which then becomes the preferred one. With no rules, the preferred
 * ones hold. */
void rps_flow_play_against(RpsFlow *flow, const char *seat, const RpsRules *rules);
/* Makes Clockwork the opponent, with the moves in the first file. */
void rps_flow_open_moves(RpsFlow *flow, GFile **files, guint n_files);
void rps_flow_choose_moves(RpsFlow *flow);

/* The usual watched game, or any two seats. */
void rps_flow_watch(RpsFlow *flow);
void rps_flow_choose_watch(RpsFlow *flow);
void rps_flow_toggle_pause(RpsFlow *flow);
gboolean rps_flow_is_paused(const RpsFlow *flow);
/* Pauses a watched game, and plays one round of it. */
void rps_flow_step(RpsFlow *flow);

/* Whether an alert or a file chooser is open, or about to be. */
gboolean rps_flow_is_busy(const RpsFlow *flow);
gboolean rps_flow_has_dialog(const RpsFlow *flow);
RpsWindow *rps_flow_get_window(const RpsFlow *flow);
GSettings *rps_flow_get_settings(const RpsFlow *flow);
RpsSitting *rps_flow_get_sitting(const RpsFlow *flow);
