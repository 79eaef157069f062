/* The steps of a game itself: its start, its rounds and its results. */
#include "app/flow/steps.h"

#include "app/dialogs/tells-sheet.h"
#include "app/settings.h"
#include "app/widgets/lead-chart.h"
#include "text/game-text.h"
#include "text/language.h"

#include <glib/gi18n.h>

/* The last hands are seen before the results cover them, and a stray click lands on nothing. */
#define RESULTS_DELAY_MS 600

void
flow_replace_match(RpsFlow *flow, const RpsSetup *setup)
{
    RpsMatch *match = rps_match_new(setup, flow->player, flow->random);

    g_clear_handle_id(&flow->watch_timer, g_source_remove);
    g_clear_pointer(&flow->opening, g_free);
    g_clear_pointer(&flow->match, rps_match_free);
    flow->match = match;
    flow->recorded = FALSE;
}

static gboolean
play_watched_round(gpointer data)
{
    RpsFlow *flow = data;

    if (rps_match_is_over(flow->match)) {
        flow->watch_timer = 0;
        return G_SOURCE_REMOVE;
    }
    /* The game waits while a dialog or a sheet hides it. */
    if (!rps_flow_is_busy(flow) && rps_window_get_top(flow->window) == GTK_WINDOW(flow->window)) {
        rps_match_play_watched(flow->match);
        flow_follow_round(flow);
    }
    return G_SOURCE_CONTINUE;
}

void
step_start_game(RpsFlow *flow)
{
    GString *opening = g_string_new(NULL);

    flow_replace_match(flow, &flow->next_setup);
    rps_paragraph_take(opening, g_steal_pointer(&flow->recalled));
    rps_paragraph_take(opening, rps_text_file_notice(flow->match, flow->move_file));
    flow->opening = g_string_free(opening, opening->len == 0);

    g_free(flow->preferences_used);
    flow->preferences_used = rps_settings_describe_game(flow->settings);
    flow->introduced = TRUE;
    if (flow->next_setup.watched)
        flow->watch_timer = g_timeout_add(RPS_WATCH_PACE_MS, play_watched_round, flow);
}

static gboolean
show_results_now(gpointer data)
{
    RpsFlow *flow = data;

    flow->results_timer = 0;
    flow->agenda |= STEP_SHOW_RESULTS;
    flow_advance(flow);
    return G_SOURCE_REMOVE;
}

void
flow_follow_round(RpsFlow *flow)
{
    gboolean announce = g_settings_get_boolean(flow->settings, "announce-rounds") &&
                        !rps_match_get_setup(flow->match)->watched;

    rps_window_reveal(flow->window, flow->match);
    if (announce)
        flow->agenda |= STEP_ANNOUNCE_ROUND;
    if (rps_match_is_over(flow->match)) {
        /* At once, so that no finished game waits on a dialog to be kept. */
        step_finish_game(flow);
        flow->results_timer = g_timeout_add(RESULTS_DELAY_MS, show_results_now, flow);
    }
    flow_advance(flow);
}

void
step_announce_round(RpsFlow *flow)
{
    g_autofree char *heading =
        g_strdup_printf(_("Round %u"), rps_match_get_rounds(flow->match)->len);
    g_autofree char *round = rps_text_round(flow->match, rps_match_get_reveal(flow->match)->round);
    g_autofree char *standings = rps_text_standings(flow->match);
    g_autofree char *body = g_strjoin("\n\n", round, standings, NULL);
    RpsMessage message = {
        .heading = heading, .body = body, .buttons = {{"continue", _("C_ontinue")}}};

    flow_ask(flow, &message, NULL);
}

static void
on_results(RpsFlow *flow, const char *response, G_GNUC_UNUSED GtkWidget *form)
{
    if (g_str_equal(response, "tells"))
        rps_window_open_sheet(flow->window, rps_tells_sheet_new(flow->match));
    flow->watch = g_str_equal(response, "watch");
    if (flow->watch || g_str_equal(response, "play"))
        flow->agenda |= STEPS_TO_NEXT_GAME;
}

void
step_show_results(RpsFlow *flow)
{
    rps_match_end(flow->match);

    const RpsMatch *match = flow->match;
    g_autofree char *result = rps_text_result(match);
    g_autofree char *details = rps_text_result_details(match);
    g_autofree char *standings = rps_text_standings(match);
    g_autofree char *body = g_strjoin("\n\n", details, standings, NULL);
    const RpsReveal *last = rps_match_get_reveal(match);
    /* The dialog cuts a screen reader short in the middle of the last round. */
    g_autofree char *last_round = last ? rps_text_round(match, last->round) : NULL;
    RpsMessage message = {
        .heading = result,
        .body = body,
        .spoken = last_round,
        .form = last ? rps_lead_chart_new(match) : NULL,
        .buttons = {{"close", _("_Close")},
                    {"tells", _("Your _Tells")},
                    {"play", _("_Play Again")}},
    };

    if (rps_match_get_setup(match)->watched) {
        message.buttons[1] = (RpsButton){.id = "watch", .label = _("_Watch Again")};
        message.buttons[2].label = _("_Play");
    }
    flow_ask(flow, &message, on_results);
}
