#include "app/records/pattern-row.h"

#include "app/widgets/hand.h"
#include "app/widgets/utils.h"
#include "text/study-text.h"

struct _RpsPatternRow {
    GtkBox parent;
    GtkBox *context;
    GtkBox *counts;
};

G_DEFINE_FINAL_TYPE(RpsPatternRow, rps_pattern_row, GTK_TYPE_BOX)

static void
rps_pattern_row_class_init(RpsPatternRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/records/pattern-row.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsPatternRow, context);
    gtk_widget_class_bind_template_child(widget_class, RpsPatternRow, counts);
}

static void
rps_pattern_row_init(RpsPatternRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void
add_count(RpsPatternRow *self, guint64 count, gboolean is_expected)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, count);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    rps_set_css_class(label, "winner", is_expected);
    rps_set_css_class(label, "dim-label", count == 0);
    gtk_box_append(self->counts, label);
}

GtkWidget *
rps_pattern_row_new(const RpsEchoRow *row, const RpsRules *rules, GtkSizeGroup *first_column)
{
    g_autofree char *text = rps_text_echo_row(row, rules);
    RpsPatternRow *self = g_object_new(RPS_TYPE_PATTERN_ROW, "tooltip-text", text, NULL);

    for (guint i = 0; i < rps_pattern_get_length(row->context); i++)
        gtk_box_append(self->context,
                       g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                    rps_throw_get_icon(rps_pattern_get(row->context, i)),
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw)
        add_count(self, row->next.counts[throw], rps_echo_row_expects(row, throw));
    add_count(self, row->next.total, FALSE);
    gtk_size_group_add_widget(first_column, GTK_WIDGET(self->context));
    rps_set_css_class(GTK_WIDGET(self), "current", row->is_current);
    rps_set_accessible_name(GTK_WIDGET(self), text);
    return GTK_WIDGET(self);
}
