#include "app/board/footer.h"

#include "app/board/hand.h"
#include "app/widgets/parts.h"

#include <glib/gi18n.h>

#define HASH_DIGITS_SHOWN 8

struct _RpsFooter {
    GtkBox parent;
    GtkWidget *end_button;
    GtkWidget *stop_button;
    GtkWidget *tells_button;
    GtkWidget *hint_button;
    GtkWidget *seal;
    RpsHand *envelope;
    GtkLabel *hash;
};

G_DEFINE_FINAL_TYPE(RpsFooter, rps_footer, GTK_TYPE_BOX)

static void
rps_footer_class_init(RpsFooterClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_HAND);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/footer.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, end_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, stop_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, tells_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, hint_button);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, seal);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, envelope);
    gtk_widget_class_bind_template_child(widget_class, RpsFooter, hash);
}

static void
rps_footer_init(RpsFooter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rps_hand_set_icon(self->envelope, "rps-sealed");
    rps_hand_set_mirrored(self->envelope, TRUE);
}

static void
show_seal(RpsFooter *self, const RpsMatch *match)
{
    const char *hash = rps_match_get_sealed_hash(match);
    const char *computer = rps_transcript_get_name(rps_match_get_transcript(match), RPS_COMPUTER);
    g_autofree char *digits = hash ? g_strndup(hash, HASH_DIGITS_SHOWN) : g_strdup("…");
    /* Translators: followed by the first digits of a hash. */
    g_autofree char *sentence = hash ? g_strdup_printf(_("Next throw sealed: %s"), digits)
                                     : g_strdup_printf(_("Waiting for %s to choose"), computer);

    gtk_label_set_label(self->hash, digits);
    gtk_widget_set_tooltip_text(self->seal, sentence);
    rps_set_accessible_name(self->seal, sentence);
    rps_set_css_class(self->seal, "open", hash == NULL);
    gtk_widget_set_visible(self->seal, !rps_match_is_over(match));
}

void
rps_footer_show(RpsFooter *self, const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    gboolean over = rps_match_is_over(match);
    gboolean has_person = rps_setup_has_person(setup);

    gtk_widget_set_visible(self->end_button, !over && has_person);
    gtk_widget_set_visible(self->stop_button, !over && !has_person);
    gtk_widget_set_visible(self->tells_button, over && has_person);
    gtk_widget_set_visible(self->hint_button,
                           has_person &&
                               rps_ladder_find(setup->seats[RPS_COMPUTER].opponent, NULL));
    show_seal(self, match);
}

void
rps_footer_animate(RpsFooter *self)
{
    rps_hand_animate(self->envelope);
}
