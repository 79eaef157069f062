#pragma once

#include "app/dialogs/message.h"
#include "app/flow/flow.h"

/* Gets the response's ID, and the dialog's form if it has one. */
typedef void (*Respond)(RpsFlow *flow, const char *response, GtkWidget *form);
typedef void (*Show)(RpsFlow *flow);

struct RpsFlow {
    RpsWindow *window;
    GSettings *settings;
    RpsSitting *sitting;
    void (*listener)(RpsFlow *flow);

    GtkWindow *dialog;
    Respond respond;
    gboolean is_away;   /* no dialog may open yet, or the player is choosing a file or opponent */
    guint first_dialog; /* an idle source */

    /* What the window has still to tell. */
    GString *problem;
    char *file_problem;
    const char *nearby_moves;
    gboolean information_is_due;
    gboolean round_is_due;
    gboolean results_are_due;
    gboolean results_interrupt; /* they follow a round, not a request */
    guint results_timer;
    Show asked_for; /* a dialog that is not the sitting's, or NULL */
    char *recalled;
    char *opening;
    char *typed_name;

    RpsSetup watched_game;
    RpsSetup last_pair; /* that the player chose to watch */
    gboolean is_held;   /* the player has paused it */
};

void flow_update(RpsFlow *flow);
/* `respond` may be NULL. */
void flow_ask(RpsFlow *flow, const RpsMessage *message, Respond respond);
/* Shows a dialog as soon as no other is open. */
void flow_show_next(RpsFlow *flow, Show show);
void flow_apply_preferences(RpsFlow *flow);
const RpsSetup *flow_get_setup(const RpsFlow *flow);

/* event.c: what the sitting tells. `data` is the flow. */
void flow_hear(const RpsEvent *event, gpointer data);

/* questions.c: the sitting's. Does nothing at a stage that is no question. */
void flow_ask_question(RpsFlow *flow);
void flow_answer(RpsFlow *flow, const char *response, GtkWidget *form);

/* moves.c: move files, and seats that cannot be filled. */
void flow_ask_seat_failed(RpsFlow *flow);
void flow_offer_nearby_moves(RpsFlow *flow);
void flow_show_file_problem(RpsFlow *flow);

/* notices.c: the window's own. */
void flow_show_problem(RpsFlow *flow);
void flow_show_information(RpsFlow *flow);
void flow_show_round(RpsFlow *flow);
void flow_show_hint(RpsFlow *flow);

/* results.c */
void flow_show_results(RpsFlow *flow);
