#include "app/records/record-row.h"

#include "app/widgets/portrait.h"
#include "app/widgets/star-row.h"
#include "core/storage/database.h"

struct _RpsRecordRow {
    AdwActionRow parent;
    GtkLabel *mark;
    GtkWidget *opponent;
    RpsPortrait *portrait;
    RpsStarRow *stars;
    GtkWidget *repair;
};

G_DEFINE_FINAL_TYPE(RpsRecordRow, rps_record_row, ADW_TYPE_ACTION_ROW)

static void
rps_record_row_class_init(RpsRecordRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_PORTRAIT);
    g_type_ensure(RPS_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/record-row.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsRecordRow, mark);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordRow, opponent);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordRow, portrait);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordRow, stars);
    gtk_widget_class_bind_template_child(widget_class, RpsRecordRow, repair);
}

static void
rps_record_row_init(RpsRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

RpsRecordRow *
rps_record_row_append(GtkListBox *list, const char *title, const char *subtitle)
{
    RpsRecordRow *self = g_object_new(RPS_TYPE_RECORD_ROW, "title", title, "subtitle",
                                      subtitle ? subtitle : "", NULL);

    gtk_list_box_append(list, GTK_WIDGET(self));
    return self;
}

void
rps_record_rows_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void
rps_record_row_set_mark(RpsRecordRow *self, const char *mark)
{
    gtk_label_set_text(self->mark, mark);
    adw_action_row_add_prefix(ADW_ACTION_ROW(self), GTK_WIDGET(self->mark));
}

void
rps_record_row_set_opponent(RpsRecordRow *self, const char *id)
{
    g_object_set(self->portrait, "opponent", id, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(self), self->opponent);
}

void
rps_record_row_set_stars(RpsRecordRow *self, guint stars)
{
    g_object_set(self->stars, "count", stars, "visible", TRUE, NULL);
}

void
rps_record_row_set_action(RpsRecordRow *self, const char *action, GVariant *target)
{
    g_object_set(self, "action-target", target, "action-name", action, "activatable", TRUE, NULL);
}

void
rps_record_row_offer_repair(RpsRecordRow *self, const GError *error)
{
    gtk_widget_set_visible(self->repair, error && rps_database_needs_repair(error));
}
