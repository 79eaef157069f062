#include "app/flow/flow-private.h"

#include "app/settings.h"
#include "core/game/name.h"
#include "text/game-text.h"
#include "text/language.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>

/* Time to see the deciding throw and read the verdict before the results cover them. */
#define RESULTS_DELAY_MS 1500

static gboolean
shows_notice(RpsFlow *flow)
{
    return flow->alert && flow->alert == g_queue_peek_head(&flow->notices);
}

static void
let_go_of_alert(RpsFlow *flow)
{
    g_signal_handlers_disconnect_by_data(flow->alert, flow);
    if (shows_notice(flow))
        g_object_unref(g_queue_pop_head(&flow->notices));
    flow->alert = NULL;
}

static void
withdraw_alert(RpsFlow *flow)
{
    GtkWidget *alert = GTK_WIDGET(flow->alert);

    if (!alert)
        return;
    let_go_of_alert(flow);
    rps_dialog_close(alert);
}

static void
after_response(RpsFlow *flow)
{
    let_go_of_alert(flow);
    flow_update(flow);
}

static void
open_next_alert(RpsFlow *flow)
{
    flow->alert = g_queue_peek_head(&flow->notices);
    if (!flow->alert)
        flow->alert = flow_build_question(flow);
    if (flow->alert) {
        g_signal_connect_data(flow->alert, "response", G_CALLBACK(after_response), flow, NULL,
                              G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        rps_dialog_present(GTK_WIDGET(flow->alert),
                           flow->dialog ? flow->dialog : GTK_WIDGET(flow->window));
    } else if (rps_sitting_get_stage(flow->sitting) == RPS_STAGE_GONE) {
        g_application_quit(g_application_get_default());
    }
}

void
flow_update(RpsFlow *flow)
{
    if (!flow->alert && flow->n_files_due == 0)
        open_next_alert(flow);

    RpsScene scene = {
        .match = rps_sitting_get_match(flow->sitting),
        .opening = flow->opening,
        .is_backdrop = !rps_sitting_has_game(flow->sitting),
        .is_paused = flow_is_busy(flow) || flow->dialog,
        .show_reasons = g_settings_get_boolean(flow->settings, "show-reasons"),
        .changes_wait = rps_sitting_has_changes_waiting(flow->sitting),
    };
    /* A game that plays itself waits while something hides it. */
    rps_sitting_set_pace(flow->sitting, scene.is_paused || flow->is_paused
                                            ? RPS_PACE_HELD
                                            : rps_settings_get_pace(flow->settings));
    flow_update_actions(flow);
    rps_window_show_scene(flow->window, &scene);
}

RpsAlert *
flow_await(RpsFlow *flow, RpsAlert *alert, Respond respond)
{
    g_signal_connect_swapped(alert, "response", G_CALLBACK(respond), flow);
    return alert;
}

void
flow_notify(RpsFlow *flow, RpsAlert *notice)
{
    /* A window belongs to GTK from the start, and any other widget floats. */
    g_queue_push_tail(&flow->notices, g_object_ref_sink(notice));
}

void
flow_withdraw_question(RpsFlow *flow)
{
    if (!shows_notice(flow))
        withdraw_alert(flow);
}

static void
on_dialog_closed(RpsFlow *flow)
{
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&flow->dialog), flow);
    /* A window manager can lose the keyboard when an alert and its parent go together. */
    gtk_window_present(GTK_WINDOW(flow->window));
    flow_update(flow);
}

void
flow_open_dialog(RpsFlow *flow, GtkWidget *dialog)
{
    flow->dialog = dialog;
    g_signal_connect_swapped(dialog, RPS_DIALOG_CLOSED, G_CALLBACK(on_dialog_closed), flow);
    rps_dialog_present(dialog, GTK_WIDGET(flow->window));
}

static void
close_dialog(RpsFlow *flow)
{
    if (!flow->dialog)
        return;
    g_signal_handlers_disconnect_by_data(flow->dialog, flow);
    rps_dialog_close(g_steal_pointer(&flow->dialog));
    gtk_window_present(GTK_WINDOW(flow->window));
}

void
flow_show_records(RpsFlow *flow, RpsRecordsStart start)
{
    rps_sitting_catch_up(flow->sitting);
    flow_open_dialog(flow, rps_records_dialog_new(flow->sitting, flow->settings, start));
}

static void
apply_settings(RpsFlow *flow, const char *key)
{
    if (g_str_has_prefix(key, "window-") || g_str_equal(key, "player-name"))
        return;

    RpsPreferences preferences = rps_settings_get_preferences(flow->settings);

    preferences.watched_game = rps_sitting_get_preferences(flow->sitting)->watched_game;
    rps_sitting_set_preferences(flow->sitting, &preferences);
}

/* A game that was asked for becomes the preferred one only as it starts. */
static void
on_game_started(RpsFlow *flow)
{
    GString *opening = g_string_new(NULL);

    g_signal_handlers_block_by_func(flow->settings, apply_settings, flow);
    rps_settings_set_game(flow->settings, &rps_sitting_get_preferences(flow->sitting)->game);
    g_signal_handlers_unblock_by_func(flow->settings, apply_settings, flow);

    rps_paragraph_take(opening, g_steal_pointer(&flow->recalled));
    rps_paragraph_take(opening, rps_text_file_notice(rps_sitting_get_match(flow->sitting)));
    g_free(flow->opening);
    flow->opening = g_string_free(opening, opening->len == 0);
    flow->is_paused = FALSE;
    flow->results_were_read = FALSE;
}

static void
on_results_time(gpointer data)
{
    RpsFlow *flow = data;

    flow->results_timer = 0;
    flow_update(flow);
}

static void
on_event(const RpsEvent *event, gpointer data)
{
    RpsFlow *flow = data;
    const RpsMatch *match = rps_sitting_get_match(flow->sitting);

    flow_report(flow, event);
    switch (event->kind) {
    case RPS_EVENT_CHANGED:
        flow_update(flow);
        break;
    case RPS_EVENT_PLAYER_SEATED:
        rps_settings_set_player(flow->settings,
                                rps_player_get_typed_name(rps_sitting_get_player(flow->sitting)));
        break;
    case RPS_EVENT_FORGOTTEN:
    case RPS_EVENT_FORGOTTEN_ELSEWHERE:
        g_settings_reset(flow->settings, "player-name");
        G_GNUC_FALLTHROUGH;
    case RPS_EVENT_REPAIRED:
        /* They may show stars and games that are out of date now. */
        flow_withdraw_question(flow);
        if (!flow->alert)
            close_dialog(flow);
        break;
    case RPS_EVENT_RECALLED:
        g_free(flow->recalled);
        flow->recalled = rps_text_recalled(event->favourite);
        break;
    case RPS_EVENT_GAME_STARTED:
        on_game_started(flow);
        break;
    case RPS_EVENT_ROUND_PLAYED:
        rps_window_reveal(flow->window, match);
        if (rps_match_is_over(match))
            flow->results_timer = g_timeout_add_once(RESULTS_DELAY_MS, on_results_time, flow);
        break;
    default:
        break;
    }
}

static gboolean
on_close_request(RpsFlow *flow)
{
    rps_flow_quit(flow);
    return GDK_EVENT_STOP;
}

static void
open_first_alerts(RpsFlow *flow, GFile **move_files, guint n_files)
{
    if (g_settings_get_boolean(flow->settings, "show-information"))
        flow_show_help(flow);

    RpsAlert *help = g_queue_peek_head(&flow->notices);

    /* The offer is not queued behind the help, where it would stand in the way of quitting. */
    if (n_files > 0)
        rps_flow_open_moves(flow, move_files, n_files);
    else if (help)
        g_signal_connect_swapped(help, "response", G_CALLBACK(flow_offer_nearby_moves), flow);
    else
        flow_offer_nearby_moves(flow);
    flow_update(flow);
}

RpsFlow *
rps_flow_new(RpsWindow *window, GSettings *settings, GFile **move_files, guint n_files)
{
    RpsFlow *flow = g_new(RpsFlow, 1);
    RpsPreferences preferences = rps_settings_get_preferences(settings);
    g_autofree char *typed = g_settings_get_string(settings, "player-name");
    g_autofree char *name = rps_name_parse(typed, NULL);
    g_autofree char *nameless = rps_name_parse("", NULL);

    *flow = (RpsFlow){
        window,
        g_object_ref(settings),
        rps_sitting_new(name ? name : nameless, &preferences, g_random_int(), on_event, flow),
    };
    g_signal_connect_swapped(settings, "changed", G_CALLBACK(apply_settings), flow);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close_request), flow);
    flow_add_actions(flow);
    open_first_alerts(flow, move_files, n_files);
    return flow;
}

/* After a signal there is nobody left to show a dialog to. */
static void
print_notice(gpointer notice)
{
    g_autofree char *body = NULL;

    g_object_get(notice, "body", &body, NULL);
    g_printerr("%s\n", body);
    g_object_unref(notice);
}

void
rps_flow_free(RpsFlow *flow)
{
    g_signal_handlers_disconnect_by_data(flow->settings, flow);
    g_signal_handlers_disconnect_by_data(flow->window, flow);
    withdraw_alert(flow);
    close_dialog(flow);
    g_clear_handle_id(&flow->results_timer, g_source_remove);
    rps_sitting_free(flow->sitting);
    g_queue_clear_full(&flow->notices, print_notice);
    gtk_window_destroy(GTK_WINDOW(flow->window));
    g_free(flow->recalled);
    g_free(flow->opening);
    g_object_unref(flow->settings);
    g_free(flow);
}

void
rps_flow_quit(RpsFlow *flow)
{
    withdraw_alert(flow);
    rps_sitting_request(flow->sitting, RPS_REQUEST_LEAVE);
    flow_update(flow);
}

void
flow_play_against(RpsFlow *flow, const char *seat, const RpsRules *rules)
{
    RpsSetup setup = rps_settings_get_preferences(flow->settings).game;

    if (!rps_seat_spec_parse(seat, &setup.seats[RPS_COMPUTER], NULL))
        return;
    if (rules)
        setup.terms.rules = rules;
    close_dialog(flow);
    rps_sitting_request_game(flow->sitting, &setup);
}

/* Nobody stands in for the player, who would be said to have won. Bob meets Sheldon instead. */
void
flow_watch(RpsFlow *flow, RpsSetup setup)
{
    RpsPreferences preferences = *rps_sitting_get_preferences(flow->sitting);
    RpsSeatSpec *first = &setup.seats[RPS_PLAYER];

    first->stands_in = FALSE;
    if (first->opponent->lizard_spock_name)
        first->name = g_intern_string(_(first->opponent->name));
    preferences.watched_game = setup;
    rps_sitting_set_preferences(flow->sitting, &preferences);
    rps_sitting_request(flow->sitting, RPS_REQUEST_WATCH);
}

gboolean
flow_is_busy(const RpsFlow *flow)
{
    return flow->alert || flow->n_files_due > 0 || flow->results_timer ||
           rps_sitting_get_stage(flow->sitting) == RPS_STAGE_WAITING;
}

const RpsSetup *
flow_get_setup(const RpsFlow *flow)
{
    return rps_match_get_setup(rps_sitting_get_match(flow->sitting));
}

gboolean
rps_flow_would_lose_game(const RpsFlow *flow)
{
    return rps_sitting_would_lose_game(flow->sitting);
}
