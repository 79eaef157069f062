#include "app/board/verdict.h"

#include "app/widgets/parts.h"
#include "text/game-text.h"

#include <glib/gi18n.h>

struct _RpsVerdict {
    GtkWidget parent;
    GtkWidget *outcome;
    GtkWidget *headline;
    GtkWidget *detail;
    GtkWidget *note;
};

G_DEFINE_FINAL_TYPE(RpsVerdict, rps_verdict, GTK_TYPE_WIDGET)

static void
dispose(GObject *object)
{
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(rps_verdict_parent_class)->dispose(object);
}

static void
rps_verdict_class_init(RpsVerdictClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_css_name(widget_class, "verdict");
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
name_after_text(RpsVerdict *self)
{
    g_autofree char *name = g_strjoin(" ", gtk_label_get_text(GTK_LABEL(self->headline)),
                                      gtk_label_get_text(GTK_LABEL(self->detail)), NULL);

    rps_set_accessible_name(GTK_WIDGET(self), name);
}

static void
rps_verdict_init(RpsVerdict *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);

    self->outcome = rps_styled_decoration_new(NULL, "outcome");
    self->headline = rps_centred_label_new(NULL, "headline");
    self->detail = rps_centred_label_new(NULL, NULL);
    self->note = rps_centred_label_new(_("Your changes apply from the next game."), "note");
    gtk_box_append(GTK_BOX(line), self->outcome);
    gtk_box_append(GTK_BOX(line), self->headline);
    gtk_widget_set_parent(line, widget);
    gtk_widget_set_parent(self->detail, widget);
    gtk_widget_set_parent(self->note, widget);
    g_object_set(gtk_widget_get_layout_manager(widget), "orientation", GTK_ORIENTATION_VERTICAL,
                 NULL);
    gtk_widget_set_focusable(widget, TRUE);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(name_after_text), NULL);
}

static char *
greet(const RpsMatch *match)
{
    const RpsTranscript *game = rps_match_get_transcript(match);
    const char *player = rps_transcript_get_name(game, RPS_PLAYER);
    const char *computer = rps_transcript_get_name(game, RPS_COMPUTER);

    if (!rps_setup_has_person(rps_match_get_setup(match)))
        /* Translators: the two sides of a watched game. */
        return g_strdup_printf(_("%s against %s"), player, computer);
    if (rps_transcript_get_rounds(game).length > 0)
        return g_strdup_printf(_("Welcome back, %s!"), player);
    return rps_text_greeting(player, computer);
}

static const char *
invite(const RpsMatch *match)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsOpponent *random = rps_opponent_find("random");

    if (rps_setup_has_person(setup))
        return rps_match_get_sealed_hash(match) ? _("My throw is sealed. Choose yours.")
                                                : _("I am still choosing my throw.");
    if (setup->seats[RPS_PLAYER].opponent == random &&
        setup->seats[RPS_COMPUTER].opponent == random)
        return _("Both throws are drawn at random.");
    return _("The game plays itself.");
}

void
rps_verdict_show(RpsVerdict *self, const RpsScene *scene)
{
    const RpsMatch *match = scene->match;
    const RpsTranscript *game = rps_match_get_transcript(match);
    const RpsReveal *last =
        rps_match_is_over(match) ? rps_match_get_reveal(match) : rps_get_live_reveal(match);
    g_autofree char *headline = NULL;
    g_autofree char *detail = NULL;

    if (last) {
        headline = rps_text_round_winner(game, last->round);
        detail = rps_text_round_cause(last->round);
    } else if (rps_match_is_over(match)) {
        headline = rps_text_result_details(match);
    } else {
        headline = greet(match);
        detail = g_strdup(scene->opening ? scene->opening : invite(match));
    }
    gtk_label_set_label(GTK_LABEL(self->headline), headline);
    gtk_label_set_label(GTK_LABEL(self->detail), detail);
    /* The window announces each round in full, and a new name would cut that short. */
    if (!last)
        name_after_text(self);
    gtk_widget_set_visible(self->note, scene->changes_wait);
    /* A watcher has no side to be glad or sorry for. */
    gtk_widget_set_visible(self->outcome, last && rps_setup_has_person(rps_match_get_setup(match)));
    rps_show_outcome(self->outcome, last ? &last->round : NULL);
}
