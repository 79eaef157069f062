/* Choosing a game to watch, and holding it. */
#include "app/flow/flow-private.h"

#include "app/dialogs/watch-form.h"

#include <glib/gi18n.h>

static void
watch(RpsFlow *flow, RpsSetup setup)
{
    flow->watched_game = setup;
    flow_apply_preferences(flow);
    rps_sitting_request(flow->sitting, RPS_REQUEST_WATCH);
}

void
rps_flow_watch(RpsFlow *flow)
{
    watch(flow, rps_setup_for_watching());
}

static void
on_pair_chosen(RpsFlow *flow, const char *response, GtkWidget *form)
{
    if (!g_str_equal(response, "watch"))
        return;
    flow->last_pair = rps_watch_form_get_setup(form);
    watch(flow, flow->last_pair);
}

static void
ask_for_pair(RpsFlow *flow)
{
    RpsSetup learners = {
        RPS_CLASSIC,
        RPS_FORMAT_ROUNDS,
        RPS_MAX_ROUNDS,
        {rps_seat_spec_for(rps_opponent_find("pattern")),
         rps_seat_spec_for(rps_opponent_get_default())},
    };
    RpsMessage message = {
        .heading = _("Watch Any Two"),
        .body = _("They meet as strangers. Add bots of your own in Preferences."),
        .form = rps_watch_form_new(flow->settings,
                                   flow->last_pair.rules ? &flow->last_pair : &learners),
        .buttons = {{"watch", _("_Watch")}},
        .can_cancel = TRUE,
    };

    flow_ask(flow, &message, on_pair_chosen);
}

void
rps_flow_choose_watch(RpsFlow *flow)
{
    flow_show_next(flow, ask_for_pair);
}

void
rps_flow_toggle_hold(RpsFlow *flow)
{
    flow->is_held = !flow->is_held;
    flow_update(flow);
}

gboolean
rps_flow_is_held(const RpsFlow *flow)
{
    return flow->is_held;
}

void
rps_flow_step(RpsFlow *flow)
{
    flow->is_held = TRUE;
    flow_update(flow);
    rps_sitting_step(flow->sitting);
}
