#include "app/flow/flow-private.h"

#include "app/settings.h"
#include "core/game/name.h"

/* What the window has to say before the sitting's question, or NULL. */
static Show
find_notice(RpsFlow *flow, RpsStage stage)
{
    if (flow->information_is_due)
        return flow_show_information;
    if (flow->file_problem)
        return flow_show_file_problem;
    if (flow->nearby_moves)
        return flow_offer_nearby_moves;
    if (flow->round_is_due)
        return flow_show_round;
    if (flow->results_are_due && !flow->results_timer && stage == RPS_STAGE_RESULT)
        return flow_show_results;
    return g_steal_pointer(&flow->asked_for);
}

static void
open_next_dialog(RpsFlow *flow)
{
    RpsStage stage = rps_sitting_get_stage(flow->sitting);
    gboolean is_leaving =
        stage == RPS_STAGE_ABANDON || stage == RPS_STAGE_SAVE || stage == RPS_STAGE_SAVE_FAILED;
    Show notice;

    if (flow->problem->len > 0)
        flow_show_problem(flow);
    else if (stage == RPS_STAGE_GONE)
        g_application_quit(g_application_get_default());
    else if (stage == RPS_STAGE_WAITING || (flow->is_away && !is_leaving))
        return;
    else if (!is_leaving && (notice = find_notice(flow, stage)))
        notice(flow);
    else
        flow_ask_question(flow);
}

/* A game that plays itself waits while a dialog or a sheet hides it. */
static void
set_pace(RpsFlow *flow)
{
    gboolean hidden = flow->dialog || rps_window_get_top(flow->window) != GTK_WINDOW(flow->window);

    rps_sitting_set_pace(flow->sitting, hidden || flow->is_held
                                            ? RPS_PACE_HELD
                                            : rps_settings_get_pace(flow->settings));
}

void
flow_update(RpsFlow *flow)
{
    if (!flow->dialog)
        open_next_dialog(flow);

    RpsScene scene = {
        .match = rps_sitting_get_match(flow->sitting),
        .opening = flow->opening,
        .is_backdrop = !rps_sitting_has_game(flow->sitting),
        .is_paused = rps_flow_is_busy(flow),
        .show_reasons = g_settings_get_boolean(flow->settings, "show-reasons"),
        .changes_wait = rps_sitting_has_changes_waiting(flow->sitting),
    };
    set_pace(flow);
    flow->listener(flow);
    rps_window_show_scene(flow->window, &scene);
}

static void
on_response(const char *response, GtkWidget *form, gpointer data)
{
    RpsFlow *flow = data;

    /* The dialog still counts as open, so that storing its form cannot ask the question again. */
    if (flow->respond)
        flow->respond(flow, response, form);
    flow->dialog = NULL;
    flow_update(flow);
}

void
flow_ask(RpsFlow *flow, const RpsMessage *message, Respond respond)
{
    flow->respond = respond;
    flow->dialog = rps_message_show(rps_window_get_top(flow->window), message, on_response, flow);
}

void
flow_show_next(RpsFlow *flow, Show show)
{
    flow->asked_for = show;
    flow_update(flow);
}

const RpsSetup *
flow_get_setup(const RpsFlow *flow)
{
    return rps_match_get_setup(rps_sitting_get_match(flow->sitting));
}

void
flow_apply_preferences(RpsFlow *flow)
{
    RpsPreferences preferences = rps_settings_get_preferences(flow->settings);

    preferences.watched_game = flow->watched_game;
    rps_sitting_set_preferences(flow->sitting, &preferences);
}

static void
on_settings_changed(RpsFlow *flow, const char *key)
{
    if (!g_str_has_prefix(key, "window-") && !g_str_equal(key, "player-name"))
        flow_apply_preferences(flow);
}

/* A window manager hands the keyboard to a dialog's parent, and can lose it if that goes too. */
static void
on_sheet_changed(RpsFlow *flow)
{
    set_pace(flow);
    if (rps_window_get_top(flow->window) == GTK_WINDOW(flow->window))
        gtk_window_present(GTK_WINDOW(flow->window));
}

static gboolean
on_close_request(RpsFlow *flow)
{
    rps_flow_quit(flow);
    return GDK_EVENT_STOP;
}

static gboolean
begin(gpointer data)
{
    RpsFlow *flow = data;

    flow->first_dialog = 0;
    flow->is_away = FALSE;
    flow_update(flow);
    return G_SOURCE_REMOVE;
}

/* A dialog takes its size and place from the window, and so the first waits until it has them. */
static gboolean
begin_once_laid_out(GtkWidget *window, G_GNUC_UNUSED GdkFrameClock *clock, gpointer data)
{
    RpsFlow *flow = data;

    if (gtk_widget_get_width(window) == 0)
        return G_SOURCE_CONTINUE;
    /* After GTK has introduced itself to screen readers, which it does when first idle. */
    flow->first_dialog = g_idle_add_full(G_PRIORITY_LOW, begin, flow, NULL);
    return G_SOURCE_REMOVE;
}

RpsFlow *
rps_flow_new(RpsWindow *window, GSettings *settings)
{
    RpsFlow *flow = g_new(RpsFlow, 1);
    RpsPreferences preferences = rps_settings_get_preferences(settings);
    g_autofree char *typed = g_settings_get_string(settings, "player-name");
    g_autofree char *name = rps_name_parse(typed, NULL);
    g_autofree char *nameless = rps_name_parse("", NULL);

    *flow = (RpsFlow){
        .window = window,
        .settings = g_object_ref(settings),
        .sitting =
            rps_sitting_new(name ? name : nameless, &preferences, g_random_int(), flow_hear, flow),
        .is_away = TRUE,
        .problem = g_string_new(NULL),
        .information_is_due = g_settings_get_boolean(settings, "show-information"),
        .nearby_moves = rps_settings_find_nearby_moves(settings),
        .watched_game = preferences.watched_game,
    };
    g_signal_connect_swapped(settings, "changed", G_CALLBACK(on_settings_changed), flow);
    g_signal_connect_swapped(window, "close-request", G_CALLBACK(on_close_request), flow);
    g_signal_connect_swapped(window, "sheet-changed", G_CALLBACK(on_sheet_changed), flow);
    gtk_widget_add_tick_callback(GTK_WIDGET(window), begin_once_laid_out, flow, NULL);
    return flow;
}

void
rps_flow_free(RpsFlow *flow)
{
    g_signal_handlers_disconnect_by_data(flow->settings, flow);
    g_signal_handlers_disconnect_by_data(flow->window, flow);
    g_clear_pointer(&flow->dialog, rps_message_withdraw);
    g_clear_handle_id(&flow->results_timer, g_source_remove);
    g_clear_handle_id(&flow->first_dialog, g_source_remove);
    rps_sitting_free(flow->sitting);
    /* After a signal there is nobody left to show a dialog to. */
    if (flow->problem->len > 0)
        g_printerr("%s\n", flow->problem->str);

    gtk_window_destroy(GTK_WINDOW(flow->window));
    g_string_free(flow->problem, TRUE);
    g_free(flow->file_problem);
    g_free(flow->recalled);
    g_free(flow->opening);
    g_free(flow->typed_name);
    g_object_unref(flow->settings);
    g_free(flow);
}

void
rps_flow_set_listener(RpsFlow *flow, void (*listener)(RpsFlow *flow))
{
    flow->listener = listener;
}

void
rps_flow_present(RpsFlow *flow)
{
    flow_update(flow);
    gtk_window_present(flow->dialog ? flow->dialog : rps_window_get_top(flow->window));
}

void
rps_flow_inform(RpsFlow *flow)
{
    flow->information_is_due = TRUE;
    flow_update(flow);
}

void
rps_flow_hint(RpsFlow *flow)
{
    flow_show_next(flow, flow_show_hint);
}

void
rps_flow_play_against(RpsFlow *flow, const char *seat)
{
    RpsSeatSpec spec = rps_settings_get_opponent(flow->settings);

    if (!rps_seat_spec_parse(seat, &spec, NULL))
        return;
    rps_window_close_sheet(flow->window);
    rps_settings_set_opponent(flow->settings, &spec);
    rps_sitting_request(flow->sitting, RPS_REQUEST_RESTART);
}

void
rps_flow_quit(RpsFlow *flow)
{
    g_clear_pointer(&flow->dialog, rps_message_withdraw);
    rps_sitting_request(flow->sitting, RPS_REQUEST_LEAVE);
    flow_update(flow);
}

gboolean
rps_flow_is_busy(const RpsFlow *flow)
{
    return flow->dialog || flow->is_away || flow->results_timer ||
           rps_sitting_get_stage(flow->sitting) == RPS_STAGE_WAITING;
}

RpsWindow *
rps_flow_get_window(const RpsFlow *flow)
{
    return flow->window;
}

GSettings *
rps_flow_get_settings(const RpsFlow *flow)
{
    return flow->settings;
}

RpsSitting *
rps_flow_get_sitting(const RpsFlow *flow)
{
    return flow->sitting;
}
