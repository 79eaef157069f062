#include "app/dialogs/game-form.h"

#include "app/dialogs/terms-form.h"
#include "app/settings.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"
#include "app/widgets/stars.h"
#include "app/widgets/tiles.h"
#include "text/game-text.h"
#include "text/rival-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 44
#define STAR_SIZE 12

typedef struct {
    RpsSetup setup;
    const RpsPlayer *player;
    GArray *occupants;
    GPtrArray *tiles; /* one for each */
    GtkWidget *greeting;
    GtkWidget *character;
} Form;

static void
free_form(gpointer data)
{
    Form *form = data;

    g_array_unref(form->occupants);
    g_ptr_array_unref(form->tiles);
    g_free(form);
}

static char *
describe(const RpsSeatSpec *spec)
{
    const RpsOpponent *opponent = spec->opponent;

    if (opponent->difficulty == RPS_DIFFICULTY_VARIES)
        return g_strdup(_(opponent->description));
    /* Translators: an opponent's difficulty, then its line of character. */
    return g_strdup_printf(_("%s · %s"), rps_text_difficulty(opponent->difficulty),
                           _(opponent->description));
}

static void
introduce(const Form *form)
{
    const RpsSeatSpec *chosen = &form->setup.seats[RPS_COMPUTER];
    g_autofree char *name = rps_seat_spec_get_name(chosen, form->setup.rules);
    g_autofree char *greeting = rps_text_greeting(rps_player_get_name(form->player), name);
    g_autofree char *character = describe(chosen);

    gtk_label_set_label(GTK_LABEL(form->greeting), greeting);
    gtk_label_set_label(GTK_LABEL(form->character), character);
}

static void
dress_tile(const Form *form, GtkWidget *tile, const RpsSeatSpec *spec)
{
    const RpsRules *rules = form->setup.rules;
    guint stars = rps_stars_get(rps_player_get_stars(form->player, rules), spec->opponent);
    g_autofree char *name = rps_seat_spec_get_name(spec, rules);
    g_autofree char *character = describe(spec);
    g_autofree char *won = rps_ladder_find(spec->opponent, NULL) ? rps_text_stars(stars) : NULL;
    g_autofree char *description = g_strjoin(". ", character, won, NULL);
    GtkBox *face = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, NULL);

    gtk_box_append(face, rps_portrait_new(spec->opponent, PORTRAIT_SIZE));
    gtk_box_append(face, g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize",
                                      PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL));
    if (won)
        gtk_box_append(face, rps_stars_new(stars, STAR_SIZE));
    gtk_check_button_set_child(GTK_CHECK_BUTTON(tile), GTK_WIDGET(face));
    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* Stars, and one opponent's name, depend on the rules. */
static void
dress(gpointer data)
{
    const Form *form = data;

    for (guint i = 0; i < form->tiles->len; i++)
        dress_tile(form, form->tiles->pdata[i], &g_array_index(form->occupants, RpsSeatSpec, i));
    introduce(form);
}

static void
choose(GtkCheckButton *tile, Form *form)
{
    guint index;

    if (gtk_check_button_get_active(tile) && g_ptr_array_find(form->tiles, tile, &index)) {
        form->setup.seats[RPS_COMPUTER] = g_array_index(form->occupants, RpsSeatSpec, index);
        introduce(form);
    }
}

static GtkWidget *
build_gallery(Form *form)
{
    GtkWidget *gallery = rps_tiles_new();
    const RpsSeatSpec *chosen = &form->setup.seats[RPS_COMPUTER];
    GtkWidget *tile = NULL;

    for (guint i = 0; i < form->occupants->len; i++) {
        const RpsSeatSpec *spec = &g_array_index(form->occupants, RpsSeatSpec, i);
        gboolean is_chosen = spec->opponent == chosen->opponent && spec->command == chosen->command;
        tile = g_object_new(GTK_TYPE_CHECK_BUTTON, "group", tile, "active", is_chosen,
                            "focus-on-click", FALSE, NULL);
        g_signal_connect(tile, "toggled", G_CALLBACK(choose), form);
        g_ptr_array_add(form->tiles, tile);
        gtk_box_append(GTK_BOX(gallery), tile);
    }
    gtk_widget_add_css_class(gallery, "gallery");
    rps_set_accessible_name(gallery, _("Opponent"));
    return gallery;
}

GtkWidget *
rps_game_form_new(GSettings *settings, const RpsPlayer *player)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    Form *form = g_new(Form, 1);

    *form = (Form){
        rps_settings_get_preferences(settings).game, player,
        rps_settings_list_opponents(settings),       g_ptr_array_new(),
        rps_centred_label_new(NULL, "heading"),      rps_centred_label_new(NULL, "character"),
    };
    /* Or the dialog would change its width with each opponent's words. */
    gtk_label_set_max_width_chars(GTK_LABEL(form->greeting), 1);
    gtk_label_set_max_width_chars(GTK_LABEL(form->character), 1);
    g_object_set_data_full(G_OBJECT(box), "form", form, free_form);
    gtk_box_append(box, build_gallery(form));
    gtk_box_append(box, form->greeting);
    gtk_box_append(box, form->character);
    gtk_box_append(box, rps_terms_form_new(&form->setup, dress, form));
    dress(form);
    return GTK_WIDGET(box);
}

void
rps_game_form_store(GtkWidget *form, GSettings *settings)
{
    const RpsSetup *setup = &((Form *)g_object_get_data(G_OBJECT(form), "form"))->setup;

    rps_settings_set_opponent(settings, &setup->seats[RPS_COMPUTER]);
    g_settings_set_enum(settings, "rules", rps_rules_get_index(setup->rules));
    g_settings_set_enum(settings, "format", setup->format);
    g_settings_set_int(settings, "rounds", setup->n_rounds);
}
