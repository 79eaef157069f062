#include "app/actions.h"

#include "app/dialogs/about.h"
#include "app/dialogs/preferences.h"
#include "app/dialogs/seal-sheet.h"
#include "app/dialogs/shortcuts.h"
#include "app/dialogs/tells-sheet.h"
#include "app/records/study.h"

static const RpsMatch *
get_match(RpsFlow *flow)
{
    return rps_sitting_get_match(rps_flow_get_sitting(flow));
}

static GtkWindow *
build_preferences(RpsFlow *flow)
{
    return rps_preferences_new(rps_flow_get_settings(flow));
}

static GtkWindow *
build_records(RpsFlow *flow)
{
    rps_sitting_catch_up(rps_flow_get_sitting(flow));
    return rps_study_new(rps_flow_get_sitting(flow), rps_flow_get_settings(flow),
                         RPS_STUDY_FIRST_PAGE);
}

static GtkWindow *
build_seal(RpsFlow *flow)
{
    return rps_seal_sheet_verify(get_match(flow),
                                 rps_window_get_opened_hash(rps_flow_get_window(flow)));
}

static GtkWindow *
build_tells(RpsFlow *flow)
{
    return rps_tells_sheet_new(rps_flow_get_sitting(flow));
}

static GtkWindow *
build_shortcuts(G_GNUC_UNUSED RpsFlow *flow)
{
    return rps_shortcuts_new();
}

static GtkWindow *
build_about(G_GNUC_UNUSED RpsFlow *flow)
{
    return rps_about_new();
}

static void
play_throw(RpsFlow *flow, const char *word)
{
    RpsThrow throw;

    if (rps_throw_from_word(word, &throw))
        rps_sitting_throw(rps_flow_get_sitting(flow), throw);
}

static gboolean
has_hint(const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);

    return rps_setup_has_person(setup) &&
           rps_ladder_find(setup->seats[RPS_COMPUTER].opponent, NULL);
}

static gboolean
plays_itself(const RpsMatch *match)
{
    return !rps_setup_has_person(rps_match_get_setup(match)) && !rps_match_is_over(match);
}

/* An action opens a sheet, runs a function, or makes a request of the sitting. */
typedef struct {
    const char *name;
    RpsRequest request;
    void (*run)(RpsFlow *flow);
    void (*run_with)(RpsFlow *flow, const char *text);
    gboolean (*get_state)(const RpsFlow *flow); /* of a switch */
    GtkWindow *(*build_sheet)(RpsFlow *flow);
    gboolean (*is_possible)(const RpsMatch *match); /* NULL for always */
} Action;

static const Action actions[] = {
    {"throw", .run_with = play_throw, .is_possible = rps_match_awaits_person},
    {"end-game", .request = RPS_REQUEST_END_GAME},
    {"play-again", .request = RPS_REQUEST_PLAY_AGAIN},
    {"new-game", .request = RPS_REQUEST_NEW_GAME},
    {"play-against", .run_with = rps_flow_play_against},
    {"open-moves", .run = rps_flow_choose_moves},
    {"hint", .run = rps_flow_hint, .is_possible = has_hint},
    {"watch", .run = rps_flow_watch},
    {"choose-watch", .run = rps_flow_choose_watch},
    {"pause", .run = rps_flow_toggle_hold, .get_state = rps_flow_is_held,
     .is_possible = plays_itself},
    {"step", .run = rps_flow_step, .is_possible = plays_itself},
    {"change-player", .request = RPS_REQUEST_CHANGE_PLAYER},
    {"forget", .request = RPS_REQUEST_FORGET},
    {"help", .run = rps_flow_inform},
    {"preferences", .build_sheet = build_preferences},
    {"records", .build_sheet = build_records},
    {"seal", .build_sheet = build_seal},
    {"tells", .build_sheet = build_tells, .is_possible = rps_match_is_over},
    {"shortcuts", .build_sheet = build_shortcuts},
    {"about", .build_sheet = build_about},
};

static void
activate(GAction *source, GVariant *parameter, RpsFlow *flow)
{
    const Action *action = g_object_get_data(G_OBJECT(source), "action");

    if (action->build_sheet)
        rps_window_open_sheet(rps_flow_get_window(flow), action->build_sheet(flow));
    else if (action->run)
        action->run(flow);
    else if (action->run_with)
        action->run_with(flow, g_variant_get_string(parameter, NULL));
    else
        rps_sitting_request(rps_flow_get_sitting(flow), action->request);
}

/* A modal dialog is not enough to stop play: assistive technology presses buttons through it. */
static void
update_enabled(RpsFlow *flow)
{
    GActionMap *window = G_ACTION_MAP(rps_flow_get_window(flow));

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        const Action *action = &actions[i];
        gboolean enabled = !rps_flow_is_busy(flow) &&
                           rps_sitting_allows(rps_flow_get_sitting(flow), action->request) &&
                           (!action->is_possible || action->is_possible(get_match(flow)));
        GSimpleAction *source = G_SIMPLE_ACTION(g_action_map_lookup_action(window, action->name));

        g_simple_action_set_enabled(source, enabled);
        if (action->get_state)
            g_simple_action_set_state(source, g_variant_new_boolean(action->get_state(flow)));
    }
}

void
rps_actions_install(RpsFlow *flow)
{
    GActionMap *window = G_ACTION_MAP(rps_flow_get_window(flow));
    g_autoptr(GAction) show_reasons =
        g_settings_create_action(rps_flow_get_settings(flow), "show-reasons");
    g_autoptr(GAction) watch_speed =
        g_settings_create_action(rps_flow_get_settings(flow), "watch-speed");

    g_action_map_add_action(window, show_reasons);
    g_action_map_add_action(window, watch_speed);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action =
            actions[i].get_state
                ? g_simple_action_new_stateful(actions[i].name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(actions[i].name,
                                      actions[i].run_with ? G_VARIANT_TYPE_STRING : NULL);
        g_object_set_data(G_OBJECT(action), "action", (gpointer)&actions[i]);
        g_signal_connect(action, "activate", G_CALLBACK(activate), flow);
        g_action_map_add_action(window, G_ACTION(action));
    }
    rps_flow_set_listener(flow, update_enabled);
}
