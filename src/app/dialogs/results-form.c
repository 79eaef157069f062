#include "app/dialogs/results-form.h"

#include "app/widgets/lead-chart.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "app/widgets/stars.h"
#include "text/game-text.h"
#include "text/language.h"
#include "text/rival-text.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 56
#define STAR_SIZE 34
#define WIDTH_IN_CHARACTERS 38

typedef struct {
    GtkBox *box;
    GString *spoken;
} Page;

/* Takes the text, which may be NULL. */
static void
say(Page page, char *text, const char *css_class)
{
    if (!text)
        return;

    GtkWidget *label = rps_centred_label_new(text, css_class);

    gtk_label_set_max_width_chars(GTK_LABEL(label), WIDTH_IN_CHARACTERS);
    gtk_box_append(page.box, label);
    rps_paragraph_take(page.spoken, text);
}

static Page
add_section(Page page, const char *css_class)
{
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);

    gtk_widget_add_css_class(section, css_class);
    gtk_box_append(page.box, section);
    return (Page){GTK_BOX(section), page.spoken};
}

static GtkWidget *
build_score(const RpsMatch *match)
{
    const RpsSeatSpec *seats = rps_match_get_setup(match)->seats;
    RpsScore score = rps_transcript_get_score(rps_match_get_transcript(match));
    GtkBox *line = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 14, NULL);
    /* Translators: the rounds won by each side. */
    g_autofree char *text = g_strdup_printf(_("%u – %u"), (guint)score.wins, (guint)score.losses);

    gtk_box_append(line,
                   rps_decoration_new(rps_portrait_get_icon(&seats[RPS_PLAYER]), PORTRAIT_SIZE));
    gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes",
                                      (const char *[]){"final-score", NULL}, NULL));
    gtk_box_append(line,
                   rps_decoration_new(rps_portrait_get_icon(&seats[RPS_COMPUTER]), PORTRAIT_SIZE));
    return GTK_WIDGET(line);
}

static void
add_outcome(Page page, const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsReveal *last = rps_match_get_reveal(match);
    const GError *failure = rps_match_get_failure(match);
    Page section = add_section(page, "outcome");

    if (last)
        gtk_box_append(section.box, build_score(match));
    if (failure)
        say(section, g_strdup(failure->message), NULL);
    if (!last)
        return;
    if (rps_sitting_get_ending(sitting) != RPS_ENDING_UNFINISHED)
        say(section, rps_text_margin(rps_match_get_transcript(match)), NULL);
    else if (rps_setup_has_person(rps_match_get_setup(match)))
        say(section, g_strdup(rps_text_unfinished()), NULL);
}

static void
add_stars(Page page, const RpsSitting *sitting)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    guint held = rps_stars_get(rps_player_get_stars(rps_sitting_get_player(sitting), setup->rules),
                               opponent);

    if (!rps_ladder_find(opponent, NULL) || rps_sitting_get_ending(sitting) != RPS_ENDING_WON)
        return;

    Page section = add_section(page, "stars");
    guint earned =
        rps_stars_for_win(setup->format, rps_transcript_get_score(rps_match_get_transcript(match)));

    gtk_box_append(section.box, rps_stars_new(earned, STAR_SIZE));
    rps_paragraph_take(page.spoken, rps_text_stars(earned));
    if (rps_sitting_get_new_stars(sitting) > 0)
        say(section, g_strdup(_("A new best!")), "heading");
    say(section, rps_text_next_star(held), NULL);
    if (earned == RPS_MAX_STARS) {
        section = add_section(page, "insight");
        say(section, rps_text_answer(opponent, setup->rules), NULL);
        say(section, g_strdup(rps_text_shared_habit(opponent)), "caption");
    }
}

/* Against a rival, a player who has found its habit is predictable on purpose. */
static void
add_tell(Page page, const RpsSitting *sitting)
{
    const RpsSetup *setup = rps_match_get_setup(rps_sitting_get_match(sitting));
    const RpsOpponent *opponent = setup->seats[RPS_COMPUTER].opponent;
    RpsTells found = rps_tells_find(setup->rules, rps_sitting_get_history(sitting));

    if (found.n_tells == 0 || (rps_ladder_find(opponent, NULL) && !opponent->learns &&
                               rps_sitting_get_ending(sitting) == RPS_ENDING_WON))
        return;

    Page section = add_section(page, "insight");

    say(section, rps_text_tell(&found.tells[0]), "heading");
    say(section, g_strdup(rps_text_advice(&found.tells[0])), "caption");
}

static void
add_figures(Page page, const RpsMatch *match)
{
    Page section = add_section(page, "figures");

    say(section, rps_text_result_details(match), "caption");
    say(section, rps_text_standings(rps_match_get_transcript(match)), "caption");
}

GtkWidget *
rps_results_form_new(const RpsSitting *sitting, GString *spoken)
{
    const RpsMatch *match = rps_sitting_get_match(sitting);
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *links =
        g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
    Page page = {GTK_BOX(form), spoken};

    gtk_widget_add_css_class(form, "results");
    add_outcome(page, sitting);
    if (rps_setup_has_person(rps_match_get_setup(match))) {
        add_stars(page, sitting);
        add_tell(page, sitting);
    } else if (rps_match_get_reveal(match)) {
        gtk_box_append(page.box, rps_lead_chart_new(rps_match_get_transcript(match)));
    }
    add_figures(page, match);
    gtk_box_append(page.box, links);
    return form;
}

static void
follow_link(GtkWidget *link, GtkWidget *form)
{
    g_object_set_data(G_OBJECT(form), "link", g_object_get_data(G_OBJECT(link), "id"));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(form)));
}

void
rps_results_form_add_link(GtkWidget *form, const char *id, const char *label)
{
    GtkWidget *links = gtk_widget_get_last_child(form);
    GtkWidget *link = gtk_button_new_with_mnemonic(label);

    gtk_widget_add_css_class(link, "flat");
    gtk_widget_add_css_class(link, "accent");
    g_object_set_data(G_OBJECT(link), "id", (gpointer)id);
    g_signal_connect(link, "clicked", G_CALLBACK(follow_link), form);
    gtk_box_append(GTK_BOX(links), link);
    gtk_widget_set_visible(links, TRUE);
}

const char *
rps_results_form_get_link(GtkWidget *form)
{
    return g_object_get_data(G_OBJECT(form), "link");
}
