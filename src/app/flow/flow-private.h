#pragma once

#include "app/dialogs/question.h"
#include "app/flow/flow.h"
#include "app/records/records-dialog.h"

struct RpsFlow {
    RpsWindow *window;
    GSettings *settings;
    RpsSitting *sitting;

    /* What covers the board. */
    GtkWidget *dialog; /* such as Preferences, under any alert */
    RpsAlert *alert;   /* the first notice, or else the stage's question */
    GQueue notices;    /* of RpsAlert, each with a reference */
    guint n_files_due; /* being chosen or opened; no new alert comes until they are in use */

    /* The current game. */
    char *opening; /* what is said as it starts */
    gboolean is_paused;
    guint results_timer;
    gboolean results_were_read;

    /* The games to come. */
    char *recalled;
    RpsSetup proposal; /* for New Game to start from; has no rules if there is none */
};

typedef void (*Respond)(RpsFlow *flow, const char *response, RpsAlert *alert);

/* flow.c */
void flow_update(RpsFlow *flow);
/* Whether an alert or a file chooser is open, or about to be. */
gboolean flow_is_busy(const RpsFlow *flow);
const RpsSetup *flow_get_setup(const RpsFlow *flow);
/* Returns the alert. The next one opens only once `respond` has returned. */
RpsAlert *flow_await(RpsFlow *flow, RpsAlert *alert, Respond respond);
/* Queues a notice for the next update. */
void flow_notify(RpsFlow *flow, RpsAlert *notice);
/* Takes down the stage's question unanswered, so that the next update builds it afresh. */
void flow_withdraw_question(RpsFlow *flow);
void flow_open_dialog(RpsFlow *flow, GtkWidget *dialog);
void flow_show_records(RpsFlow *flow, RpsRecordsStart start);
/* With no rules, the preferred ones hold. */
void flow_play_against(RpsFlow *flow, const char *seat, const RpsRules *rules);
void flow_watch(RpsFlow *flow, RpsSetup setup);

/* actions.c */
void flow_add_actions(RpsFlow *flow);
/* Enables those that are possible now. */
void flow_update_actions(RpsFlow *flow);

/* questions.c */
/* Returns NULL at a stage that asks nothing. */
RpsAlert *flow_build_question(RpsFlow *flow);
RpsAlert *flow_build_new_game(RpsFlow *flow, const RpsSetup *setup);
void flow_answer(RpsFlow *flow, const char *response, RpsAlert *alert);

/* notices.c: these queue a notice for the next update. */
void flow_tell(RpsFlow *flow, const char *heading, const char *body);
void flow_report(RpsFlow *flow, const RpsEvent *event);
void flow_show_help(RpsFlow *flow);
void flow_show_hint(RpsFlow *flow);
void flow_choose_watch(RpsFlow *flow);

/* moves.c */
void flow_choose_moves(RpsFlow *flow);
void flow_offer_nearby_moves(RpsFlow *flow);
RpsAlert *flow_build_seat_failed(RpsFlow *flow);
