#include "app/records/review-page.h"

#include "app/records/game-row.h"
#include "app/records/job.h"
#include "app/records/layout.h"
#include "app/records/stepper.h"
#include "app/widgets/parts.h"
#include "core/study/opponent-name.h"
#include "core/study/review.h"
#include "text/game-text.h"
#include "text/records-text.h"

#include <glib/gi18n.h>

typedef struct {
    const RpsSubject *subject;
    RpsJob *job;

    GtkWidget *widget;
    GtkWidget *back;
    AdwWindowTitle *title;
    GtkWidget *stepper; /* NULL without throws */
} Page;

static void
free_page(Page *page)
{
    rps_job_cancel(&page->job);
    g_free(page);
}

static Page *
create_page(const RpsSubject *subject)
{
    GtkWidget *header = adw_header_bar_new();
    Page *page = g_new(Page, 1);

    *page = (Page){
        subject,
        .widget = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand",
                               TRUE, NULL),
        .back = rps_icon_button_new("go-previous-symbolic", _("Back")),
        .title = ADW_WINDOW_TITLE(adw_window_title_new("", "")),
    };
    gtk_actionable_set_action_name(GTK_ACTIONABLE(page->back), "study.back");
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), page->back);
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), GTK_WIDGET(page->title));
    gtk_box_append(GTK_BOX(page->widget), header);
    g_object_set_data(G_OBJECT(page->widget), "page", page);
    g_signal_connect_swapped(page->widget, "destroy", G_CALLBACK(free_page), page);
    return page;
}

static void
set_title(const Page *page, const char *opponent, const char *subtitle)
{
    g_autofree char *title = g_strdup_printf(_("Against %s"), opponent);

    adw_window_title_set_title(page->title, title);
    adw_window_title_set_subtitle(page->title, subtitle);
}

static void
show_notice(const Page *page, const char *icon, const char *title, const char *description)
{
    g_autofree char *spoken = g_strjoin("\n", title, description, NULL);

    gtk_box_append(GTK_BOX(page->widget), rps_notice_new(icon, title, description));
    gtk_accessible_update_property(GTK_ACCESSIBLE(page->back), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken, -1);
}

static void
show_game(Page *page, const RpsTranscript *game)
{
    page->stepper = rps_stepper_new(game);
    gtk_box_append(GTK_BOX(page->widget), page->stepper);
}

static gpointer
find_tells(const RpsBrief *brief, RpsProgressMonitor *monitor, GError **error)
{
    return rps_review_find_tells(brief->transcript, brief->name, monitor, error);
}

static void
show_tells(gpointer owner, gpointer sightings, const GError *error)
{
    const Page *page = owner;
    const char *hope = page->subject->may_recall ? _("Habits show more clearly the more you play.")
                                                 : rps_subject_explain_never();

    rps_stepper_show_tells(page->stepper, sightings, error ? error->message : hope);
}

static void
look_for_tells(Page *page, const RpsTranscript *game)
{
    static const RpsJobKind kind = {find_tells, show_tells, (GDestroyNotify)g_array_unref};
    const char *name = page->subject->may_recall ? page->subject->typed_name : NULL;

    rps_job_start(&page->job, &kind, (RpsBrief){name, .transcript = game}, page);
}

static void
show_score_alone(const Page *page, const RpsStoredGame *game)
{
    g_autofree char *score = rps_text_score(game->score);

    show_notice(page, rps_stored_opponent_get_icon(game->opponent), score,
                game->has_throws
                    ? _("This version of the game cannot show this game’s rounds.")
                    : _("Only the score of this game was stored. It was played with an earlier "
                        "version, or while your patterns were never to be remembered."));
}

static gpointer
load_review(const RpsBrief *brief, G_GNUC_UNUSED RpsProgressMonitor *monitor, GError **error)
{
    return rps_review_load(brief->name, brief->game, error);
}

static void
show_review(gpointer owner, gpointer result, const GError *error)
{
    Page *page = owner;
    g_autoptr(RpsReview) review = result;

    if (!review) {
        show_notice(page, "dialog-warning-symbolic", _("Problem With Saved Data"), error->message);
        return;
    }

    const RpsStoredGame *game = &review->game;
    g_autofree char *opponent =
        rps_stored_opponent_get_name(game->opponent, game->rules, review->game.seat);
    g_autofree char *moment = rps_text_moment(game->time);
    g_autofree char *subtitle = g_strjoin(" · ", rps_text_ending(game->ending), moment, NULL);

    set_title(page, opponent, subtitle);
    if (!review->transcript) {
        show_score_alone(page, game);
        return;
    }
    show_game(page, review->transcript);
    rps_stepper_focus(page->stepper);
    if (page->subject->may_recall)
        look_for_tells(page, review->transcript);
    else
        rps_stepper_show_tells(page->stepper, NULL, rps_subject_explain_never());
}

GtkWidget *
rps_review_page_new_stored(const RpsSubject *subject, gint64 game)
{
    static const RpsJobKind kind = {load_review, show_review, (GDestroyNotify)rps_review_free};
    Page *page = create_page(subject);

    rps_job_start(&page->job, &kind, (RpsBrief){subject->typed_name, .game = game}, page);
    return page->widget;
}

GtkWidget *
rps_review_page_new_on_table(const RpsSubject *subject, const RpsMatch *match)
{
    const RpsTranscript *game = rps_match_get_transcript(match);
    g_autofree char *state =
        rps_match_is_over(match) ? rps_text_verdict(match) : rps_text_progress(match);
    Page *page = create_page(subject);

    set_title(page, rps_transcript_get_name(game, RPS_COMPUTER), state);
    if (rps_transcript_get_rounds(game).length == 0) {
        show_notice(page, "view-list-symbolic", _("No rounds were played."),
                    _("Play a game, and you can step through it here."));
        return page->widget;
    }
    show_game(page, game);
    if (rps_setup_has_person(rps_match_get_setup(match)))
        look_for_tells(page, game);
    return page->widget;
}

void
rps_review_page_focus(GtkWidget *widget)
{
    const Page *page = g_object_get_data(G_OBJECT(widget), "page");

    if (page->stepper)
        rps_stepper_focus(page->stepper);
    else
        gtk_widget_grab_focus(page->back);
}
