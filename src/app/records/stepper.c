#include "app/records/stepper.h"

#include "app/dialogs/sheet.h"
#include "app/records/layout.h"
#include "app/records/round-view.h"
#include "app/speech.h"
#include "app/widgets/lead-chart.h"
#include "app/widgets/parts.h"
#include "text/study-text.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROUNDS_PER_PAGE 10
#define MARK "◆"

typedef struct {
    GArray *sightings; /* of RpsSighting; NULL until they are known */
    GArray *flagged;   /* the rounds in which any of them showed */
    GPtrArray *rows;   /* one for each of them */
    guint n_rounds;
    guint current;

    GtkAdjustment *position;
    GtkWidget *slider;
    GtkWidget *previous;
    GtkWidget *next;
    GtkWidget *round;
    GtkWidget *note;
    GtkWidget *chart;
    AdwBin *tells;
} Stepper;

/* Returns the first of some rounds that is not before `number`, or 0. */
static guint
find_from(const GArray *rounds, guint number)
{
    for (guint i = 0; i < rounds->len; i++) {
        if (g_array_index(rounds, guint, i) >= number)
            return g_array_index(rounds, guint, i);
    }
    return 0;
}

/* Returns the tells that showed in this round, a line each. */
static char *
mark_tells(const Stepper *stepper)
{
    GString *showing = g_string_new(NULL);

    for (guint i = 0; i < stepper->rows->len; i++) {
        const RpsSighting *sighting = &g_array_index(stepper->sightings, RpsSighting, i);
        gboolean shows = find_from(sighting->rounds, stepper->current) == stepper->current;
        g_autofree char *tell = rps_text_tell(&sighting->tell);

        rps_set_css_class(stepper->rows->pdata[i], "showing", shows);
        if (shows)
            g_string_append_printf(showing, "\n%s", tell);
    }
    return g_string_free(showing, showing->len == 0);
}

/* Returns what it shows, in words. */
static char *
show_round(Stepper *stepper)
{
    const char *note = _("A tell showed in this round.");
    g_autofree char *round = rps_round_view_show(stepper->round, stepper->current);
    g_autofree char *tells = mark_tells(stepper);
    g_autofree char *marked = g_strjoin(" ", MARK, note, NULL);

    gtk_label_set_text(GTK_LABEL(stepper->note), tells ? marked : "");
    rps_lead_chart_mark(stepper->chart, stepper->current, stepper->flagged);
    gtk_widget_set_sensitive(stepper->previous, stepper->current > 1);
    gtk_widget_set_sensitive(stepper->next, stepper->current < stepper->n_rounds);
    return tells ? g_strconcat(round, "\n", note, tells, NULL) : g_steal_pointer(&round);
}

static void
on_moved(Stepper *stepper)
{
    guint number = lround(gtk_adjustment_get_value(stepper->position));

    if (number == stepper->current)
        return;
    stepper->current = number;

    g_autofree char *spoken = show_round(stepper);
    rps_speech_announce(GTK_WINDOW(gtk_widget_get_root(stepper->slider)), spoken);
}

static void
step_back(Stepper *stepper)
{
    gtk_adjustment_set_value(stepper->position, stepper->current - 1);
}

static void
step_on(Stepper *stepper)
{
    gtk_adjustment_set_value(stepper->position, stepper->current + 1);
}

/* These keys step wherever the focus is. */
static gboolean
on_key(GtkEventController *controller, guint keyval, G_GNUC_UNUSED guint keycode,
       GdkModifierType modifiers, Stepper *stepper)
{
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    gboolean right_to_left = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

    if (modifiers & gtk_accelerator_get_default_mod_mask())
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        ((keyval == GDK_KEY_Left) == right_to_left ? step_on : step_back)(stepper);
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        gtk_adjustment_set_value(stepper->position, keyval == GDK_KEY_Home ? 1 : stepper->n_rounds);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static GtkWidget *
add_step_button(GtkWidget *bar, const char *icon, const char *name, GCallback step,
                Stepper *stepper)
{
    GtkWidget *button = rps_icon_button_new(icon, name);

    /* It would lose the focus at either end, and the slider does as much by key. */
    gtk_widget_set_focusable(button, FALSE);
    gtk_widget_add_css_class(button, "circular");
    g_signal_connect_swapped(button, "clicked", step, stepper);
    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

static GtkWidget *
build_bar(Stepper *stepper)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    stepper->position = gtk_adjustment_new(1, 1, stepper->n_rounds, 1, ROUNDS_PER_PAGE, 0);
    stepper->slider = g_object_new(GTK_TYPE_SCALE, "adjustment", stepper->position, "round-digits",
                                   0, "hexpand", TRUE, NULL);
    rps_set_accessible_name(stepper->slider, C_("slider", "Round"));
    g_signal_connect_swapped(stepper->position, "value-changed", G_CALLBACK(on_moved), stepper);

    gtk_widget_add_css_class(bar, "bar");
    stepper->previous = add_step_button(bar, "go-previous-symbolic", _("Previous Round"),
                                        G_CALLBACK(step_back), stepper);
    gtk_box_append(GTK_BOX(bar), stepper->slider);
    stepper->next =
        add_step_button(bar, "go-next-symbolic", _("Next Round"), G_CALLBACK(step_on), stepper);
    return bar;
}

static GtkWidget *
build_card(Stepper *stepper, const RpsTranscript *game)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    stepper->round = rps_round_view_new(game);
    stepper->note = rps_centred_label_new(NULL, "tell-note");
    stepper->chart = rps_lead_chart_new(game);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "padded");
    gtk_box_append(GTK_BOX(card), stepper->round);
    gtk_box_append(GTK_BOX(card), stepper->note);
    gtk_box_append(GTK_BOX(card), stepper->chart);
    return card;
}

static void
free_stepper(gpointer data)
{
    Stepper *stepper = data;

    g_clear_pointer(&stepper->sightings, g_array_unref);
    g_clear_pointer(&stepper->flagged, g_array_unref);
    g_ptr_array_unref(stepper->rows);
    g_free(stepper);
}

GtkWidget *
rps_stepper_new(const RpsTranscript *game)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkBox *sections = rps_sections_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    Stepper *stepper = g_new(Stepper, 1);

    *stepper = (Stepper){.rows = g_ptr_array_new(),
                         .n_rounds = rps_transcript_get_rounds(game).length,
                         .current = 1};
    gtk_box_append(sections, build_card(stepper, game));
    stepper->tells = rps_sections_add_slot(sections);
    gtk_box_append(GTK_BOX(box), rps_sections_wrap(sections));
    gtk_box_append(GTK_BOX(box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(box), build_bar(stepper));

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), stepper);
    gtk_widget_add_controller(box, keys);
    g_object_set_data_full(G_OBJECT(box), "stepper", stepper, free_stepper);
    g_free(show_round(stepper));
    return box;
}

void
rps_stepper_focus(GtkWidget *widget)
{
    Stepper *stepper = g_object_get_data(G_OBJECT(widget), "stepper");
    g_autofree char *spoken = show_round(stepper);

    gtk_widget_grab_focus(stepper->slider);
    rps_speech_announce(GTK_WINDOW(gtk_widget_get_root(widget)), spoken);
}

static void
go_to_next_sighting(GObject *row, Stepper *stepper)
{
    const GArray *rounds = g_object_get_data(row, "rounds");
    guint later = find_from(rounds, stepper->current + 1);

    gtk_adjustment_set_value(stepper->position, later > 0 ? later : find_from(rounds, 1));
}

static void
add_sighting(Stepper *stepper, AdwPreferencesGroup *group, const RpsSighting *sighting)
{
    g_autofree char *tell = rps_text_tell(&sighting->tell);
    g_autofree char *where = rps_text_sighting(sighting);
    AdwActionRow *row = rps_sheet_add_row(group, tell, where);

    adw_action_row_add_prefix(row, rps_centred_label_new(MARK, "tell-mark"));
    g_ptr_array_add(stepper->rows, row);
    if (sighting->rounds->len == 0)
        return;
    g_object_set(row, "activatable", TRUE, "tooltip-text", _("Go to the Next of These Rounds"),
                 NULL);
    g_object_set_data(G_OBJECT(row), "rounds", sighting->rounds);
    g_signal_connect(row, "activated", G_CALLBACK(go_to_next_sighting), stepper);
}

void
rps_stepper_show_tells(GtkWidget *widget, GArray *sightings, const char *absence)
{
    Stepper *stepper = g_object_get_data(G_OBJECT(widget), "stepper");
    AdwPreferencesGroup *group = rps_slot_fill(stepper->tells, _("Your Tells"), NULL);

    if (!sightings) {
        rps_sheet_add_row(group, absence, NULL);
        return;
    }
    if (sightings->len == 0)
        rps_sheet_add_row(group, _("There is too little evidence to name a habit."), absence);
    for (guint i = 0; i < sightings->len; i++)
        add_sighting(stepper, group, &g_array_index(sightings, RpsSighting, i));
    stepper->sightings = sightings;
    stepper->flagged = rps_sightings_list_rounds(sightings, stepper->n_rounds);
    g_free(show_round(stepper));
}
