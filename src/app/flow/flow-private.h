#pragma once

#include "app/dialogs/question.h"
#include "app/flow/flow.h"

struct RpsFlow {
    RpsWindow *window;
    GSettings *settings;
    RpsSitting *sitting;
    void (*listener)(RpsFlow *flow);

    /* What covers the board. */
    GtkWidget *dialog; /* such as Preferences, under any alert */
    RpsAlert *alert;   /* the first notice, or else the stage's question */
    GQueue notices;    /* of RpsAlert, each with a reference */
    gboolean is_choosing_file;

    /* The game on the table. */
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
/* Returns the alert. The next dialog opens only once `respond` has returned. */
RpsAlert *flow_await(RpsFlow *flow, RpsAlert *alert, Respond respond);
/* Queues a notice for the next update. */
void flow_notify(RpsFlow *flow, RpsAlert *notice);
/* Takes down the stage's question unanswered, so that the next update builds it afresh. */
void flow_withdraw_question(RpsFlow *flow);
void flow_close_dialog(RpsFlow *flow);
void flow_watch(RpsFlow *flow, RpsSetup setup);
const RpsSetup *flow_get_setup(const RpsFlow *flow);

/* questions.c: returns NULL at a stage that has no dialog. */
RpsAlert *flow_build_question(RpsFlow *flow);
void flow_answer(RpsFlow *flow, const char *response, RpsAlert *alert);
RpsAlert *flow_build_new_game(RpsFlow *flow, const RpsSetup *setup);

/* notices.c */
void flow_tell(RpsFlow *flow, const char *heading, const char *body);
/* Queues what the player must be told of an event, if anything. */
void flow_report(RpsFlow *flow, const RpsEvent *event);
RpsAlert *flow_build_help(RpsFlow *flow);

/* moves.c */
RpsAlert *flow_build_seat_failed(RpsFlow *flow);
void flow_offer_nearby_moves(RpsFlow *flow);
