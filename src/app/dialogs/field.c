#include "app/dialogs/field.h"

#include "app/dialogs/message.h"
#include "app/widgets/parts.h"
#include "app/widgets/scroller.h"

void
rps_field_validate(RpsField *field)
{
    g_autoptr(GError) error = NULL;

    field->check(rps_field_get_text(field), field->data, &error);
    gtk_label_set_label(GTK_LABEL(field->complaint), error ? error->message : "");
    gtk_widget_set_visible(field->complaint, error != NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(field->entry),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, error ? error->message : "",
                                   -1);
    rps_set_css_class(field->entry, "error", error != NULL);
    rps_message_set_form_valid(field->entry, error == NULL);
}

/* In a short window, the field may have the focus while it is out of sight. */
static void
on_changed(RpsField *field)
{
    rps_field_validate(field);
    rps_scroller_reveal(gtk_widget_get_visible(field->complaint) ? field->complaint : field->entry);
}

static void
on_map(RpsField *field)
{
    rps_field_validate(field);
    gtk_widget_grab_focus(field->entry);
}

void
rps_field_init(RpsField *field, const char *label, const char *text, RpsFieldCheck check,
               gpointer data)
{
    *field = (RpsField){
        g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL),
        rps_centred_label_new(NULL, "error"),
        check,
        data,
    };
    rps_set_accessible_name(field->entry, label);
    g_signal_connect_swapped(field->entry, "changed", G_CALLBACK(on_changed), field);
    g_signal_connect_swapped(field->entry, "map", G_CALLBACK(on_map), field);
}

const char *
rps_field_get_text(const RpsField *field)
{
    return gtk_editable_get_text(GTK_EDITABLE(field->entry));
}
