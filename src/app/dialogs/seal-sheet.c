#include "app/dialogs/seal-sheet.h"

#include "app/dialogs/sheet.h"
#include "app/widgets/parts.h"
#include "text/reason-text.h"

#include <glib/gi18n.h>

static void
copy_text(GtkButton *button, GtkLabel *label)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(button)), gtk_label_get_text(label));
    gtk_button_set_icon_name(button, "object-select-symbolic");
}

static void
add_copyable(AdwPreferencesGroup *group, const char *text, const char *button_name)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = rps_centred_label_new(text, "monospace");
    GtkWidget *button = rps_icon_button_new("edit-copy-symbolic", button_name);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    /* A hyphen at a line's end would read as part of the hash. */
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    g_object_set(label, "attributes", attributes, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0,
                 "hexpand", TRUE, NULL);
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(button, "flat");
    g_signal_connect(button, "clicked", G_CALLBACK(copy_text), label);

    gtk_widget_add_css_class(box, "padded");
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), button);
    adw_preferences_group_add(group, g_object_new(ADW_TYPE_PREFERENCES_ROW, "title", text, "child",
                                                  box, "activatable", FALSE, NULL));
}

GtkWindow *
rps_seal_sheet_new(const RpsMatch *match)
{
    GtkWindow *sheet = rps_sheet_new(_("Fair Play"));
    const char *coming = rps_match_get_sealed_hash(match);
    const RpsReveal *last = rps_match_get_reveal(match);

    rps_sheet_add_group(sheet, _("The Computer Chooses First"), rps_text_seal_explanation());
    if (coming) {
        AdwPreferencesGroup *group = rps_sheet_add_group(
            sheet, _("Coming Round"), _("The throw is already sealed under this hash."));
        add_copyable(group, coming, _("Copy the Coming Round’s Hash"));
    }
    if (last) {
        AdwPreferencesGroup *group =
            rps_sheet_add_group(sheet, _("Last Round"),
                                _("Run this command in a terminal. It prints the hash below, which "
                                  "was on show before you threw."));
        g_autofree char *command = rps_seal_build_command(&last->seal);
        add_copyable(group, command, _("Copy the Command"));
        add_copyable(group, last->seal.hash, _("Copy the Last Round’s Hash"));
    }
    return sheet;
}
