/* Turns the sitting's event into things that the window has to tell. */
#include "app/flow/flow-private.h"

#include "text/game-text.h"
#include "text/language.h"
#include "text/memory-text.h"

/* Time to see the deciding throw and read the verdict before the results cover them. */
#define RESULTS_DELAY_MS 1500

static void
on_results_time(gpointer data)
{
    RpsFlow *flow = data;

    flow->results_timer = 0;
    flow_update(flow);
}

static void
follow_round(RpsFlow *flow, const RpsMatch *match)
{
    rps_window_reveal(flow->window, match);
    flow->round_is_due = g_settings_get_boolean(flow->settings, "announce-rounds") &&
                         rps_setup_has_person(rps_match_get_setup(match));
    if (rps_match_is_over(match))
        flow->results_timer = g_timeout_add_once(RESULTS_DELAY_MS, on_results_time, flow);
}

static void
open_game(RpsFlow *flow, const RpsMatch *match)
{
    GString *opening = g_string_new(NULL);

    rps_paragraph_take(opening, g_steal_pointer(&flow->recalled));
    rps_paragraph_take(opening, rps_text_file_notice(match));
    g_free(flow->opening);
    flow->opening = g_string_free(opening, opening->len == 0);
    flow->results_are_due = FALSE;
    flow->is_held = FALSE;
}

void
flow_hear(const RpsEvent *event, gpointer data)
{
    RpsFlow *flow = data;
    const RpsMatch *match = rps_sitting_get_match(flow->sitting);

    switch (event->kind) {
    case RPS_EVENT_CHANGED:
        flow_update(flow);
        break;
    case RPS_EVENT_PLAYER_SEATED:
        if (flow->typed_name)
            g_settings_set_string(flow->settings, "player-name", flow->typed_name);
        g_clear_pointer(&flow->typed_name, g_free);
        break;
    case RPS_EVENT_RECALLED:
        g_free(flow->recalled);
        flow->recalled = rps_text_recalled(event->favourite);
        break;
    case RPS_EVENT_GAME_STARTED:
        open_game(flow, match);
        break;
    case RPS_EVENT_ROUND_PLAYED:
        follow_round(flow, match);
        break;
    case RPS_EVENT_GAME_ENDED:
        flow->results_are_due = TRUE;
        flow->results_interrupt = flow->results_timer || event->error;
        break;
    case RPS_EVENT_SAVED:
    case RPS_EVENT_RECORD_FAILED:
        break;
    case RPS_EVENT_FORGOTTEN:
        g_clear_pointer(&flow->typed_name, g_free);
        rps_window_close_sheet(flow->window);
        break;
    case RPS_EVENT_RECALL_FAILED:
        rps_paragraph_take(flow->problem, rps_text_recall_failure(event->error));
        break;
    case RPS_EVENT_IMPORT_FAILED:
        rps_paragraph_take(flow->problem, rps_text_import_failure(event->error));
        break;
    case RPS_EVENT_STORE_FAILED:
        rps_paragraph_take(flow->problem, rps_text_store_failure(event->error));
        break;
    case RPS_EVENT_AUTOSAVE_FAILED:
        rps_paragraph_take(flow->problem, rps_text_save_failure(event->error));
        break;
    case RPS_EVENT_FORGET_FAILED:
        rps_paragraph_take(flow->problem, g_strdup(event->error->message));
        break;
    }
}
