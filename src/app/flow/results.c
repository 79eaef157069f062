/* The results dialog, and where it leads. */
#include "app/flow/flow-private.h"

#include "app/dialogs/results-form.h"
#include "app/dialogs/tells-sheet.h"
#include "app/records/study.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

/* After a win on the ladder, or else NULL. */
static const RpsOpponent *
find_next_rival(const RpsFlow *flow)
{
    const RpsSetup *setup = flow_get_setup(flow);
    const RpsOpponent *beaten = setup->seats[RPS_COMPUTER].opponent;
    const RpsPlayer *player = rps_sitting_get_player(flow->sitting);

    if (!rps_ladder_find(beaten, NULL) || rps_sitting_get_ending(flow->sitting) != RPS_ENDING_WON)
        return NULL;
    return rps_stars_get_next_rival(rps_player_get_stars(player, setup->rules), beaten);
}

static void
on_results(RpsFlow *flow, const char *response, GtkWidget *form)
{
    const char *link = rps_results_form_get_link(form);
    const char *choice = link ? link : response;

    flow->results_are_due = FALSE;
    if (g_str_equal(choice, "tells"))
        rps_window_open_sheet(flow->window, rps_tells_sheet_new(flow->sitting));
    else if (g_str_equal(choice, "review"))
        rps_window_open_sheet(
            flow->window, rps_study_new(flow->sitting, flow->settings, RPS_STUDY_GAME_ON_TABLE));
    else if (g_str_equal(choice, "hint"))
        rps_flow_hint(flow);
    else if (g_str_equal(choice, "next"))
        rps_flow_play_against(flow, find_next_rival(flow)->id);
    else if (g_str_equal(choice, "other"))
        rps_sitting_request(flow->sitting, RPS_REQUEST_NEW_GAME);
    else if (g_str_equal(choice, "watch"))
        rps_sitting_request(flow->sitting, RPS_REQUEST_WATCH);
    else if (g_str_equal(choice, "play"))
        rps_sitting_request(flow->sitting, RPS_REQUEST_PLAY_AGAIN);
}

/* The one step that suits the result, between Close and Play Again. */
static RpsButton
suggest(const RpsFlow *flow)
{
    const RpsSetup *setup = flow_get_setup(flow);

    if (!rps_setup_has_person(setup))
        return (RpsButton){"watch", _("_Watch Again")};
    if (find_next_rival(flow))
        return (RpsButton){"next", _("_Next Rival")};
    if (rps_ladder_find(setup->seats[RPS_COMPUTER].opponent, NULL) &&
        rps_sitting_get_ending(flow->sitting) == RPS_ENDING_LOST)
        return (RpsButton){"hint", _("H_int")};
    return (RpsButton){"other", _("_New Game")};
}

void
flow_show_results(RpsFlow *flow)
{
    const RpsMatch *match = rps_sitting_get_match(flow->sitting);
    gboolean has_person = rps_setup_has_person(flow_get_setup(flow));
    g_autofree char *verdict = rps_text_verdict(match);
    g_autoptr(GString) spoken = g_string_new(NULL);
    GtkWidget *form = rps_results_form_new(flow->sitting, spoken);
    RpsMessage message = {
        .heading = verdict,
        .spoken = spoken->str,
        .form = form,
        .buttons = {{"close", _("_Close")},
                    suggest(flow),
                    {"play", has_person ? _("_Play Again") : _("_Play")}},
        .interrupts = flow->results_interrupt,
    };

    if (has_person && rps_match_get_reveal(match)) {
        rps_results_form_add_link(form, "review", _("_Review"));
        rps_results_form_add_link(form, "tells", _("Your _Tells"));
    }
    flow_ask(flow, &message, on_results);
    gtk_widget_grab_focus(gtk_window_get_default_widget(flow->dialog));
}
