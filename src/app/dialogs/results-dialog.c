#include "app/dialogs/results-dialog.h"

#include "app/widgets/lead-chart.h"
#include "app/widgets/portrait.h"
#include "app/widgets/star-row.h"
#include "app/widgets/utils.h"
#include "core/analysis/tells.h"
#include "text/game-text.h"
#include "text/language.h"
#include "text/memory-text.h"
#include "text/rival-text.h"
#include "text/stranger-text.h"

#include <glib/gi18n.h>

struct _RpsResultsDialog {
    RpsAlert parent;
    const RpsOpponent *next;
    char *shared_result;
    GString *spoken; /* all that it shows */

    GtkWidget *score_line;
    RpsPortrait *player;
    GtkLabel *score;
    RpsPortrait *computer;
    GtkLabel *remark;
    GtkLabel *cause;
    GtkWidget *progress;
    RpsStarRow *stars;
    GtkLabel *milestone;
    GtkLabel *next_star;
    GtkLabel *habit;
    GtkLabel *habit_note;
    RpsLeadChart *chart;
    GtkLabel *figures;
    GtkWidget *review_link;
    GtkWidget *hint_link;
    GtkWidget *tells_link;
    GtkWidget *copy_link;
    GtkLabel *copy_label;
    GtkWidget *close_link;
};

G_DEFINE_FINAL_TYPE(RpsResultsDialog, rps_results_dialog, RPS_TYPE_ALERT)

/* Shows a label and the section that holds it, unless the text is NULL. */
static void
say(RpsResultsDialog *self, GtkLabel *label, const char *text)
{
    if (!text)
        return;
    g_object_set(label, "label", text, "visible", TRUE, NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(label)), TRUE);
    rps_paragraph_take(self->spoken, g_strdup(text));
}

static void
quote(RpsResultsDialog *self, const RpsOpponent *opponent, RpsEnding ending)
{
    const char *line = rps_text_parting_line(opponent, ending);
    /* Translators: what an opponent says after a game. */
    g_autofree char *quoted = line ? g_strdup_printf(_("“%s”"), line) : NULL;

    say(self, self->remark, quoted);
}

static void
show_score(RpsResultsDialog *self, const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsReveal *last = rps_match_get_reveal(match);
    const GError *failure = rps_match_get_failure(match);
    RpsScore score = rps_transcript_get_score(rps_match_get_transcript(match));
    /* Translators: the rounds won by each side. */
    g_autofree char *text = g_strdup_printf(_("%u – %u"), (guint)score.wins, (guint)score.losses);

    gtk_widget_set_visible(self->score_line, last != NULL);
    gtk_label_set_label(self->score, text);
    rps_portrait_set_seat(self->player, &setup->seats[RPS_PLAYER]);
    rps_portrait_set_seat(self->computer, &setup->seats[RPS_COMPUTER]);
    /* The dialog cuts short what a screen reader was saying of the last round. */
    if (last)
        rps_paragraph_take(self->spoken, rps_text_round_cause(last->round));
    if (failure)
        say(self, self->cause, failure->message);
    else if (last && rps_setup_has_person(setup) &&
             rps_sitting_get_ending(sitting) == RPS_ENDING_UNFINISHED)
        say(self, self->cause, rps_text_unfinished());
}

static void
show_stars(RpsResultsDialog *self, const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    const RpsStars *stars =
        rps_player_get_stars(rps_sitting_get_player(sitting), setup->terms.rules);
    RpsScore score = rps_transcript_get_score(rps_match_get_transcript(match));
    RpsEnding ending = rps_sitting_get_ending(sitting);
    guint best = rps_stars_get(stars, opponent);
    g_autofree char *next_star = rps_text_next_star_after(best, ending, setup->terms.format, score);
    g_autofree char *answer = rps_text_answer(opponent, setup->terms.rules);

    gtk_widget_set_visible(self->hint_link, ending != RPS_ENDING_WON);
    if (ending != RPS_ENDING_WON && !next_star)
        return;
    gtk_widget_set_visible(self->progress, TRUE);
    g_object_set(self->stars, "count", best, "visible", TRUE, NULL);
    rps_paragraph_take(self->spoken, rps_text_stars(best));
    if (rps_sitting_get_new_stars(sitting) > 0)
        say(self, self->milestone,
            rps_stars_are_complete(stars) ? rps_text_all_stars_won() : _("A new best!"));
    say(self, self->next_star, next_star);
    if (rps_stars_for_game(opponent, ending, setup->terms.format, score) == RPS_MAX_STARS) {
        say(self, self->habit, answer);
        say(self, self->habit_note, rps_text_shared_habit(opponent));
    }
}

static void
show_ending(RpsResultsDialog *self, const RpsSitting *sitting)
{
    const RpsSetup *setup = rps_match_get_setup(rps_sitting_get_match(sitting));
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    RpsEnding ending = rps_sitting_get_ending(sitting);

    quote(self, opponent, ending);
    if (ending == RPS_ENDING_WON)
        self->next = rps_stars_get_next_rival(
            rps_player_get_stars(rps_sitting_get_player(sitting), setup->terms.rules), opponent);
    if (rps_ladder_find(opponent, NULL) && ending != RPS_ENDING_UNFINISHED)
        show_stars(self, sitting);
}

static void
show_puzzle(RpsResultsDialog *self, const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsSeatSpec *stranger = &setup->seats[RPS_COMPUTER];
    RpsRounds rounds = rps_transcript_get_rounds(rps_match_get_transcript(match));
    RpsPuzzle puzzle = rps_puzzle_make(stranger->stranger_number, setup->terms.rules);
    guint score = rps_puzzle_score(rounds);
    g_autofree char *title = rps_text_stranger_title(puzzle.number);
    g_autofree char *against_par = rps_text_stranger_score(&puzzle, score);
    g_autofree char *habit = rps_text_stranger_habit(&puzzle);
    g_autofree char *streak = rps_text_streak_after(sitting);

    self->next = stranger->opponent;
    self->shared_result = rps_text_stranger_share(&puzzle, rounds);
    /* Cracking it is what counts, so who won the rounds moves down among the figures. */
    g_object_set(self, "heading", against_par, NULL);
    gtk_widget_set_visible(self->copy_link, TRUE);
    quote(self, stranger->opponent, score > 0 ? RPS_ENDING_WON : RPS_ENDING_LOST);
    say(self, self->milestone, title);
    say(self, self->next_star, streak);
    say(self, self->habit, habit);
}

static void
show_figures(RpsResultsDialog *self, const RpsMatch *match)
{
    GString *figures = g_string_new(NULL);

    if (self->shared_result)
        rps_paragraph_take(figures, rps_text_verdict(match));
    rps_paragraph_take(figures, rps_text_result_details(match));

    g_autofree char *details = g_string_free(figures, FALSE);
    g_autofree char *standings = rps_text_standings(rps_match_get_transcript(match));
    g_autofree char *text = g_strjoin("\n", details, standings, NULL);

    say(self, self->figures, text);
}

/* Enter climbs the ladder, but stays with an opponent who is not on it. */
static void
add_responses_to_win(RpsResultsDialog *self, gboolean climbs)
{
    RpsAlert *alert = RPS_ALERT(self);
    const char *next = self->next->is_puzzle ? _("Meet a _Stranger") : _("Ne_xt Rival");

    if (climbs) {
        rps_alert_add_response(alert, "play", _("_Play Again"), ADW_RESPONSE_DEFAULT);
        rps_alert_add_response(alert, "next", next, ADW_RESPONSE_SUGGESTED);
    } else {
        rps_alert_add_response(alert, "next", next, ADW_RESPONSE_DEFAULT);
        rps_alert_add_response(alert, "play", _("_Play Again"), ADW_RESPONSE_SUGGESTED);
    }
}

/* Three buttons are as many as fit, so Close gives way and joins the links. */
static void
add_responses(RpsResultsDialog *self, const RpsSetup *setup)
{
    RpsAlert *alert = RPS_ALERT(self);
    gboolean was_watched = !rps_setup_has_person(setup);
    gboolean was_puzzle = self->shared_result != NULL;

    if (was_watched || (self->next && !was_puzzle))
        gtk_widget_set_visible(self->close_link, TRUE);
    else
        rps_alert_add_response(alert, "close", _("_Close"), ADW_RESPONSE_DEFAULT);
    rps_alert_add_response(alert, "new-game", _("_New Game"), ADW_RESPONSE_DEFAULT);
    if (was_watched) {
        rps_alert_add_response(alert, "watch", _("_Watch Again"), ADW_RESPONSE_DEFAULT);
        rps_alert_add_response(alert, "play", _("_Play"), ADW_RESPONSE_SUGGESTED);
    } else if (was_puzzle) {
        rps_alert_add_response(alert, "next", _("Ne_xt Stranger"), ADW_RESPONSE_SUGGESTED);
    } else if (self->next) {
        add_responses_to_win(self, rps_ladder_find(setup->seats[RPS_COMPUTER].opponent, NULL));
    } else {
        rps_alert_add_response(alert, "play", _("_Play Again"), ADW_RESPONSE_SUGGESTED);
    }
}

static void
copy_result(RpsResultsDialog *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->shared_result);
    gtk_label_set_label(self->copy_label, _("C_opied"));
    rps_set_accessible_name(self->copy_link, gtk_label_get_text(self->copy_label));
}

static void
finalize(GObject *object)
{
    RpsResultsDialog *self = RPS_RESULTS_DIALOG(object);

    g_free(self->shared_result);
    g_string_free(self->spoken, TRUE);
    G_OBJECT_CLASS(rps_results_dialog_parent_class)->finalize(object);
}

static void
rps_results_dialog_class_init(RpsResultsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(RPS_TYPE_LEAD_CHART);
    g_type_ensure(RPS_TYPE_PORTRAIT);
    g_type_ensure(RPS_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/dialogs/results-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, score_line);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, player);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, score);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, computer);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, cause);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, stars);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, milestone);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, next_star);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, habit);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, habit_note);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, chart);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, figures);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, review_link);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, hint_link);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, tells_link);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, copy_link);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, copy_label);
    gtk_widget_class_bind_template_child(widget_class, RpsResultsDialog, close_link);
    gtk_widget_class_bind_template_callback(widget_class, copy_result);
}

static void
rps_results_dialog_init(RpsResultsDialog *self)
{
    self->spoken = g_string_new(NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}

RpsAlert *
rps_results_dialog_new(const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    gboolean has_rounds = rps_match_get_reveal(match) != NULL;
    gboolean was_played = has_rounds && rps_setup_has_person(setup);
    g_autofree char *verdict = rps_text_verdict(match);
    RpsResultsDialog *self = g_object_new(RPS_TYPE_RESULTS_DIALOG, "heading", verdict, NULL);

    show_score(self, sitting);
    if (was_played && opponent->is_puzzle) {
        show_puzzle(self, sitting);
    } else if (was_played) {
        show_ending(self, sitting);
    } else if (has_rounds) {
        g_object_set(self->chart, "transcript", rps_match_get_transcript(match), "visible", TRUE,
                     NULL);
    }
    show_figures(self, match);
    gtk_widget_set_visible(self->review_link, was_played);
    gtk_widget_set_visible(self->tells_link, was_played && rps_tells_count_against(opponent));
    add_responses(self, setup);
    rps_alert_describe(RPS_ALERT(self), self->spoken->str);
    return RPS_ALERT(self);
}

const RpsOpponent *
rps_results_dialog_get_next(RpsResultsDialog *self)
{
    return self->next;
}
