#include "app/records/study.h"

#include "app/records/analysis-bar.h"
#include "app/records/export.h"
#include "app/records/games-page.h"
#include "app/records/lab-page.h"
#include "app/records/progress-page.h"
#include "app/records/review-page.h"

#include <glib/gi18n.h>

typedef struct {
    RpsSubject *subject;
    GSettings *settings;
    const RpsRules *rules; /* that Progress and the Pattern Lab are about */
    RpsRecords *records;
    RpsInsight *insights[RPS_N_RULES];
    RpsJob *counting;
    RpsJob *analysis;

    GtkWindow *window;
    AdwToastOverlay *toasts;
    GtkBox *content; /* shows the overview or the review */
    GtkWidget *overview;
    AdwViewStack *pages;
    GtkWidget *progress;
    GtkWidget *games;
    GtkWidget *lab;
    GtkWidget *analysis_bar;
    GtkWidget *review;      /* NULL unless a game is open */
    GtkWidget *opened_from; /* had the focus before that; weak */
    gboolean began_with_review;
} Study;

static void
show_insight(const Study *study, const char *absence)
{
    const RpsInsight *insight = study->insights[rps_rules_get_index(study->rules)];

    rps_progress_page_show_insight(study->progress, insight, absence);
    rps_lab_page_show_insight(study->lab, insight, absence);
}

static gpointer
load_insight(const RpsBrief *brief, RpsProgressMonitor *monitor, GError **error)
{
    return rps_insight_load(brief->name, brief->rules, RPS_COMPARISON_USUAL_SEED, monitor, error);
}

static void
take_insight(gpointer owner, gpointer insight, const GError *error)
{
    Study *study = owner;

    study->insights[rps_rules_get_index(study->rules)] = insight;
    show_insight(study, error ? error->message : NULL);
}

/* It waits for the records to be counted, so that a second core is left to the window. */
static void
analyse(Study *study)
{
    static const RpsJobKind kind = {load_insight, take_insight, g_free};
    const RpsSubject *subject = study->subject;

    rps_job_cancel(&study->analysis);
    if (subject->may_recall && !study->counting &&
        !study->insights[rps_rules_get_index(study->rules)])
        rps_job_start(&study->analysis, &kind, (RpsBrief){subject->typed_name, study->rules},
                      study);
    rps_analysis_bar_follow(study->analysis_bar);
    show_insight(study,
                 subject->may_recall ? _("Analyzing your throws…") : rps_subject_explain_never());
}

static gpointer
load_records(const RpsBrief *brief, RpsProgressMonitor *monitor, GError **error)
{
    return rps_records_load(brief->name, monitor, error);
}

static void
take_records(gpointer owner, gpointer records, const GError *error)
{
    Study *study = owner;

    study->records = records;
    analyse(study);
    if (error) {
        rps_progress_page_show_failure(study->progress, error);
        return;
    }
    rps_progress_page_show_records(study->progress, records, study->rules);
    rps_games_page_offer_opponents(study->games, records);
}

static void
cancel_analysis(Study *study)
{
    rps_job_cancel(&study->analysis);
    rps_analysis_bar_offer_restart(study->analysis_bar);
    show_insight(study, _("The analysis was canceled. Choose Start Again to see this."));
}

static void
show_rules(Study *study, const RpsRules *rules)
{
    study->rules = rules;
    if (study->records)
        rps_progress_page_show_records(study->progress, study->records, rules);
    rps_lab_page_set_rules(study->lab, rules);
    analyse(study);
}

static void
on_rules_chosen(Study *study, GVariant *id, GSimpleAction *action)
{
    const RpsRules *rules = rps_rules_find(g_variant_get_string(id, NULL));

    if (!rules || rules == study->rules)
        return;
    g_simple_action_set_state(action, id);
    show_rules(study, rules);
}

static void
open_review(Study *study, GtkWidget *review)
{
    g_set_weak_pointer(&study->opened_from, gtk_window_get_focus(study->window));
    study->review = review;
    gtk_box_append(study->content, review);
    if (gtk_widget_get_mapped(review))
        rps_review_page_focus(review);
    else
        g_signal_connect_object(study->window, "map", G_CALLBACK(rps_review_page_focus), review,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_widget_hide(study->overview);
}

static void
review_game(Study *study, GVariant *id)
{
    if (!study->review)
        open_review(study, rps_review_page_new_stored(study->subject, g_variant_get_int64(id)));
}

static void
close_review(Study *study)
{
    if (!study->review)
        return;
    study->began_with_review = FALSE;
    gtk_widget_show(study->overview);
    if (!study->opened_from || !gtk_widget_grab_focus(study->opened_from))
        gtk_widget_child_focus(study->overview, GTK_DIR_TAB_FORWARD);
    gtk_box_remove(study->content, g_steal_pointer(&study->review));
}

/* Goes back to where the player came from. */
static void
leave(Study *study)
{
    if (study->review && !study->began_with_review)
        close_review(study);
    else
        gtk_window_close(study->window);
}

static void
list_games_against(Study *study, GVariant *opponent)
{
    adw_view_stack_set_visible_child(study->pages, study->games);
    rps_games_page_filter(study->games, g_variant_get_string(opponent, NULL));
}

static void
export_games(Study *study)
{
    rps_export_games(study->toasts, study->subject->typed_name);
}

/* A sheet's widgets cannot reach the main window's actions by name. */
static GtkWidget *
get_main_window(const Study *study)
{
    return GTK_WIDGET(gtk_window_get_transient_for(study->window));
}

static void
forget(Study *study)
{
    gtk_widget_activate_action(get_main_window(study), "win.forget", NULL);
}

static void
play_against(Study *study, GVariant *seat)
{
    GtkWidget *window = get_main_window(study);

    g_settings_set_string(study->settings, "rules", study->rules->id);
    gtk_widget_activate_action_variant(window, "win.play-against", seat);
}

static void
add_actions(Study *study, const RpsRules *rules)
{
    static const struct {
        const char *name;
        const char *parameter;
        GCallback run;
        const char *keys;
    } actions[] = {
        {"analyse", NULL, G_CALLBACK(analyse)},
        {"cancel", NULL, G_CALLBACK(cancel_analysis)},
        {"review", "x", G_CALLBACK(review_game)},
        {"back", NULL, G_CALLBACK(close_review), "<Alt>Left"},
        {"leave", NULL, G_CALLBACK(leave), "Escape"},
        {"games", "s", G_CALLBACK(list_games_against)},
        {"export", NULL, G_CALLBACK(export_games)},
        {"forget", NULL, G_CALLBACK(forget)},
        {"play-against", "s", G_CALLBACK(play_against)},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) choice = g_simple_action_new_stateful("rules", G_VARIANT_TYPE_STRING,
                                                                   g_variant_new_string(rules->id));
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    g_signal_connect_swapped(choice, "change-state", G_CALLBACK(on_rules_chosen), study);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(choice));
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(actions[i].name, (const GVariantType *)actions[i].parameter);
        g_autofree char *name = g_strconcat("study.", actions[i].name, NULL);

        g_signal_connect_swapped(action, "activate", actions[i].run, study);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
        if (actions[i].keys)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(shortcuts),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(actions[i].keys),
                                 gtk_named_action_new(name)));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(study->window), "study", G_ACTION_GROUP(group));
    gtk_widget_add_controller(GTK_WIDGET(study->window), shortcuts);
}

static GtkWidget *
add_page(const Study *study, GtkWidget *page, const char *title, const char *icon)
{
    g_object_set(adw_view_stack_add(study->pages, page), "title", title, "icon-name", icon,
                 "use-underline", TRUE, NULL);
    return page;
}

static void
build_overview(Study *study)
{
    GtkWidget *switcher = adw_view_switcher_new();

    study->pages = g_object_new(ADW_TYPE_VIEW_STACK, "vexpand", TRUE, NULL);
    study->progress = add_page(study, rps_progress_page_new(study->subject), _("_Progress"),
                               "rps-progress-symbolic");
    study->games =
        add_page(study, rps_games_page_new(study->subject), _("_Games"), "view-list-symbolic");
    study->lab =
        add_page(study, rps_lab_page_new(study->subject), _("Pattern _Lab"), "rps-lab-symbolic");
    study->analysis_bar = rps_analysis_bar_new(&study->analysis);
    adw_view_switcher_set_stack(ADW_VIEW_SWITCHER(switcher), study->pages);

    study->overview = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(study->overview),
                   g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", switcher, NULL));
    gtk_box_append(GTK_BOX(study->overview), GTK_WIDGET(study->pages));
    gtk_box_append(GTK_BOX(study->overview), study->analysis_bar);
    gtk_box_append(study->content, study->overview);
}

static void
free_study(Study *study)
{
    rps_job_cancel(&study->counting);
    rps_job_cancel(&study->analysis);
    g_clear_weak_pointer(&study->opened_from);
    g_clear_pointer(&study->records, rps_records_free);
    for (guint i = 0; i < RPS_N_RULES; i++)
        g_free(study->insights[i]);
    rps_subject_free(study->subject);
    g_object_unref(study->settings);
    g_free(study);
}

GtkWindow *
rps_study_new(const RpsSitting *sitting, GSettings *settings, RpsStudyStart start)
{
    static const RpsJobKind count = {load_records, take_records, (GDestroyNotify)rps_records_free};
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    /* A watched game says nothing of the rules that the player goes by. */
    const RpsRules *rules = rps_setup_has_person(setup)
                                ? setup->rules
                                : &rps_all_rules[g_settings_get_enum(settings, "rules")];
    Study *study = g_new(Study, 1);

    *study = (Study){rps_subject_new(sitting, settings), g_object_ref(settings),
                     .content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)),
                     .began_with_review = start == RPS_STUDY_GAME_ON_TABLE};
    study->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", study->content, NULL);
    study->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Records"), "content", study->toasts,
                                 "default-width", 580, "default-height", 720, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(study->window), "study");
    g_signal_connect_swapped(study->window, "destroy", G_CALLBACK(free_study), study);

    add_actions(study, rules);
    build_overview(study);
    rps_job_start(&study->counting, &count, (RpsBrief){study->subject->typed_name}, study);
    show_rules(study, rules);
    if (study->began_with_review)
        open_review(study, rps_review_page_new_on_table(study->subject, match));
    return study->window;
}
