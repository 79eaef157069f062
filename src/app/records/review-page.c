#include "app/records/review-page.h"

#include "app/records/record-row.h"
#include "app/records/round-view.h"
#include "app/speech.h"
#include "app/widgets/utils.h"
#include "text/game-text.h"
#include "text/records-text.h"
#include "text/stranger-text.h"
#include "text/study-text.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>

struct _RpsReviewPage {
    RpsRecordsPage parent;
    RpsTranscript *game; /* NULL until it is known, and without throws */
    GPtrArray *showings; /* for each row of tells, the rounds in which that one showed */

    RpsLoader *review;
    RpsLoader *coaching;
    GtkWidget *back;
    AdwWindowTitle *title;
    AdwStatusPage *notice;
    GtkWidget *content;
    RpsRoundView *round_view;
    GtkLabel *luck;
    GtkWidget *habit_group;
    GtkListBox *habit;
    GtkWidget *tells_group;
    GtkListBox *tells;
    GtkAdjustment *position;
    GtkWidget *slider;
};

G_DEFINE_FINAL_TYPE(RpsReviewPage, rps_review_page, RPS_TYPE_RECORDS_PAGE)

static guint
get_round(RpsReviewPage *self)
{
    return gtk_adjustment_get_value(self->position);
}

static gboolean
is_before(G_GNUC_UNUSED RpsReviewPage *self, double round, double other)
{
    return round < other;
}

static void
announce_round(RpsReviewPage *self)
{
    g_autoptr(GString) spoken = g_string_new(rps_round_view_describe(self->round_view));
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    for (guint i = 0; i < self->showings->len; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->tells, i);
        gboolean shows =
            rps_find_round_from(self->showings->pdata[i], get_round(self)) == get_round(self);

        rps_set_css_class(GTK_WIDGET(row), "showing", shows);
        if (shows)
            g_string_append_printf(spoken, "\n%s",
                                   adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
    }
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        rps_speech_announce(GTK_WINDOW(root), spoken->str);
}

static void
step_back(RpsReviewPage *self)
{
    gtk_adjustment_set_value(self->position, get_round(self) - 1);
}

static void
step_on(RpsReviewPage *self)
{
    gtk_adjustment_set_value(self->position, get_round(self) + 1);
}

/* These keys step wherever the focus is. */
static gboolean
on_key(RpsReviewPage *self, guint keyval, G_GNUC_UNUSED guint keycode, GdkModifierType modifiers)
{
    gboolean right_to_left = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    double round = get_round(self);

    if (modifiers & gtk_accelerator_get_default_mod_mask())
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        round += (keyval == GDK_KEY_Left) == right_to_left ? 1 : -1;
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        round = keyval == GDK_KEY_Home ? 1 : gtk_adjustment_get_upper(self->position);
    else
        return GDK_EVENT_PROPAGATE;
    gtk_adjustment_set_value(self->position, round);
    return GDK_EVENT_STOP;
}

static void
go_to_next_showing(RpsReviewPage *self, GtkListBoxRow *row)
{
    const GArray *rounds = self->showings->pdata[gtk_list_box_row_get_index(row)];
    guint later = rps_find_round_from(rounds, get_round(self) + 1);

    gtk_adjustment_set_value(self->position, later > 0 ? later : rps_find_round_from(rounds, 1));
}

static void
add_tell(RpsReviewPage *self, const RpsTell *tell, GArray *rounds)
{
    g_autofree char *title = rps_text_tell(tell);
    g_autofree char *where = rps_text_tell_rounds(rounds);
    RpsRecordRow *row = rps_record_row_append(self->tells, title, where);

    rps_record_row_set_mark(row, "◆");
    g_ptr_array_add(self->showings, rounds);
    if (rounds->len > 0)
        g_object_set(row, "activatable", TRUE, "tooltip-text", _("Go to the Next of These Rounds"),
                     NULL);
}

static void
show_tells(RpsReviewPage *self)
{
    const RpsCoaching *coaching = rps_loader_get_result(self->coaching);

    if (!coaching)
        return;

    const RpsTells *found = &coaching->tells;
    RpsRounds rounds = rps_transcript_get_rounds(self->game);
    g_autoptr(GArray) all =
        rps_tells_list_rounds(found->tells, found->n_tells, coaching->rules, rounds);
    g_autofree char *summary = rps_text_coaching_summary(coaching);

    if (found->n_tells == 0)
        rps_record_row_append(self->tells, summary, NULL);
    for (guint i = 0; i < found->n_tells; i++)
        add_tell(self, &found->tells[i],
                 rps_tells_list_rounds(&found->tells[i], 1, coaching->rules, rounds));
    rps_round_view_mark(self->round_view, all, _("A tell showed in this round."));
    if (found->n_tells > 0)
        announce_round(self);
}

static void
show_habit(RpsReviewPage *self, guint32 stranger)
{
    RpsRounds rounds = rps_transcript_get_rounds(self->game);
    RpsPuzzle puzzle = rps_puzzle_make(stranger, rps_transcript_get_terms(self->game)->rules);
    guint settled = rps_puzzle_find_settled_round(&puzzle, rounds);
    g_autofree char *habit = rps_text_stranger_habit(&puzzle);
    g_autofree char *result = rps_text_stranger_score(&puzzle, rps_puzzle_score(rounds));
    g_autofree char *evidence = rps_text_stranger_settled(settled);
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(guint));

    rps_record_row_append(self->habit, habit, result);

    RpsRecordRow *row = rps_record_row_append(self->habit, evidence, NULL);

    gtk_widget_set_visible(self->habit_group, TRUE);
    if (settled == 0)
        return;
    rps_record_row_set_mark(row, "◆");
    rps_record_row_set_action(row, "review.go-to", g_variant_new_uint32(settled));
    g_array_append_val(marked, settled);
    rps_round_view_mark(self->round_view, marked, _("The earlier rounds gave this throw away."));
}

static void
go_to(GtkWidget *page, G_GNUC_UNUSED const char *action, GVariant *round)
{
    gtk_adjustment_set_value(RPS_REVIEW_PAGE(page)->position, g_variant_get_uint32(round));
}

static void
focus_controls(RpsRecordsPage *page)
{
    RpsReviewPage *self = RPS_REVIEW_PAGE(page);

    gtk_widget_grab_focus(self->game ? self->slider : self->back);
    if (self->game)
        announce_round(self);
}

/* `stranger` is 0 for any other opponent, and for one whose game is not over: that is still a
 * puzzle. */
static void
show_game(RpsReviewPage *self, const RpsTranscript *game, const char *opponent, guint32 stranger)
{
    RpsRecordsArguments arguments = rps_records_page_get_arguments(self);

    self->game = rps_transcript_ref(game);
    rps_round_view_set_game(self->round_view, game, opponent);
    gtk_adjustment_set_upper(self->position, rps_transcript_get_rounds(game).length);
    gtk_widget_set_visible(self->content, TRUE);
    if (stranger > 0)
        show_habit(self, stranger);
    else
        g_object_set(self->luck, "label", rps_text_luck(rps_transcript_get_score(game)), "visible",
                     TRUE, NULL);
    if (!rps_tells_count_against(rps_opponent_find(opponent)))
        return;
    arguments.rules = rps_transcript_get_terms(game)->rules;
    gtk_widget_set_visible(self->tells_group, TRUE);
    rps_loader_start(self->coaching, &rps_coaching_query, arguments);
}

static void
show_title(RpsReviewPage *self, const char *opponent, const char *subtitle)
{
    g_autofree char *title = g_strdup_printf(_("Against %s"), opponent);

    g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
}

static void
show_notice(RpsReviewPage *self, const char *icon, const char *title, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(description, -1);
    g_autofree char *spoken = g_strjoin("\n", title, description, NULL);

    g_object_set(self->notice, "icon-name", icon, "title", title, "description", markup, "visible",
                 TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->back), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken, -1);
}

static void
show_review(RpsReviewPage *self)
{
    const RpsStoredGame *game = rps_loader_get_result(self->review);
    const GError *error = rps_loader_get_error(self->review);

    if (error)
        show_notice(self, "dialog-warning-symbolic", _("Problem With Saved Data"), error->message);
    if (!game)
        return;

    g_autofree char *opponent = rps_text_stored_opponent(game);
    g_autofree char *moment = rps_text_moment(game->time);
    g_autofree char *subtitle = g_strjoin(" · ", rps_text_stored_result(game), moment, NULL);
    g_autofree char *score = rps_text_score(game->score);

    show_title(self, opponent, subtitle);
    if (game->transcript)
        show_game(self, game->transcript, game->opponent,
                  game->ending == RPS_ENDING_OPEN ? 0 : game->stranger);
    else
        show_notice(self, "view-list-symbolic", score,
                    game->has_throws
                        ? _("This version of the game cannot show this game’s rounds.")
                        : _("Only the score of this game was stored. It was played with an earlier "
                            "version, or while your patterns were never to be remembered."));
    focus_controls(RPS_RECORDS_PAGE(self));
}

static void
finalize(GObject *object)
{
    RpsReviewPage *self = RPS_REVIEW_PAGE(object);

    g_clear_pointer(&self->game, rps_transcript_unref);
    g_ptr_array_unref(self->showings);
    G_OBJECT_CLASS(rps_review_page_parent_class)->finalize(object);
}

static void
rps_review_page_class_init(RpsReviewPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    RPS_RECORDS_PAGE_CLASS(class)->load = focus_controls;
    gtk_widget_class_install_action(widget_class, "review.go-to", "u", go_to);

    g_type_ensure(RPS_TYPE_ROUND_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/review-page.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, review);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, coaching);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, back);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, title);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, notice);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, content);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, round_view);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, luck);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, habit_group);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, habit);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, tells_group);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, tells);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, position);
    gtk_widget_class_bind_template_child(widget_class, RpsReviewPage, slider);
    gtk_widget_class_bind_template_callback(widget_class, is_before);
    gtk_widget_class_bind_template_callback(widget_class, announce_round);
    gtk_widget_class_bind_template_callback(widget_class, step_back);
    gtk_widget_class_bind_template_callback(widget_class, step_on);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, go_to_next_showing);
    gtk_widget_class_bind_template_callback(widget_class, show_tells);
    gtk_widget_class_bind_template_callback(widget_class, show_review);
}

static void
rps_review_page_init(RpsReviewPage *self)
{
    self->showings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
rps_review_page_new_stored(RpsPlayerSnapshot *player, gint64 game)
{
    RpsReviewPage *self = g_object_new(RPS_TYPE_REVIEW_PAGE, "player", player, NULL);

    rps_loader_start(self->review, &rps_review_query, (RpsRecordsArguments){player, .game = game});
    return GTK_WIDGET(self);
}

GtkWidget *
rps_review_page_new_for_match(RpsPlayerSnapshot *player, const RpsMatch *match)
{
    RpsReviewPage *self = g_object_new(RPS_TYPE_REVIEW_PAGE, "player", player, NULL);
    const RpsTranscript *game = rps_match_get_transcript(match);
    const RpsSeatSpec *seat = &rps_match_get_setup(match)->seats[RPS_COMPUTER];
    gboolean is_over = rps_match_is_over(match);
    g_autofree char *state = is_over ? rps_text_verdict(match) : rps_text_progress(match);

    show_title(self, rps_transcript_get_name(game, RPS_COMPUTER), state);
    if (rps_transcript_get_rounds(game).length == 0)
        show_notice(self, "view-list-symbolic", _("No rounds were played."),
                    _("Play a game, and you can step through it here."));
    else
        show_game(self, game, seat->opponent->id,
                  is_over && rps_seat_spec_is_stranger(seat) ? seat->stranger_number : 0);
    return GTK_WIDGET(self);
}
