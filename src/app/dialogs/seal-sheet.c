#include "app/dialogs/seal-sheet.h"

#include "app/board/scene.h"
#include "app/dialogs/sheet.h"
#include "app/widgets/parts.h"
#include "core/analysis/proof.h"
#include "text/reason-text.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

#define FINDING_ICON_SIZE 48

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

static void
add_finding(GtkWindow *sheet, const char *icon, const char *css_class, const char *title,
            const char *text)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    GtkWidget *image = rps_decoration_new(icon, FINDING_ICON_SIZE);
    g_autofree char *spoken = g_strjoin("\n", title, text, NULL);

    if (css_class)
        gtk_widget_add_css_class(image, css_class);
    gtk_box_append(box, image);
    gtk_box_append(box, rps_centred_label_new(title, "title-2"));
    gtk_box_append(box, rps_centred_label_new(text, NULL));
    adw_preferences_group_add(rps_sheet_add_group(sheet, NULL, NULL), GTK_WIDGET(box));
    gtk_accessible_update_property(GTK_ACCESSIBLE(sheet), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken, -1);
}

static void
add_verification(GtkWindow *sheet, const RpsMatch *match, const char *shown_hash)
{
    const RpsReveal *last = rps_get_live_reveal(match);
    const char *computer = rps_transcript_get_name(rps_match_get_transcript(match), RPS_COMPUTER);

    if (!last) {
        add_finding(sheet, "rps-sealed", NULL, _("No Seal to Open Yet"),
                    _("Once a round has been played, its seal is checked here."));
    } else if (!shown_hash) {
        add_finding(sheet, "rps-sealed", NULL, _("Not Sealed in Time"),
                    _("The last throw came after yours, so there was no seal to show first."));
    } else if (rps_proof_holds(last->seal.line, shown_hash, last->round.computer)) {
        g_autofree char *text = g_strdup_printf(
            /* Translators: the opponent's name, then a throw. */
            _("%s had sealed %s before the last round was played."), computer,
            rps_text_throw(last->round.computer));
        add_finding(sheet, "rps-win-symbolic", "success", _("Verified"), text);
    } else {
        add_finding(sheet, "rps-loss-symbolic", "error", _("The Seal Is Broken"),
                    _("The last throw is not the one that was sealed."));
    }
}

GtkWindow *
rps_seal_sheet_verify(const RpsMatch *match, const char *shown_hash)
{
    GtkWindow *sheet = rps_sheet_new(_("Fair Play"));
    const char *coming = rps_match_get_sealed_hash(match);
    const RpsReveal *last = rps_get_live_reveal(match);

    add_verification(sheet, match, shown_hash);
    rps_sheet_add_group(sheet, _("The Computer Chooses First"), rps_text_seal_explanation());
    if (last && shown_hash) {
        AdwPreferencesGroup *group =
            rps_sheet_add_group(sheet, _("Last Round"),
                                _("To check for yourself, run this command in a terminal. It "
                                  "prints the hash below, which was on show before the round."));
        g_autofree char *command = rps_seal_build_command(&last->seal);
        add_copyable(group, command, _("Copy the Command"));
        add_copyable(group, shown_hash, _("Copy the Last Round’s Hash"));
    }
    if (coming) {
        AdwPreferencesGroup *group = rps_sheet_add_group(
            sheet, _("Coming Round"), _("The throw is already sealed under this hash."));
        add_copyable(group, coming, _("Copy the Coming Round’s Hash"));
    }
    return sheet;
}
