#include "app/records/progress-page.h"

#include "app/dialogs/sheet.h"
#include "app/records/game-row.h"
#include "app/records/layout.h"
#include "app/records/trend-chart.h"
#include "app/widgets/parts.h"
#include "app/widgets/stars.h"
#include "core/study/opponent-name.h"
#include "text/game-text.h"
#include "text/language.h"
#include "text/memory-text.h"
#include "text/records-text.h"
#include "text/study-text.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 44
#define STAR_SIZE 14
/* The player's own place is shown even if it is further down. */
#define MAX_LEADERS 10

typedef struct {
    const RpsSubject *subject;
    AdwBin *totals;
    AdwBin *trend;
    AdwBin *tells;
    AdwBin *rivalries;
    AdwBin *leaders;
} Page;

GtkWidget *
rps_progress_page_new(const RpsSubject *subject)
{
    GtkBox *sections = rps_sections_new();
    GtkWidget *widget = rps_sections_wrap(sections);
    GtkWidget *forget =
        g_object_new(GTK_TYPE_BUTTON, "label", _("_Forget Me…"), "use-underline", TRUE,
                     "action-name", "study.forget", "halign", GTK_ALIGN_CENTER, NULL);
    Page *page = g_new(Page, 1);

    page->subject = subject;
    page->totals = rps_sections_add_slot(sections);
    gtk_box_append(sections, rps_rules_switch_new());
    page->trend = rps_sections_add_slot(sections);
    page->tells = rps_sections_add_slot(sections);
    page->rivalries = rps_sections_add_slot(sections);
    page->leaders = rps_sections_add_slot(sections);
    gtk_widget_add_css_class(forget, "pill");
    gtk_widget_add_css_class(forget, "destructive-action");
    gtk_box_append(sections, forget);

    rps_slot_fill(page->totals, subject->name, NULL);
    g_object_set_data_full(G_OBJECT(widget), "page", page, g_free);
    return widget;
}

static void
show_totals(const Page *page, const RpsRecords *records)
{
    AdwPreferencesGroup *group = rps_slot_fill(page->totals, page->subject->name, NULL);
    g_autofree char *games = rps_text_game_totals(&records->totals, "\n");
    g_autofree char *streaks = rps_text_streaks(records);

    if (records->import_failure) {
        g_autofree char *failure = rps_text_import_failure(records->import_failure);
        rps_sheet_add_row(group, _("Problem With Saved Data"), failure);
    }
    if (records->rivalries->len == 0) {
        rps_sheet_add_row(group, _("No games yet"),
                          _("Each game that you finish is counted here."));
        return;
    }
    rps_sheet_add_figure(group, C_("record", "Games"), games);
    rps_sheet_add_figure(group, _("Best streak"), streaks);
}

static void
add_rivalry(AdwPreferencesGroup *group, const RpsRivalry *rivalry, const RpsStars *stars)
{
    const RpsOpponent *opponent = rps_opponent_find(rivalry->opponent);
    g_autofree char *name = rps_stored_opponent_get_name(rivalry->opponent, rivalry->rules, "");
    g_autofree char *title = g_strdup_printf(_("Against %s"), name);
    g_autofree char *figures = rps_text_totals(&rivalry->totals);
    g_autofree char *subtitle =
        g_strjoin("\n", figures, rps_text_luck(rivalry->totals.rounds), NULL);
    AdwActionRow *row = rps_sheet_add_row(group, title, subtitle);
    GtkBox *badge = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(
        badge, rps_decoration_new(rps_stored_opponent_get_icon(rivalry->opponent), PORTRAIT_SIZE));
    if (rps_ladder_find(opponent, NULL))
        gtk_box_append(badge, rps_stars_new(rps_stars_get(stars, opponent), STAR_SIZE));
    adw_action_row_add_prefix(row, GTK_WIDGET(badge));
    rps_row_link(row, "study.games", g_variant_new_string(rivalry->opponent));
}

static void
show_rivalries(const Page *page, const RpsRecords *records, const RpsRules *rules)
{
    const RpsStars *stars = &records->stars[rps_rules_get_index(rules)];
    guint all = RPS_N_RUNGS * RPS_MAX_STARS;
    g_autofree char *held = g_strdup_printf(ngettext("%u of %u star", "%u of %u stars", all),
                                            rps_stars_get_total(stars), all);
    AdwPreferencesGroup *group = rps_slot_fill(page->rivalries, _("Results and Stars"), held);

    if (!rps_records_has_games(records, rules))
        rps_sheet_add_row(group, _("Beat a rival by these rules to earn your first star."), NULL);
    for (guint i = 0; i < records->rivalries->len; i++) {
        const RpsRivalry *rivalry = &g_array_index(records->rivalries, RpsRivalry, i);
        if (g_str_equal(rivalry->rules, rules->id))
            add_rivalry(group, rivalry, stars);
    }
}

static void
show_leaders(const Page *page, const GArray *leaders)
{
    AdwPreferencesGroup *group = rps_slot_fill(
        page->leaders, _("Leaderboard"),
        leaders->len > 1 ? _("The players on this computer, by stars and then by games won.")
                         : _("Have a friend play under their own name, and see who ranks higher."));

    for (guint i = 0; i < leaders->len; i++) {
        const RpsLeader *leader = &g_array_index(leaders, RpsLeader, i);
        if (i >= MAX_LEADERS && !leader->is_own)
            continue;

        g_autofree char *figures = rps_text_leader(leader);
        g_autofree char *place = g_strdup_printf("%u", leader->place);
        AdwActionRow *row = rps_sheet_add_row(group, leader->name, figures);

        adw_action_row_add_prefix(row, rps_centred_label_new(place, "place"));
        rps_set_css_class(GTK_WIDGET(row), "own", leader->is_own);
    }
}

void
rps_progress_page_show_records(GtkWidget *widget, const RpsRecords *records, const RpsRules *rules)
{
    const Page *page = g_object_get_data(G_OBJECT(widget), "page");

    show_totals(page, records);
    show_rivalries(page, records, rules);
    show_leaders(page, records->leaders[rps_rules_get_index(rules)]);
}

void
rps_progress_page_show_failure(GtkWidget *widget, const GError *error)
{
    const Page *page = g_object_get_data(G_OBJECT(widget), "page");

    rps_sheet_add_row(rps_slot_fill(page->totals, page->subject->name, NULL),
                      _("Problem With Saved Data"), error->message);
}

static void
show_trend(const Page *page, const RpsInsight *insight)
{
    AdwPreferencesGroup *group = rps_slot_fill(page->trend, _("How Predictable You Are"), NULL);
    g_autofree char *verdict = rps_text_trend(insight);
    g_autoptr(GString) legend =
        g_string_new(_("Oracle’s wins minus losses per 100 rounds against your stored throws, with "
                       "the standard error. Lower is better, and 0 is as good as random."));

    if (insight->n_stretches == 0) {
        rps_sheet_add_row(group, verdict, NULL);
        return;
    }
    rps_paragraph_take(legend, rps_text_cap(insight));
    rps_group_add_chart(group, verdict, rps_trend_chart_new(insight), legend->str);
}

static void
show_tells(const Page *page, const RpsInsight *insight)
{
    const RpsTells *found = &insight->tells;
    g_autofree char *summary = rps_text_tells_summary(found);
    AdwPreferencesGroup *group =
        rps_slot_fill(page->tells, _("Your Tells"), found->n_tells > 0 ? summary : NULL);

    if (found->n_tells == 0)
        rps_sheet_add_row(group, summary, _("Habits show more clearly the more you play."));
    for (guint i = 0; i < found->n_tells; i++) {
        g_autofree char *tell = rps_text_tell(&found->tells[i]);
        g_autofree char *course = rps_text_tell_course(insight, i);
        AdwActionRow *row = rps_sheet_add_row(group, tell, course);

        if (insight->courses[i].last_game == 0)
            continue;
        gtk_widget_set_tooltip_text(GTK_WIDGET(row), _("Review the Last Game in Which It Showed"));
        rps_row_link(row, "study.review", g_variant_new_int64(insight->courses[i].last_game));
    }
}

void
rps_progress_page_show_insight(GtkWidget *widget, const RpsInsight *insight, const char *absence)
{
    const Page *page = g_object_get_data(G_OBJECT(widget), "page");

    if (insight) {
        show_trend(page, insight);
        show_tells(page, insight);
    } else {
        rps_slot_clear(page->trend);
        rps_sheet_add_row(rps_slot_fill(page->tells, _("Your Tells"), NULL), absence, NULL);
    }
}
