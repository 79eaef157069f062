#include "app/dialogs/watch-form.h"

#include "app/dialogs/terms-form.h"
#include "app/settings.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 64

typedef struct {
    RpsSetup setup;
    GArray *occupants;
    GtkWidget *choosers[RPS_N_SIDES];
    GtkWidget *portraits[RPS_N_SIDES];
} Form;

static void
free_form(gpointer data)
{
    Form *form = data;

    g_array_unref(form->occupants);
    g_free(form);
}

/* Echo comes once for each pattern length, so that two can be compared. */
static GArray *
list_seats(GSettings *settings)
{
    g_autoptr(GArray) opponents = rps_settings_list_opponents(settings);
    GArray *seats = g_array_new(FALSE, FALSE, sizeof(RpsSeatSpec));

    for (guint i = 0; i < opponents->len; i++) {
        RpsSeatSpec seat = g_array_index(opponents, RpsSeatSpec, i);
        if (seat.opponent->has_pattern_length) {
            for (seat.pattern_length = RPS_PATTERN_MIN_LENGTH;
                 seat.pattern_length <= RPS_PATTERN_MAX_LENGTH; seat.pattern_length++)
                g_array_append_val(seats, seat);
            seat.pattern_length = RPS_PATTERN_COMBINED;
        }
        g_array_append_val(seats, seat);
    }
    return seats;
}

static char *
name_seat(const RpsSeatSpec *seat)
{
    g_autofree char *name = rps_seat_spec_get_name(seat, RPS_CLASSIC);
    g_autofree char *length = g_strdup_printf("%u", seat->pattern_length);

    if (!seat->opponent->has_pattern_length)
        return g_steal_pointer(&name);
    /* Translators: an opponent, then its pattern length. */
    return g_strdup_printf(C_("seat", "%s (%s)"), name,
                           seat->pattern_length == RPS_PATTERN_COMBINED ? _("Combined") : length);
}

static void
follow_choosers(Form *form)
{
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        RpsSeatSpec *seat = &form->setup.seats[side];
        *seat = g_array_index(form->occupants, RpsSeatSpec,
                              gtk_drop_down_get_selected(GTK_DROP_DOWN(form->choosers[side])));
        rps_image_set_icon(GTK_IMAGE(form->portraits[side]), rps_portrait_get_icon(seat));
    }
}

static GtkWidget *
build_side(Form *form, RpsSide side, const char *label)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkStringList *names = gtk_string_list_new(NULL);
    g_autofree char *wanted = rps_seat_spec_to_string(&form->setup.seats[side]);
    guint chosen = 0;

    for (guint i = 0; i < form->occupants->len; i++) {
        const RpsSeatSpec *seat = &g_array_index(form->occupants, RpsSeatSpec, i);
        g_autofree char *text = rps_seat_spec_to_string(seat);
        gtk_string_list_take(names, name_seat(seat));
        if (g_str_equal(text, wanted))
            chosen = i;
    }
    form->portraits[side] = rps_portrait_new(NULL, PORTRAIT_SIZE);
    form->choosers[side] = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(form->choosers[side]), chosen);
    rps_set_accessible_name(form->choosers[side], label);
    /* In GTK 4.8 the focus goes to a button inside, which has no name. */
    rps_set_accessible_name(gtk_widget_get_first_child(form->choosers[side]), label);
    g_signal_connect_swapped(form->choosers[side], "notify::selected", G_CALLBACK(follow_choosers),
                             form);
    gtk_box_append(GTK_BOX(column), form->portraits[side]);
    gtk_box_append(GTK_BOX(column), form->choosers[side]);
    return column;
}

GtkWidget *
rps_watch_form_new(GSettings *settings, const RpsSetup *setup)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 14);
    GtkFlowBox *sides =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", RPS_N_SIDES, NULL);
    const char *const labels[RPS_N_SIDES] = {_("First seat"), _("Second seat")};
    Form *form = g_new(Form, 1);

    *form = (Form){*setup, list_seats(settings)};
    g_object_set_data_full(G_OBJECT(box), "form", form, free_form);
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        gtk_flow_box_append(sides, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                build_side(form, side, labels[side]), "focusable",
                                                FALSE, NULL));
    follow_choosers(form);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(sides));
    gtk_box_append(GTK_BOX(box), rps_terms_form_new(&form->setup, NULL, NULL));
    return box;
}

RpsSetup
rps_watch_form_get_setup(GtkWidget *form)
{
    return ((Form *)g_object_get_data(G_OBJECT(form), "form"))->setup;
}
