#include "app/records/records-dialog.h"

#include "app/records/games-page.h"
#include "app/records/lab-page.h"
#include "app/records/progress-page.h"
#include "app/records/review-page.h"

struct _RpsRecordsDialog {
    RpsDialog parent;
    RpsPlayerSnapshot *player;
    const RpsRules *rules;
    GtkWidget *focus_before_review; /* weak */

    RpsLoader *records;
    AdwToastOverlay *toasts;
    GtkStack *stack;
    GtkWidget *overview;
    AdwBin *review;
    AdwViewStack *pages;
    RpsProgressPage *progress;
    RpsGamesPage *games;
};

G_DEFINE_FINAL_TYPE(RpsRecordsDialog, rps_records_dialog, RPS_TYPE_DIALOG)

enum {
    PROP_PLAYER = 1,
    PROP_RULES
};

static void
show_records(RpsRecordsDialog *self)
{
    const RpsRecords *records = rps_loader_get_result(self->records);

    rps_progress_page_show_records(self->progress, self->records);
    if (records)
        rps_games_page_offer_opponents(self->games, records);
}

static void
show_review(RpsRecordsDialog *self, GtkWidget *page)
{
    adw_bin_set_child(self->review, page);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->review));
}

static void
open_review(GtkWidget *dialog, G_GNUC_UNUSED const char *action, GVariant *game)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(dialog);

    g_set_weak_pointer(&self->focus_before_review, gtk_root_get_focus(gtk_widget_get_root(dialog)));
    show_review(self, rps_review_page_new_stored(self->player, g_variant_get_int64(game)));
    gtk_widget_action_set_enabled(dialog, "records.escape", TRUE);
}

static void
close_review(GtkWidget *dialog, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *target)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(dialog);

    if (!adw_bin_get_child(self->review))
        return;
    gtk_stack_set_visible_child(self->stack, self->overview);
    if (!self->focus_before_review || !gtk_widget_grab_focus(self->focus_before_review))
        gtk_widget_child_focus(self->overview, GTK_DIR_TAB_FORWARD);
    adw_bin_set_child(self->review, NULL);
    gtk_widget_action_set_enabled(dialog, "records.escape", FALSE);
}

static void
list_games(GtkWidget *dialog, G_GNUC_UNUSED const char *action, GVariant *target)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(dialog);
    const RpsRecords *records = rps_loader_get_result(self->records);
    guint index = g_variant_get_uint32(target);

    if (!records || index >= records->rivalries->len)
        return;
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->games));
    rps_games_page_filter(self->games, &g_array_index(records->rivalries, RpsRivalry, index));
}

static void
export_games(GtkWidget *dialog, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *target)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(dialog);

    rps_export_games(self->toasts, self->player->typed_name);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(object);

    if (id == PROP_PLAYER)
        g_value_set_boxed(value, self->player);
    else
        g_value_set_string(value, self->rules->id);
}

static void
set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value, GParamSpec *spec)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(object);
    const RpsRules *rules = rps_rules_find(g_value_get_string(value));

    if (!rules || rules == self->rules)
        return;
    self->rules = rules;
    g_object_notify_by_pspec(object, spec);
}

static void
finalize(GObject *object)
{
    RpsRecordsDialog *self = RPS_RECORDS_DIALOG(object);

    g_clear_weak_pointer(&self->focus_before_review);
    rps_player_snapshot_unref(self->player);
    G_OBJECT_CLASS(rps_records_dialog_parent_class)->finalize(object);
}

static void
rps_records_dialog_class_init(RpsRecordsDialogClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_PLAYER,
        g_param_spec_boxed("player", NULL, NULL, RPS_TYPE_PLAYER_SNAPSHOT, G_PARAM_READABLE));
    g_object_class_install_property(
        object_class, PROP_RULES,
        g_param_spec_string("rules", NULL, NULL, NULL,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));

    gtk_widget_class_install_property_action(widget_class, "records.rules", "rules");
    gtk_widget_class_install_action(widget_class, "records.review", "x", open_review);
    gtk_widget_class_install_action(widget_class, "records.back", NULL, close_review);
    /* Escape goes back to where the player came from. While this is off, it closes the dialog. */
    gtk_widget_class_install_action(widget_class, "records.escape", NULL, close_review);
    gtk_widget_class_install_action(widget_class, "records.games", "u", list_games);
    gtk_widget_class_install_action(widget_class, "records.export", NULL, export_games);

    g_type_ensure(RPS_TYPE_GAMES_PAGE);
    g_type_ensure(RPS_TYPE_LAB_PAGE);
    g_type_ensure(RPS_TYPE_LOADER);
    g_type_ensure(RPS_TYPE_PROGRESS_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/records-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, records);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, toasts);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, overview);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, review);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordsDialog, games);
    gtk_widget_class_bind_template_callback(widget_class, show_records);
}

static void
rps_records_dialog_init(RpsRecordsDialog *self)
{
    self->rules = RPS_CLASSIC;
    gtk_widget_init_template(GTK_WIDGET(self));
    rps_dialog_set_size(GTK_WIDGET(self), 580, 720);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "records.escape", FALSE);
}

GtkWidget *
rps_records_dialog_new(const RpsSitting *sitting, GSettings *settings, RpsRecordsStart start)
{
    RpsRecordsDialog *self = g_object_new(RPS_TYPE_RECORDS_DIALOG, NULL);
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    g_autofree char *preferred = g_settings_get_string(settings, "rules");

    self->player = rps_player_snapshot_new(sitting, settings);
    g_object_notify(G_OBJECT(self), "player");
    /* A watched game says nothing of the rules that the player goes by. */
    g_object_set(self, "rules", rps_setup_has_person(setup) ? setup->terms.rules->id : preferred,
                 NULL);
    rps_loader_start(self->records, &rps_records_query, (RpsRecordsArguments){self->player});
    if (start == RPS_RECORDS_TELLS)
        rps_progress_page_go_to_tells(self->progress);
    else if (start == RPS_RECORDS_REVIEW)
        show_review(self, rps_review_page_new_for_match(self->player, match));
    return GTK_WIDGET(self);
}
