#include "app/widgets/throw-strip.h"

#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

/* A whole game of Rounds fits. Longer games slide along, so drawing them costs no more. */
#define N_SLOTS RPS_MAX_ROUNDS

typedef struct {
    GtkWidget *box;
    GtkWidget *player;
    GtkWidget *outcome;
    GtkWidget *computer;
} Slot;

struct _RpsThrowStrip {
    GtkBox parent;
    Slot legend; /* the portraits that say whose row is whose */
    Slot slots[N_SLOTS];
};

G_DEFINE_FINAL_TYPE(RpsThrowStrip, rps_throw_strip, GTK_TYPE_BOX)

static void
rps_throw_strip_class_init(G_GNUC_UNUSED RpsThrowStripClass *class)
{
}

static Slot
add_slot(RpsThrowStrip *self, GtkAccessibleRole role, const char *css_class)
{
    Slot slot = {
        .box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                            "accessible-role", role, NULL),
        .player = rps_styled_decoration_new(NULL, "thrown"),
        .outcome = rps_styled_decoration_new(NULL, "outcome"),
        .computer = rps_styled_decoration_new(NULL, "thrown"),
    };

    gtk_box_append(GTK_BOX(slot.box), slot.player);
    gtk_box_append(GTK_BOX(slot.box), slot.outcome);
    gtk_box_append(GTK_BOX(slot.box), slot.computer);
    gtk_widget_add_css_class(slot.box, css_class);
    gtk_box_append(GTK_BOX(self), slot.box);
    return slot;
}

static void
rps_throw_strip_init(RpsThrowStrip *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "history");
    self->legend = add_slot(self, GTK_ACCESSIBLE_ROLE_PRESENTATION, "legend");
    for (guint i = 0; i < N_SLOTS; i++)
        self->slots[i] = add_slot(self, GTK_ACCESSIBLE_ROLE_IMG, "round");
}

void
rps_throw_strip_fit(RpsThrowStrip *self, RpsFit fit)
{
    gtk_widget_set_visible(self->legend.box, !fit.is_narrow);
}

static void
show_round(const Slot *slot, const RpsTranscript *game, guint index)
{
    RpsRounds rounds = rps_transcript_get_rounds(game);
    const RpsRound *round = index < rounds.length ? &rounds.at[index] : NULL;
    g_autofree char *title = g_strdup_printf(_("Round %u"), index + 1);
    g_autofree char *story = round ? rps_text_round(game, *round) : NULL;
    g_autofree char *description = g_strjoin("\n", title, story, NULL);

    rps_image_set_icon(GTK_IMAGE(slot->player), round ? rps_throw_get_icon(round->player) : NULL);
    rps_image_set_icon(GTK_IMAGE(slot->computer),
                       round ? rps_throw_get_icon(round->computer) : NULL);
    rps_show_outcome(slot->outcome, round);
    gtk_widget_set_tooltip_text(slot->box, description);
    rps_set_accessible_name(slot->box, description);
}

void
rps_throw_strip_show(RpsThrowStrip *self, const RpsMatch *match)
{
    const RpsSeatSpec *seats = rps_match_get_setup(match)->seats;
    const RpsTranscript *game = rps_match_get_transcript(match);
    guint played = rps_transcript_get_rounds(game).length;
    guint first = played - MIN(played, N_SLOTS);
    guint limit = rps_transcript_get_round_limit(game);

    rps_image_set_icon(GTK_IMAGE(self->legend.player), rps_portrait_get_icon(&seats[RPS_PLAYER]));
    rps_image_set_icon(GTK_IMAGE(self->legend.computer),
                       rps_portrait_get_icon(&seats[RPS_COMPUTER]));
    for (guint i = 0; i < N_SLOTS; i++) {
        gtk_widget_set_visible(self->slots[i].box, limit == 0 || i < limit);
        show_round(&self->slots[i], game, first + i);
    }
}
