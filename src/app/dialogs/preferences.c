#include "app/dialogs/preferences.h"

#include "app/dialogs/file-chooser.h"
#include "app/dialogs/opponent-group.h"
#include "app/settings.h"
#include "text/game-text.h"
#include "text/throw-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* A combo row's choices: the setting's values, and their labels. */
typedef struct {
    const char *row;
    const char *key;
    const char *values[7];
    const char *labels[7];
} Choices;

static gboolean
value_to_position(GValue *position, GVariant *value, gpointer data)
{
    char **values = data;

    for (guint i = 0; values[i]; i++) {
        if (g_str_equal(values[i], g_variant_get_string(value, NULL)))
            g_value_set_uint(position, i);
    }
    return TRUE;
}

static GVariant *
position_to_value(const GValue *position, G_GNUC_UNUSED const GVariantType *type, gpointer data)
{
    char **values = data;
    guint index = g_value_get_uint(position);

    return index < g_strv_length(values) ? g_variant_new_string(values[index]) : NULL;
}

static void
bind_choices(GtkBuilder *builder, GSettings *settings)
{
    const Choices all[] = {
        {"pattern_length",
         "pattern-length",
         {"2", "3", "4", "5", "6", "combined"},
         {"2", "3", "4", "5", "6", _("Combined")}},
        {"rules",
         "rules",
         {RPS_CLASSIC->id, RPS_LIZARD_SPOCK->id},
         {rps_text_rules_name(RPS_CLASSIC), rps_text_rules_name(RPS_LIZARD_SPOCK)}},
        {"format",
         "format",
         {"rounds", "best-of-five", "endless"},
         {rps_text_format_name(RPS_FORMAT_ROUNDS), rps_text_format_name(RPS_FORMAT_BEST_OF_FIVE),
          rps_text_format_name(RPS_FORMAT_ENDLESS)}},
        {"remember", "remember", {"ask", "always", "never"}, {_("Ask"), _("Always"), _("Never")}},
    };

    for (guint i = 0; i < G_N_ELEMENTS(all); i++) {
        AdwComboRow *row = ADW_COMBO_ROW(gtk_builder_get_object(builder, all[i].row));
        g_autoptr(GtkStringList) labels = gtk_string_list_new(all[i].labels);
        adw_combo_row_set_model(row, G_LIST_MODEL(labels));
        g_settings_bind_with_mapping(settings, all[i].key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                     value_to_position, position_to_value,
                                     g_strdupv((GStrv)all[i].values), (GDestroyNotify)g_strfreev);
    }
}

/* Each option shows only with the opponent that has it. */
static void
show_options(GtkBuilder *builder, G_GNUC_UNUSED const char *key, GSettings *settings)
{
    RpsSeatSpec computer = rps_settings_get_opponent(settings);
    const RpsOpponent *opponent = computer.opponent;
    g_autofree char *chosen = g_settings_get_string(settings, "move-file");
    g_autofree char *name = g_filename_display_basename(computer.moves_path);
    g_autofree char *markup = g_markup_escape_text(name, -1);

    g_object_set(gtk_builder_get_object(builder, "options"), "visible",
                 opponent->reads_moves || opponent->has_pattern_length, NULL);
    g_object_set(gtk_builder_get_object(builder, "pattern_length"), "visible",
                 opponent->has_pattern_length, NULL);
    g_object_set(gtk_builder_get_object(builder, "move_file"), "visible", opponent->reads_moves,
                 "subtitle", markup, NULL);
    g_object_set(gtk_builder_get_object(builder, "reset_file"), "visible", *chosen != '\0', NULL);
}

static void
store_file(GFile *file, gpointer settings)
{
    if (file)
        rps_settings_set_move_file(settings, file);
}

static void
choose_file(GtkWidget *button, GSettings *settings)
{
    rps_choose_move_file(GTK_WINDOW(gtk_widget_get_root(button)), store_file, settings);
}

static void
reset_file(GSettings *settings)
{
    g_settings_reset(settings, "move-file");
}

GtkWindow *
rps_preferences_new(GSettings *settings)
{
    GtkBuilder *builder = gtk_builder_new_from_resource("/rps/dialogs/preferences.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    rps_opponent_groups_fill(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "opponents")),
                             ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "bots")),
                             settings);
    bind_choices(builder, settings);
    g_settings_bind(settings, "announce-rounds", gtk_builder_get_object(builder, "announce"),
                    "active", G_SETTINGS_BIND_DEFAULT);
    g_signal_connect(gtk_builder_get_object(builder, "choose_file"), "clicked",
                     G_CALLBACK(choose_file), settings);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "reset_file"), "clicked",
                             G_CALLBACK(reset_file), settings);

    show_options(builder, NULL, settings);
    g_signal_connect_object(settings, "changed", G_CALLBACK(show_options), builder,
                            G_CONNECT_SWAPPED);
    /* The builder is how show_options() finds the rows, so it lasts while the window is open. */
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(g_object_unref), builder);
    return window;
}
