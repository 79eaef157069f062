#include "app/widgets/round-column.h"

#include "app/widgets/hand.h"
#include "app/widgets/utils.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsRoundColumn {
    GtkBox parent;
    guint number;

    GtkLabel *heading;
    RpsHand *player;
    GtkImage *outcome;
    RpsHand *computer;
};

G_DEFINE_FINAL_TYPE(RpsRoundColumn, rps_round_column, GTK_TYPE_BOX)

static void
rps_round_column_class_init(RpsRoundColumnClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_HAND);
    gtk_widget_class_set_css_name(widget_class, "round");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/widgets/round-column.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsRoundColumn, heading);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundColumn, player);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundColumn, outcome);
    gtk_widget_class_bind_template_child(widget_class, RpsRoundColumn, computer);
}

static void
rps_round_column_init(RpsRoundColumn *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
rps_round_column_show(RpsRoundColumn *self, const RpsTranscript *game, guint number,
                      const char *note)
{
    RpsRounds rounds = rps_transcript_get_rounds(game);
    const RpsRound *round = number <= rounds.length ? &rounds.at[number - 1] : NULL;
    g_autofree char *heading = g_strdup_printf("%u", number);
    g_autofree char *title = g_strdup_printf(_("Round %u"), number);
    g_autofree char *story = round ? rps_text_round(game, *round) : NULL;
    g_autofree char *facts = g_strjoin("\n", title, story, NULL);
    g_autofree char *description = g_strjoin("\n", facts, note, NULL);

    self->number = number;
    gtk_label_set_label(self->heading, heading);
    rps_hand_set_icon(self->player, round ? rps_throw_get_icon(round->player) : NULL);
    rps_hand_set_icon(self->computer, round ? rps_throw_get_icon(round->computer) : NULL);
    rps_image_show_outcome(self->outcome, round);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), description);
    rps_set_accessible_name(GTK_WIDGET(self), description);
}

void
rps_round_column_set_numbered(RpsRoundColumn *self, gboolean numbered)
{
    gtk_widget_set_visible(GTK_WIDGET(self->heading), numbered);
}

guint
rps_round_column_get_number(RpsRoundColumn *self)
{
    return self->number;
}
