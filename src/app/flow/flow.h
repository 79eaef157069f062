/* Leads the player from dialog to dialog, and owns the player and the match. */
#pragma once

#include "app/window.h"

typedef enum {
    RPS_REQUEST_NEW_GAME,
    RPS_REQUEST_PLAY_AGAIN,
    RPS_REQUEST_WATCH,
    RPS_REQUEST_END_GAME,
    RPS_REQUEST_CHANGE_PLAYER,
    RPS_REQUEST_FORGET,
    RPS_REQUEST_HELP,
    RPS_REQUEST_QUIT,
} RpsRequest;

typedef struct RpsFlow RpsFlow;

RpsFlow *rps_flow_new(RpsWindow *window, GSettings *settings);
/* Saves whatever may be saved without asking, and destroys the window. */
void rps_flow_free(RpsFlow *flow);
/* The listener is called whenever the match or rps_flow_is_busy() may have changed. */
void rps_flow_set_listener(RpsFlow *flow, void (*listener)(RpsFlow *flow));

void rps_flow_present(RpsFlow *flow);
/* Only quitting can be asked for while the flow is busy. */
void rps_flow_request(RpsFlow *flow, RpsRequest request);
void rps_flow_throw(RpsFlow *flow, RpsThrow throw);

/* Whether a dialog is open, or about to be. */
gboolean rps_flow_is_busy(const RpsFlow *flow);
RpsWindow *rps_flow_get_window(const RpsFlow *flow);
GSettings *rps_flow_get_settings(const RpsFlow *flow);
const RpsPlayer *rps_flow_get_player(const RpsFlow *flow);
const RpsMatch *rps_flow_get_match(const RpsFlow *flow);
