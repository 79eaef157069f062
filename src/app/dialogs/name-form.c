#include "app/dialogs/name-form.h"

#include "app/dialogs/field.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "core/game/name.h"

#include <glib/gi18n.h>

static void
check_name(const char *text, G_GNUC_UNUSED gpointer data, GError **error)
{
    g_free(rps_name_parse(text, error));
}

static void
pick_player(const RpsField *field, GObject *row)
{
    gtk_editable_set_text(GTK_EDITABLE(field->entry), g_object_get_data(row, "name"));
    gtk_widget_activate_default(field->entry);
}

static GtkWidget *
build_row(const char *name)
{
    g_autofree char *shown = rps_name_to_shown(name);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

    gtk_box_append(GTK_BOX(line), rps_portrait_new(NULL, 24));
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", shown, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
    rps_set_accessible_name(row, shown);
    g_object_set_data_full(G_OBJECT(row), "name", g_strdup(name), g_free);
    return row;
}

static GtkWidget *
build_list(RpsField *field, GStrv names)
{
    GtkWidget *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                     (const char *[]){"boxed-list", "players", NULL}, NULL);

    for (; *names; names++)
        gtk_list_box_append(GTK_LIST_BOX(list), build_row(*names));
    rps_set_accessible_name(list, _("Known players"));
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(pick_player), field);
    return list;
}

GtkWidget *
rps_name_form_new(const char *name, GStrv known_names)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    RpsField *field = g_new(RpsField, 1);

    rps_field_init(field, _("Your name"), name, check_name, NULL);
    gtk_entry_set_placeholder_text(GTK_ENTRY(field->entry), _("Player"));
    g_object_set_data_full(G_OBJECT(form), "field", field, g_free);
    gtk_box_append(GTK_BOX(form), field->entry);
    gtk_box_append(GTK_BOX(form), field->complaint);
    if (known_names[0])
        gtk_box_append(GTK_BOX(form), build_list(field, known_names));
    return form;
}

const char *
rps_name_form_get_text(GtkWidget *form)
{
    return rps_field_get_text(g_object_get_data(G_OBJECT(form), "field"));
}
