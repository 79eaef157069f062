#include "app/board/footer.h"

#include "app/widgets/hand.h"
#include "app/widgets/utils.h"

#include <glib/gi18n.h>

#define HASH_DIGITS_IN_TOOLTIP 8

struct _RpsFooter {
    GtkBox parent;
    GtkButton *end_button;
    GtkWidget *hint_button;
    GtkWidget *verify_button;
    RpsHand *envelope;
    GtkLabel *verify_label;
};

G_DEFINE_FINAL_TYPE(RpsFooter, rps_footer, GTK_TYPE_BOX)

static void
rps_footer_class_init(RpsFooterClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_HAND);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/footer.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, end_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, hint_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, verify_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, envelope);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, verify_label);
}

static void
rps_footer_init(RpsFooter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rps_set_accessible_name(self->verify_button, gtk_label_get_text(self->verify_label));
}

static void
show_seal(RpsFooter *self, const RpsMatch *match)
{
    const char *hash = rps_match_get_sealed_hash(match);
    const char *computer = rps_transcript_get_name(rps_match_get_transcript(match), RPS_COMPUTER);
    g_autofree char *digits = hash ? g_strndup(hash, HASH_DIGITS_IN_TOOLTIP) : NULL;
    /* Translators: followed by the first digits of a hash. */
    g_autofree char *sentence = hash ? g_strdup_printf(_("Next throw sealed: %s"), digits)
                                     : g_strdup_printf(_("Waiting for %s to choose"), computer);
    GtkWidget *envelope = GTK_WIDGET(self->envelope);

    gtk_widget_set_tooltip_text(envelope, sentence);
    rps_set_accessible_name(envelope, sentence);
    rps_set_css_class(envelope, "unsealed", hash == NULL);
    gtk_widget_set_visible(envelope, !rps_match_is_over(match));
}

void
rps_footer_show(RpsFooter *self, const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    gboolean has_person = rps_setup_has_person(setup);

    gtk_button_set_label(self->end_button, has_person ? _("_End Game") : _("_Stop Watching"));
    gtk_widget_set_visible(GTK_WIDGET(self->end_button), !rps_match_is_over(match));
    gtk_widget_set_visible(self->hint_button, rps_setup_has_hint(setup));
    show_seal(self, match);
}

void
rps_footer_animate(RpsFooter *self)
{
    rps_hand_animate(self->envelope);
}
