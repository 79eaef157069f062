/* The steps that read and write a player's files. */
#include "app/flow/steps.h"

#include "text/language.h"
#include "text/memory-text.h"

#include <glib/gi18n.h>

static RpsRemember
get_remembering(const RpsFlow *flow)
{
    return g_settings_get_enum(flow->settings, "remember");
}

/* Frees the message. */
static void
report(RpsFlow *flow, char *message)
{
    rps_paragraph_take(flow->problem, message);
    flow->agenda |= STEP_REPORT_PROBLEM;
}

void
step_report_problem(RpsFlow *flow)
{
    RpsMessage message = {
        .heading = _("Problem With Saved Data"),
        .body = flow->problem->str,
        .buttons = {{"continue", _("C_ontinue")}},
    };

    if (flow->problem->len > 0)
        flow_ask(flow, &message, NULL);
    g_string_truncate(flow->problem, 0);
}

static void
on_recall(RpsFlow *flow, const char *response, G_GNUC_UNUSED GtkWidget *form)
{
    g_autoptr(RpsMemory) saved = g_steal_pointer(&flow->saved_memory);
    const RpsSetup *setup = &flow->next_setup;

    if (g_str_equal(response, "recall"))
        flow->recalled = rps_text_recalled(
            rps_player_recall(flow->player, setup->rules, saved, setup->pattern_length));
}

void
step_offer_recall(RpsFlow *flow)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *offer = rps_text_recall_offer(rps_player_get_name(flow->player));
    RpsMessage message = {
        .heading = _("Use Saved Patterns?"),
        .body = offer,
        .buttons = {{"fresh", _("Start _Fresh")}, {"recall", _("_Use Patterns")}},
    };

    if (flow->next_setup.opponent->learns && !flow->saved_memory)
        flow->saved_memory = rps_player_find_saved(flow->player, flow->next_setup.rules,
                                                   get_remembering(flow), &error);

    if (error)
        report(flow, rps_text_recall_failure(error));
    else if (flow->saved_memory && get_remembering(flow) == RPS_REMEMBER_ALWAYS)
        on_recall(flow, "recall", NULL);
    else if (flow->saved_memory)
        flow_ask(flow, &message, on_recall);
}

static void
record_game(RpsFlow *flow)
{
    g_autoptr(GError) error = NULL;

    if (!rps_match_get_reveal(flow->match))
        return;
    rps_match_end(flow->match);
    if (!flow->recorded && !rps_match_record(flow->match, &error))
        report(flow, rps_text_record_failure(error));
    flow->recorded = TRUE;
}

void
step_finish_game(RpsFlow *flow)
{
    g_autoptr(GError) error = NULL;

    record_game(flow);
    if (get_remembering(flow) != RPS_REMEMBER_ALWAYS)
        return;

    /* A failure is told once, not after every game. Leaving brings it up again. */
    if (!rps_player_save(flow->player, &error) && !flow->autosave_failed)
        report(flow, rps_text_save_failure(error));
    flow->autosave_failed = error != NULL;
}

/* Calls off the quitting or the change of player that led to the offer. */
static void
stay(RpsFlow *flow)
{
    if (flow->agenda & STEP_SWITCH_PLAYER)
        flow->agenda &= ~(STEP_SWITCH_PLAYER | STEPS_TO_NEXT_GAME);
    flow->agenda &= ~STEP_QUIT;
}

static void on_save(RpsFlow *flow, const char *response, GtkWidget *form);

static void
save(RpsFlow *flow)
{
    g_autoptr(GError) error = NULL;

    if (rps_player_save(flow->player, &error))
        return;

    g_autofree char *failure = rps_text_save_failure(error);
    RpsMessage message = {
        .heading = _("Problem With Saved Data"),
        .body = failure,
        .buttons = {{"discard", _("_Don’t Save"), .destructive = TRUE}, {"save", _("_Try Again")}},
        .can_cancel = TRUE,
    };
    flow->autosave_failed = TRUE;
    flow_ask(flow, &message, on_save);
}

static void
on_save(RpsFlow *flow, const char *response, G_GNUC_UNUSED GtkWidget *form)
{
    if (g_str_equal(response, "save"))
        save(flow);
    else if (g_str_equal(response, "close"))
        stay(flow);
}

void
step_offer_save(RpsFlow *flow)
{
    g_autofree char *offer = rps_text_save_offer(rps_player_get_name(flow->player));
    RpsMessage message = {
        .heading = _("Save Your Patterns?"),
        .body = offer,
        .buttons = {{"discard", _("_Don’t Save"), .destructive = TRUE}, {"save", _("_Save")}},
        .can_cancel = TRUE,
    };

    if (!rps_player_has_unsaved(flow->player))
        return;
    if (get_remembering(flow) == RPS_REMEMBER_ALWAYS)
        save(flow);
    else if (get_remembering(flow) == RPS_REMEMBER_ASK)
        flow_ask(flow, &message, on_save);
}

void
step_quit(RpsFlow *flow)
{
    record_game(flow);
    if (flow->agenda & STEP_REPORT_PROBLEM) {
        flow->agenda |= STEP_QUIT;
        return;
    }
    flow->agenda = 0;
    g_application_quit(g_application_get_default());
}

static void
on_forget(RpsFlow *flow, const char *response, G_GNUC_UNUSED GtkWidget *form)
{
    g_autoptr(GError) error = NULL;

    if (!g_str_equal(response, "forget"))
        return;
    if (!rps_player_forget(flow->player, &error)) {
        report(flow, g_strdup(error->message));
        return;
    }
    /* The game under way goes too: its opponent still knows the player. */
    flow->recorded = TRUE;
    flow->agenda |= STEPS_TO_NEXT_GAME;
    rps_window_close_sheet(flow->window);
}

void
step_forget(RpsFlow *flow)
{
    g_autofree char *heading = g_strdup_printf(_("Forget %s?"), rps_player_get_name(flow->player));
    RpsMessage message = {
        .heading = heading,
        .body = _("This player’s record and patterns will be deleted for good. Other players keep "
                  "theirs."),
        .buttons = {{"forget", _("_Forget"), .destructive = TRUE}},
        .can_cancel = TRUE,
    };

    flow_ask(flow, &message, on_forget);
}
