/* A dialog for each question that the sitting asks. */
#include "app/flow/flow-private.h"

#include "app/dialogs/game-form.h"
#include "app/dialogs/name-form.h"
#include "app/settings.h"
#include "app/widgets/portrait.h"
#include "core/game/name.h"
#include "text/game-text.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 72

static const char *
get_name(const RpsFlow *flow)
{
    return rps_player_get_name(rps_sitting_get_player(flow->sitting));
}

void
flow_answer(RpsFlow *flow, const char *response, G_GNUC_UNUSED GtkWidget *form)
{
    rps_sitting_answer(flow->sitting, g_str_equal(response, "yes")  ? RPS_ANSWER_YES
                                      : g_str_equal(response, "no") ? RPS_ANSWER_NO
                                                                    : RPS_ANSWER_CANCEL);
}

static void
on_name(RpsFlow *flow, const char *response, GtkWidget *form)
{
    if (!g_str_equal(response, "yes")) {
        flow_answer(flow, response, form);
        return;
    }
    g_free(flow->typed_name);
    flow->typed_name = g_strdup(rps_name_form_get_text(form));

    g_autofree char *name = rps_name_parse(flow->typed_name, NULL);
    rps_sitting_answer_name(flow->sitting, name);
}

static void
ask_name(RpsFlow *flow)
{
    g_autofree char *last_name = g_settings_get_string(flow->settings, "player-name");
    g_auto(GStrv) known_names = rps_player_list_known();
    RpsMessage message = {
        .heading = _("What Is Your Name?"),
        .form = rps_name_form_new(last_name, known_names),
        .buttons = {{"yes", _("C_ontinue")}},
        .can_cancel = rps_sitting_has_game(flow->sitting),
    };

    flow_ask(flow, &message, on_name);
}

static void
ask_resume(RpsFlow *flow)
{
    const RpsOpenGame *game = rps_sitting_get_open_game(flow->sitting);
    g_autofree char *offer = rps_text_open_game(game);
    g_autofree char *body = g_strjoin(" ", offer, _("Starting another game ends it."), NULL);
    RpsMessage message = {
        .heading = _("Resume Your Game?"),
        .body = body,
        .form = rps_portrait_new(game->setup.seats[RPS_COMPUTER].opponent, PORTRAIT_SIZE),
        .buttons = {{"no", _("_New Game")}, {"yes", _("_Resume")}},
    };

    flow_ask(flow, &message, flow_answer);
}

static void
on_patterns(RpsFlow *flow, const char *response, GtkWidget *remember_choice)
{
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(remember_choice)) &&
        !g_str_equal(response, "close"))
        g_settings_set_enum(flow->settings, "remember",
                            g_str_equal(response, "yes") ? RPS_REMEMBER_ALWAYS
                                                         : RPS_REMEMBER_NEVER);
    flow_answer(flow, response, remember_choice);
}

static void
ask_about_patterns(RpsFlow *flow, RpsMessage *message)
{
    message->form = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("_Remember my choice"),
                                 "use-underline", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    flow_ask(flow, message, on_patterns);
    gtk_widget_grab_focus(gtk_window_get_default_widget(flow->dialog));
}

static void
ask_recall(RpsFlow *flow)
{
    g_autofree char *offer = rps_text_recall_offer(get_name(flow));
    RpsMessage message = {
        .heading = _("Use Saved Patterns?"),
        .body = offer,
        .buttons = {{"no", _("Start _Fresh")}, {"yes", _("_Use Patterns")}},
    };

    ask_about_patterns(flow, &message);
}

static void
on_new_game(RpsFlow *flow, const char *response, GtkWidget *form)
{
    if (g_str_equal(response, "yes"))
        rps_game_form_store(form, flow->settings);
    flow_answer(flow, response, form);
}

static void
ask_new_game(RpsFlow *flow)
{
    RpsSetup setup = rps_settings_get_preferences(flow->settings).game;
    g_autofree char *opponent = rps_seat_spec_get_name(&setup.seats[RPS_COMPUTER], setup.rules);
    g_autofree char *greeting = rps_text_greeting(get_name(flow), opponent);
    RpsMessage message = {
        .heading = _("New Game"),
        .spoken = greeting,
        .form = rps_game_form_new(flow->settings, rps_sitting_get_player(flow->sitting)),
        .buttons = {{"yes", _("_Start")}},
        .can_cancel = rps_sitting_has_game(flow->sitting),
    };

    flow_ask(flow, &message, on_new_game);
}

static void
ask_abandon(RpsFlow *flow)
{
    RpsMessage message = {
        .heading = _("End This Game?"),
        .body = _("It will be kept as unfinished: no win, no loss and no stars."),
        .buttons = {{"close", _("_Keep Playing")}, {"yes", _("_End Game"), .destructive = TRUE}},
    };

    flow_ask(flow, &message, flow_answer);
}

static void
ask_save(RpsFlow *flow)
{
    g_autofree char *offer = rps_text_save_offer(get_name(flow));
    RpsMessage message = {
        .heading = _("Save Your Patterns?"),
        .body = offer,
        .buttons = {{"no", _("_Don’t Save"), .destructive = TRUE}, {"yes", _("_Save")}},
        .can_cancel = TRUE,
    };

    ask_about_patterns(flow, &message);
}

static void
ask_save_failed(RpsFlow *flow)
{
    g_autofree char *failure = rps_text_save_failure(rps_sitting_get_error(flow->sitting));
    RpsMessage message = {
        .heading = _("Problem With Saved Data"),
        .body = failure,
        .buttons = {{"no", _("_Don’t Save"), .destructive = TRUE}, {"yes", _("_Try Again")}},
        .can_cancel = TRUE,
    };

    flow_ask(flow, &message, flow_answer);
}

static void
ask_forget(RpsFlow *flow)
{
    g_autofree char *heading = g_strdup_printf(_("Forget %s?"), get_name(flow));
    RpsMessage message = {
        .heading = heading,
        .body = _("This player’s games and patterns will be deleted for good. Other players keep "
                  "theirs."),
        .buttons = {{"yes", _("_Forget"), .destructive = TRUE}},
        .can_cancel = TRUE,
    };

    flow_ask(flow, &message, flow_answer);
}

void
flow_ask_question(RpsFlow *flow)
{
    static void (*const questions[RPS_STAGE_GONE + 1])(RpsFlow *) = {
        [RPS_STAGE_NAME] = ask_name,         [RPS_STAGE_RECALL] = ask_recall,
        [RPS_STAGE_NEW_GAME] = ask_new_game, [RPS_STAGE_SEAT_FAILED] = flow_ask_seat_failed,
        [RPS_STAGE_RESUME] = ask_resume,     [RPS_STAGE_ABANDON] = ask_abandon,
        [RPS_STAGE_SAVE] = ask_save,         [RPS_STAGE_SAVE_FAILED] = ask_save_failed,
        [RPS_STAGE_FORGET] = ask_forget,
    };
    RpsStage stage = rps_sitting_get_stage(flow->sitting);

    if (questions[stage])
        questions[stage](flow);
}
