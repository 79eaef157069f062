#include "app/dialogs/information.h"

#include "app/widgets/parts.h"
#include "app/widgets/rules-diagram.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

/* The rest of the dialog needs about this much of the window's height. */
#define OTHER_HEIGHT 220

/* It scrolls, so that large text cannot push the dialog's button off the screen. */
static GtkWidget *
build_rules(const RpsRules *rules, int max_height)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    g_autofree char *sentences = rps_text_all_rules(rules);

    gtk_box_append(box, rps_rules_diagram_new(rules));
    gtk_box_append(box, rps_centred_label_new(rps_text_keys(rules), NULL));
    gtk_box_append(box, rps_centred_label_new(sentences, "caption"));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "css-classes", (const char *[]){"rules", NULL},
                        "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                        "max-content-height", max_height, NULL);
}

GtkWidget *
rps_information_new(GtkWindow *parent, const RpsRules *rules, GSettings *settings)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    int room = gtk_widget_get_height(GTK_WIDGET(parent)) - OTHER_HEIGHT;
    GtkWidget *hide = gtk_check_button_new_with_mnemonic(_("_Don't show this again"));

    gtk_widget_set_halign(hide, GTK_ALIGN_CENTER);
    g_settings_bind(settings, "show-information", hide, "active", G_SETTINGS_BIND_INVERT_BOOLEAN);

    gtk_box_append(box, build_rules(rules, MAX(room, OTHER_HEIGHT)));
    gtk_box_append(box, hide);
    return GTK_WIDGET(box);
}
