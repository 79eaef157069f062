#include "app/records/layout.h"

#include "app/widgets/parts.h"
#include "text/throw-text.h"

GtkBox *
rps_sections_new(void)
{
    GtkWidget *sections = gtk_box_new(GTK_ORIENTATION_VERTICAL, 20);

    gtk_widget_add_css_class(sections, "sections");
    return GTK_BOX(sections);
}

GtkWidget *
rps_sections_wrap(GtkBox *sections)
{
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", sections, "maximum-size", 640,
                                    "tightening-threshold", 600, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);

    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

AdwBin *
rps_sections_add_slot(GtkBox *sections)
{
    AdwBin *slot = g_object_new(ADW_TYPE_BIN, "visible", FALSE, NULL);

    gtk_box_append(sections, GTK_WIDGET(slot));
    return slot;
}

void
rps_slot_clear(AdwBin *slot)
{
    g_object_set(slot, "child", NULL, "visible", FALSE, NULL);
}

AdwPreferencesGroup *
rps_slot_fill(AdwBin *slot, const char *title, const char *description)
{
    g_autofree char *heading = g_markup_escape_text(title ? title : "", -1);
    g_autofree char *markup = g_markup_escape_text(description ? description : "", -1);
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", heading, "description", markup, NULL);

    g_object_set(slot, "child", group, "visible", TRUE, NULL);
    return group;
}

GtkWidget *
rps_paragraph_new(const char *text, const char *css_class)
{
    GtkWidget *label = rps_centred_label_new(text, css_class);

    g_object_set(label, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, NULL);
    return label;
}

GtkWidget *
rps_notice_new(const char *icon, const char *title, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(description, -1);
    GtkWidget *notice = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title,
                                     "description", markup, "vexpand", TRUE, NULL);

    gtk_widget_add_css_class(notice, "compact");
    return notice;
}

void
rps_row_link(AdwActionRow *row, const char *action, GVariant *target)
{
    adw_action_row_add_suffix(row, rps_decoration_new("go-next-symbolic", -1));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
}

GtkWidget *
rps_rules_switch_new(void)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(box, "linked");
    for (guint i = 0; i < RPS_N_RULES; i++) {
        GtkWidget *button =
            gtk_toggle_button_new_with_label(rps_text_rules_name(&rps_all_rules[i]));

        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", rps_all_rules[i].id);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "study.rules");
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

void
rps_group_add_chart(AdwPreferencesGroup *group, const char *verdict, GtkWidget *chart,
                    const char *legend)
{
    GtkWidget *card =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                     "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    /* Someone who goes by Tab and a screen reader would pass the labels by. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, verdict,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, legend, -1);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "padded");
    gtk_box_append(GTK_BOX(card), rps_paragraph_new(verdict, NULL));
    gtk_box_append(GTK_BOX(card), chart);
    gtk_box_append(GTK_BOX(card), rps_paragraph_new(legend, "detail"));
    adw_preferences_group_add(group, card);
}
