#include "app/dialogs/sheet.h"

#include "app/widgets/parts.h"

static char *
escape(const char *text)
{
    return g_markup_escape_text(text ? text : "", -1);
}

GtkWindow *
rps_sheet_new(const char *title)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    GtkWindow *sheet = g_object_new(ADW_TYPE_WINDOW, "title", title, "content", box,
                                    "default-width", 480, "default-height", 620, NULL);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), page);
    g_object_set_data(G_OBJECT(sheet), "page", page);

    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcuts),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(sheet), shortcuts);
    return sheet;
}

AdwPreferencesGroup *
rps_sheet_add_group(GtkWindow *sheet, const char *title, const char *description)
{
    g_autofree char *title_markup = escape(title);
    g_autofree char *description_markup = escape(description);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title_markup,
                                              "description", description_markup, NULL);

    adw_preferences_page_add(g_object_get_data(G_OBJECT(sheet), "page"), group);
    return group;
}

AdwActionRow *
rps_sheet_add_row(AdwPreferencesGroup *group, const char *title, const char *subtitle)
{
    g_autofree char *title_markup = escape(title);
    g_autofree char *subtitle_markup = escape(subtitle);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup, NULL);

    adw_preferences_group_add(group, row);
    return ADW_ACTION_ROW(row);
}

void
rps_sheet_add_figure(AdwPreferencesGroup *group, const char *title, const char *figure)
{
    AdwActionRow *row = rps_sheet_add_row(group, title, NULL);
    GtkWidget *label = rps_centred_label_new(figure, "figure");

    g_object_set(label, "justify", GTK_JUSTIFY_RIGHT, "xalign", 1.0, NULL);
    adw_action_row_add_suffix(row, label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figure,
                                   -1);
}
