#include "app/actions.h"

#include "app/dialogs/fair-play-dialog.h"
#include "app/dialogs/help-dialog.h"
#include "app/dialogs/preferences-dialog.h"
#include "app/dialogs/shortcuts-dialog.h"

static const RpsMatch *
get_match(RpsFlow *flow)
{
    return rps_sitting_get_match(rps_flow_get_sitting(flow));
}

static void
show_preferences(RpsFlow *flow)
{
    rps_flow_open_dialog(flow, rps_preferences_dialog_new(rps_flow_get_settings(flow)));
}

static void
show_records(RpsFlow *flow)
{
    rps_flow_show_records(flow, RPS_RECORDS_PROGRESS);
}

static void
show_tells(RpsFlow *flow)
{
    rps_flow_show_records(flow, RPS_RECORDS_TELLS);
}

static void
show_fair_play(RpsFlow *flow)
{
    const char *hash = rps_window_get_opened_hash(rps_flow_get_window(flow));

    rps_flow_open_dialog(flow, rps_fair_play_dialog_new(get_match(flow), hash));
}

static void
show_shortcuts(RpsFlow *flow)
{
    rps_flow_open_dialog(flow, g_object_new(RPS_TYPE_SHORTCUTS_DIALOG, NULL));
}

static void
show_about(RpsFlow *flow)
{
    rps_flow_open_dialog(flow, rps_about_dialog_new());
}

static void
play_throw(RpsFlow *flow, GVariant *word)
{
    RpsThrow throw;

    if (rps_throw_from_word(g_variant_get_string(word, NULL), &throw))
        rps_sitting_throw(rps_flow_get_sitting(flow), throw);
}

static void
play_against(RpsFlow *flow, GVariant *seat)
{
    rps_flow_play_against(flow, g_variant_get_string(seat, NULL), NULL);
}

static void
play_under(RpsFlow *flow, GVariant *seat_and_rules)
{
    const char *seat, *rules;

    g_variant_get(seat_and_rules, "(&s&s)", &seat, &rules);
    rps_flow_play_against(flow, seat, rps_rules_find(rules));
}

static gboolean
has_hint(const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;

    return rps_setup_has_person(setup) && (opponent->is_puzzle || rps_ladder_find(opponent, NULL));
}

static gboolean
plays_itself(const RpsMatch *match)
{
    return !rps_setup_has_person(rps_match_get_setup(match)) && !rps_match_is_over(match);
}

/* An action runs a function, or makes a request of the sitting. */
typedef struct {
    const char *name;
    RpsRequest request;
    void (*run)(RpsFlow *flow);
    void (*run_with)(RpsFlow *flow, GVariant *parameter);
    const char *parameter_type;
    gboolean (*get_state)(const RpsFlow *flow);     /* of a switch */
    gboolean (*is_possible)(const RpsMatch *match); /* NULL for always */
    gboolean works_in_dialog;
} Action;

static const Action actions[] = {
    {"throw", .run_with = play_throw, "s", .is_possible = rps_match_awaits_person},
    {"end-game", .request = RPS_REQUEST_END_GAME},
    {"play-again", .request = RPS_REQUEST_PLAY_AGAIN},
    {"new-game", .request = RPS_REQUEST_NEW_GAME},
    {"play-against", .run_with = play_against, "s", .works_in_dialog = TRUE},
    {"play-under", .run_with = play_under, "(ss)", .works_in_dialog = TRUE},
    {"open-moves", .run = rps_flow_choose_moves},
    {"hint", .run = rps_flow_show_hint, .is_possible = has_hint},
    {"watch", .run = rps_flow_watch},
    {"choose-watch", .run = rps_flow_choose_watch},
    {"pause", .run = rps_flow_toggle_pause, .get_state = rps_flow_is_paused,
     .is_possible = plays_itself},
    {"step", .run = rps_flow_step, .is_possible = plays_itself},
    {"change-player", .request = RPS_REQUEST_CHANGE_PLAYER},
    {"forget", .request = RPS_REQUEST_FORGET, .works_in_dialog = TRUE},
    {"repair", .request = RPS_REQUEST_REPAIR, .works_in_dialog = TRUE},
    {"help", .run = rps_flow_show_help},
    {"preferences", .run = show_preferences},
    {"records", .run = show_records},
    {"tells", .run = show_tells},
    {"seal", .run = show_fair_play},
    {"shortcuts", .run = show_shortcuts},
    {"about", .run = show_about},
};

static void
activate(GAction *source, GVariant *parameter, RpsFlow *flow)
{
    const Action *action = actions;

    while (!g_str_equal(action->name, g_action_get_name(source)))
        action++;
    if (action->run)
        action->run(flow);
    else if (action->run_with)
        action->run_with(flow, parameter);
    else
        rps_sitting_request(rps_flow_get_sitting(flow), action->request);
}

/* A modal dialog is not enough to stop play: assistive technology presses buttons through it. */
void
rps_actions_update(RpsFlow *flow)
{
    GActionMap *window = G_ACTION_MAP(rps_flow_get_window(flow));

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        const Action *action = &actions[i];
        gboolean enabled = !rps_flow_is_busy(flow) &&
                           (action->works_in_dialog || !rps_flow_has_dialog(flow)) &&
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
    static const char *const keys[] = {"show-reasons", "watch-speed"};
    GActionMap *window = G_ACTION_MAP(rps_flow_get_window(flow));

    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(rps_flow_get_settings(flow), keys[i]);
        g_action_map_add_action(window, action);
    }
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action =
            actions[i].get_state
                ? g_simple_action_new_stateful(actions[i].name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(actions[i].name,
                                      (const GVariantType *)actions[i].parameter_type);
        g_signal_connect(action, "activate", G_CALLBACK(activate), flow);
        g_action_map_add_action(window, G_ACTION(action));
    }
}
