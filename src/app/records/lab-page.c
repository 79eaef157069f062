#include "app/records/lab-page.h"

#include "app/dialogs/sheet.h"
#include "app/records/comparison-chart.h"
#include "app/records/echo-view.h"
#include "app/records/job.h"
#include "app/records/layout.h"
#include "app/widgets/parts.h"
#include "text/language.h"
#include "text/study-text.h"

#include <glib/gi18n.h>

typedef struct {
    const RpsSubject *subject;
    const RpsRules *rules;
    RpsMemory *saved; /* shown while Echo has seen nothing on this visit */
    RpsJob *job;

    AdwBin *comparison;
    AdwPreferencesGroup *echo;
    AdwActionRow *absence; /* stands in for the next two */
    AdwComboRow *length;   /* its choices are in the order of the predictors */
    AdwBin *table;
} Page;

static void
explain_no_table(const Page *page, const char *cause)
{
    g_object_set(page->absence, "title", cause, "visible", TRUE, NULL);
    gtk_widget_hide(GTK_WIDGET(page->length));
    rps_slot_clear(page->table);
}

static void
show_table(const Page *page)
{
    guint length = rps_predictor_get(adw_combo_row_get_selected(page->length)).pattern_length;
    const RpsMemory *known = page->subject->known[rps_rules_get_index(page->rules)];
    g_autoptr(GString) legend = g_string_new(
        _("Each row counts what you threw next, after the throws that it starts with. The marked "
          "row is where you are now."));

    /* Recalling the saved patterns would do the same. */
    if (page->saved) {
        rps_memory_start_from_favourite(
            page->saved, length == RPS_PATTERN_COMBINED ? RPS_PATTERN_DEFAULT_LENGTH : length);
    }

    RpsEchoTable *table =
        rps_echo_table_new(page->saved ? page->saved : known, page->rules, length);
    g_autofree char *plan = rps_text_echo_plan(table);

    if (length == RPS_PATTERN_COMBINED)
        rps_paragraph_take(legend, g_strdup(_("This is the length that decides just now.")));
    gtk_widget_hide(GTK_WIDGET(page->absence));
    gtk_widget_show(GTK_WIDGET(page->length));
    rps_group_add_chart(rps_slot_fill(page->table, NULL, NULL), plan, rps_echo_view_new(table),
                        legend->str);
}

static void
ask_for_play(const Page *page)
{
    explain_no_table(page, _("Play against Echo or Oracle, and the patterns in your throws are "
                             "counted here."));
}

static gpointer
load_saved(const RpsBrief *brief, G_GNUC_UNUSED RpsProgressMonitor *monitor, GError **error)
{
    return rps_saved_memory_load(brief->name, brief->rules, error);
}

static void
show_saved(gpointer owner, gpointer result, const GError *error)
{
    Page *page = owner;

    page->saved = result;
    if (error) {
        explain_no_table(page, error->message);
    } else if (rps_memory_is_empty(page->saved)) {
        ask_for_play(page);
    } else {
        adw_preferences_group_set_description(
            page->echo, _("Echo has seen none of your throws on this visit. These are your saved "
                          "patterns, as it would find them."));
        show_table(page);
    }
}

void
rps_lab_page_set_rules(GtkWidget *widget, const RpsRules *rules)
{
    static const RpsJobKind kind = {load_saved, show_saved, (GDestroyNotify)rps_memory_free};
    Page *page = g_object_get_data(G_OBJECT(widget), "page");
    const RpsSubject *subject = page->subject;

    page->rules = rules;
    rps_job_cancel(&page->job);
    g_clear_pointer(&page->saved, rps_memory_free);
    adw_preferences_group_set_description(page->echo, "");
    explain_no_table(page, _("Reading your saved patterns…"));

    /* Hiding the mark would not do: the player knows their last throws, and can find the row. */
    if (rules == subject->sealed_rules)
        explain_no_table(page, _("Your opponent has sealed its next throw, and this table would "
                                 "give it away. End the game to see it."));
    else if (!rps_memory_is_empty(subject->known[rps_rules_get_index(rules)]))
        show_table(page);
    else if (subject->may_recall)
        rps_job_start(&page->job, &kind, (RpsBrief){subject->typed_name, rules}, page);
    else
        ask_for_play(page);
}

static GtkWidget *
build_play_button(guint winner)
{
    RpsSeatSpec spec = rps_predictor_get(winner);
    g_autofree char *seat = rps_seat_spec_to_string(&spec);
    g_autofree char *name = rps_text_predictor(winner);
    /* Translators: an opponent, such as "Echo (length 3)". */
    g_autofree char *text = g_strdup_printf(_("Play _Against %s"), name);
    GtkWidget *button = gtk_button_new_with_mnemonic(text);

    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
    g_object_set(button, "halign", GTK_ALIGN_CENTER, "margin-top", 12, NULL);
    gtk_widget_add_css_class(button, "pill");
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", seat);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "study.play-against");
    return button;
}

void
rps_lab_page_show_insight(GtkWidget *widget, const RpsInsight *insight, const char *absence)
{
    const Page *page = g_object_get_data(G_OBJECT(widget), "page");
    AdwPreferencesGroup *group = rps_slot_fill(page->comparison, _("Who Reads You Best"), NULL);
    const RpsComparison *comparison = insight ? &insight->comparison : NULL;
    g_autofree char *finding = insight ? rps_text_finding(comparison) : g_strdup(absence);

    if (!insight || comparison->n_rounds == 0) {
        rps_sheet_add_row(group, finding, NULL);
        return;
    }

    g_autoptr(GString) legend = g_string_new(NULL);

    rps_paragraph_take(legend, rps_text_comparison_basis(comparison));
    rps_paragraph_take(legend, rps_text_cap(insight));
    rps_group_add_chart(group, finding, rps_comparison_chart_new(comparison), legend->str);
    if (comparison->finding != RPS_FINDING_TOO_FEW_ROUNDS)
        adw_preferences_group_add(group, build_play_button(comparison->best));
}

static AdwComboRow *
build_length_row(guint length)
{
    g_autoptr(GtkStringList) choices =
        gtk_string_list_new((const char *[]){"2", "3", "4", "5", "6", _("Combined"), NULL});
    AdwComboRow *row =
        g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Pattern length"), "model", choices, NULL);

    for (guint i = 0; i < RPS_ORACLE_PREDICTOR; i++) {
        if (rps_predictor_get(i).pattern_length == length)
            adw_combo_row_set_selected(row, i);
    }
    return row;
}

static void
free_page(Page *page)
{
    rps_job_cancel(&page->job);
    g_clear_pointer(&page->saved, rps_memory_free);
    g_free(page);
}

GtkWidget *
rps_lab_page_new(const RpsSubject *subject)
{
    GtkBox *sections = rps_sections_new();
    GtkBox *echo = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    GtkWidget *widget = rps_sections_wrap(sections);
    Page *page = g_new(Page, 1);

    *page = (Page){subject, .length = build_length_row(subject->pattern_length)};
    gtk_box_append(sections, rps_rules_switch_new());
    page->comparison = rps_sections_add_slot(sections);
    gtk_box_append(sections, GTK_WIDGET(echo));
    page->echo = rps_slot_fill(rps_sections_add_slot(echo), _("Echo’s Table"), NULL);
    page->table = rps_sections_add_slot(echo);
    page->absence = rps_sheet_add_row(page->echo, NULL, NULL);
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(page->absence), FALSE);
    adw_preferences_group_add(page->echo, GTK_WIDGET(page->length));

    g_signal_connect_swapped(page->length, "notify::selected-item", G_CALLBACK(show_table), page);
    g_object_set_data(G_OBJECT(widget), "page", page);
    g_signal_connect_swapped(widget, "destroy", G_CALLBACK(free_page), page);
    return widget;
}
