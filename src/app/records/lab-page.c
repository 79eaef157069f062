#include "app/records/lab-page.h"

#include "app/records/pattern-view.h"
#include "app/records/predictor-row.h"
#include "app/records/record-row.h"
#include "text/study-text.h"

#include <glib/gi18n.h>

struct _RpsLabPage {
    RpsRecordsPage parent;
    gboolean has_length; /* the row has been set from the preferences */

    RpsLoader *comparison;
    RpsLoader *memory;
    GtkListBox *predictors;
    GtkLabel *basis;
    GtkActionable *play;
    GtkLabel *play_label;
    AdwComboRow *length; /* its choices are in the order of the predictors */
    GtkWidget *saved_note;
    GtkWidget *combined_note;
    GtkLabel *plan;
    RpsPatternView *patterns;
};

G_DEFINE_FINAL_TYPE(RpsLabPage, rps_lab_page, RPS_TYPE_RECORDS_PAGE)

static void
offer_game(RpsLabPage *self, guint predictor)
{
    RpsSeatSpec spec = rps_predictor_get(predictor);
    g_autofree char *seat = rps_seat_spec_to_string(&spec);
    g_autofree char *name = rps_text_predictor(predictor);
    /* Translators: an opponent, such as "Echo (length 3)". */
    g_autofree char *label = g_strdup_printf(_("Play _Against %s"), name);

    gtk_label_set_label(self->play_label, label);
    gtk_actionable_set_action_target(self->play, "(ss)", seat,
                                     rps_records_page_get_arguments(self).rules->id);
    gtk_actionable_set_action_name(self->play, "win.play-under");
}

static void
show_comparison(RpsLabPage *self)
{
    const RpsComparison *comparison = rps_loader_get_result(self->comparison);

    if (!comparison)
        return;

    gboolean has_enough = comparison->finding != RPS_FINDING_TOO_FEW_ROUNDS;
    g_autofree char *finding = rps_text_finding(comparison);
    g_autofree char *cap = rps_text_cap(comparison->is_capped);
    g_autofree char *basis = rps_text_comparison_basis(comparison);

    rps_record_rows_clear(self->predictors);
    rps_record_row_append(self->predictors, finding, cap);
    for (guint i = 0; has_enough && i < RPS_N_PREDICTORS; i++)
        gtk_list_box_append(self->predictors, rps_predictor_row_new(comparison, i));
    g_object_set(self->basis, "label", basis, "visible", has_enough, NULL);
    offer_game(self, comparison->best);
}

static void
show_patterns(RpsLabPage *self)
{
    RpsMemory *memory = rps_loader_get_result(self->memory);

    if (!memory)
        return;

    RpsRecordsArguments arguments = rps_records_page_get_arguments(self);
    gboolean is_saved =
        rps_memory_is_empty(arguments.player->memories[rps_rules_get_index(arguments.rules)]);
    guint length = rps_predictor_get(adw_combo_row_get_selected(self->length)).pattern_length;

    /* Recalling the saved patterns would do the same. */
    if (is_saved)
        rps_memory_start_from_favourite(memory, length);

    RpsEchoTable *table = rps_echo_table_new(memory, arguments.rules, length);
    g_autofree char *plan = rps_text_echo_plan(table);

    gtk_widget_set_visible(self->saved_note, is_saved);
    gtk_widget_set_visible(self->combined_note, length == RPS_PATTERN_COMBINED);
    gtk_label_set_text(self->plan, plan);
    rps_pattern_view_show(self->patterns, table);
}

static void
load(RpsRecordsPage *page)
{
    RpsLabPage *self = RPS_LAB_PAGE(page);
    RpsRecordsArguments arguments = rps_records_page_get_arguments(self);

    rps_loader_start(self->comparison, &rps_comparison_query, arguments);
    rps_loader_start(self->memory, &rps_memory_query, arguments);
    for (guint i = 0; !self->has_length && i < RPS_ORACLE_PREDICTOR; i++) {
        if (rps_predictor_get(i).pattern_length == arguments.player->pattern_length)
            adw_combo_row_set_selected(self->length, i);
    }
    self->has_length = TRUE;
}

static void
rps_lab_page_class_init(RpsLabPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    RPS_RECORDS_PAGE_CLASS(class)->load = load;
    g_type_ensure(RPS_TYPE_PATTERN_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/lab-page.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, comparison);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, memory);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, predictors);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, basis);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, play);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, play_label);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, length);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, saved_note);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, combined_note);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, plan);
    gtk_widget_class_bind_template_child(widget_class, RpsLabPage, patterns);
    gtk_widget_class_bind_template_callback(widget_class, show_comparison);
    gtk_widget_class_bind_template_callback(widget_class, show_patterns);
}

static void
rps_lab_page_init(RpsLabPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
