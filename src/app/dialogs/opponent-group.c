#include "app/dialogs/opponent-group.h"

#include "app/settings.h"
#include "app/widgets/parts.h"
#include "app/widgets/portrait.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 36

typedef struct {
    GSettings *settings;
    AdwPreferencesGroup *bots;
    GtkWidget *first_radio;
    GtkWidget *command_row;
    GtkWidget *complaint;
} Groups;

static gboolean
id_to_active(GValue *active, GVariant *chosen, gpointer id)
{
    g_value_set_boolean(active, g_str_equal(g_variant_get_string(chosen, NULL), id));
    return TRUE;
}

static GVariant *
active_to_id(const GValue *active, G_GNUC_UNUSED const GVariantType *type, gpointer id)
{
    return g_value_get_boolean(active) ? g_variant_new_string(id) : NULL;
}

static gboolean
rules_to_name(GValue *name, GVariant *id, gpointer spec)
{
    const RpsRules *rules = rps_rules_find(g_variant_get_string(id, NULL));
    g_autofree char *text = rps_seat_spec_get_name(spec, rules);

    g_value_take_string(name, g_markup_escape_text(text, -1));
    return TRUE;
}

static void
name_radio(AdwPreferencesRow *row, G_GNUC_UNUSED GParamSpec *title, GtkWidget *radio)
{
    rps_set_accessible_name(radio, adw_preferences_row_get_title(row));
}

static GtkWidget *
build_row(Groups *groups, const RpsSeatSpec *spec, const char *subtitle)
{
    GtkWidget *radio = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    groups->first_radio, NULL);
    g_autofree char *markup = g_markup_escape_text(subtitle, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "subtitle", markup, "activatable-widget", radio, NULL);

    if (!groups->first_radio)
        groups->first_radio = radio;
    g_settings_bind_with_mapping(groups->settings, "opponent", radio, "active",
                                 G_SETTINGS_BIND_DEFAULT, id_to_active, active_to_id,
                                 rps_settings_name_opponent(spec), g_free);
    g_signal_connect(row, "notify::title", G_CALLBACK(name_radio), radio);
    g_settings_bind_with_mapping(groups->settings, "rules", row, "title", G_SETTINGS_BIND_GET,
                                 rules_to_name, NULL, g_memdup2(spec, sizeof *spec), g_free);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), rps_portrait_new(spec->opponent, PORTRAIT_SIZE));
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), radio);
    return row;
}

/* Stores the bots without one, and then with it at the end if it is to be kept. */
static void
store_bots(GSettings *settings, const char *command, gboolean keep)
{
    g_auto(GStrv) before = g_settings_get_strv(settings, "bots");
    g_autoptr(GPtrArray) after = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (GStrv each = before; *each; each++) {
        if (!g_str_equal(*each, command))
            g_ptr_array_add(after, *each);
    }
    if (keep)
        g_ptr_array_add(after, (gpointer)command);
    g_settings_set_strv(settings, "bots", (const char *const *)after->pdata);
}

static void
remove_bot(GtkWidget *button, Groups *groups)
{
    const char *command = g_object_get_data(G_OBJECT(button), "command");

    if (rps_settings_get_opponent(groups->settings).command == command)
        g_settings_reset(groups->settings, "opponent");
    store_bots(groups->settings, command, FALSE);
    gtk_widget_grab_focus(groups->command_row);
    adw_preferences_group_remove(groups->bots,
                                 gtk_widget_get_ancestor(button, ADW_TYPE_ACTION_ROW));
}

static void
add_bot_row(Groups *groups, const RpsSeatSpec *bot)
{
    GtkWidget *row = build_row(groups, bot, bot->command);
    GtkWidget *remove = rps_icon_button_new("user-trash-symbolic", _("Remove Bot"));

    gtk_widget_set_valign(remove, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(remove, "flat");
    g_object_set_data(G_OBJECT(remove), "command", (gpointer)bot->command);
    g_signal_connect(remove, "clicked", G_CALLBACK(remove_bot), groups);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), remove);
    adw_preferences_group_add(groups->bots, row);
}

/* Returns what is wrong with a command, or NULL. Nothing is run until a game starts. */
static char *
find_fault(const char *command)
{
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(command, NULL, &words, NULL))
        return g_strdup(_("Type a command, and close any quotation mark that you open."));

    g_autofree char *program = g_find_program_in_path(words[0]);

    if (program)
        return NULL;
    return g_strdup_printf(_("“%s” is not a program that can be run. Give its full path, and make "
                             "sure that it is executable."),
                           words[0]);
}

static void
add_bot(Groups *groups)
{
    g_autofree char *typed =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(groups->command_row))));
    const char *command = g_str_has_prefix(typed, "bot:") ? strchr(typed, ':') + 1 : typed;
    g_autofree char *fault = find_fault(command);
    g_auto(GStrv) known = g_settings_get_strv(groups->settings, "bots");
    RpsSeatSpec bot = rps_seat_spec_for(&rps_bot);

    gtk_label_set_label(GTK_LABEL(groups->complaint), fault);
    gtk_widget_set_visible(groups->complaint, fault != NULL);
    if (fault)
        return;
    bot.command = g_intern_string(command);
    if (!g_strv_contains((const char *const *)known, command)) {
        store_bots(groups->settings, command, TRUE);
        add_bot_row(groups, &bot);
    }
    gtk_editable_set_text(GTK_EDITABLE(groups->command_row), "");
    rps_settings_set_opponent(groups->settings, &bot);
}

void
rps_opponent_groups_fill(AdwPreferencesGroup *built_in, AdwPreferencesGroup *bots,
                         GSettings *settings)
{
    g_autoptr(GArray) occupants = rps_settings_list_opponents(settings);
    Groups *groups = g_new(Groups, 1);

    *groups = (Groups){
        settings,
        bots,
        .command_row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", _("Add a bot by its command"),
                                    "show-apply-button", TRUE, NULL),
        .complaint = rps_centred_label_new(NULL, "error"),
    };
    g_object_set_data_full(G_OBJECT(bots), "groups", groups, g_free);
    g_object_set(groups->complaint, "visible", FALSE, "margin-top", 8, NULL);
    g_signal_connect_swapped(groups->command_row, "apply", G_CALLBACK(add_bot), groups);
    /* Enter tries the same command again, once the player has mended the program. */
    g_signal_connect_swapped(groups->command_row, "entry-activated", G_CALLBACK(add_bot), groups);
    adw_preferences_group_add(bots, groups->command_row);
    adw_preferences_group_add(bots, groups->complaint);

    for (guint i = 0; i < occupants->len; i++) {
        const RpsSeatSpec *spec = &g_array_index(occupants, RpsSeatSpec, i);
        if (spec->opponent == &rps_bot)
            add_bot_row(groups, spec);
        else
            adw_preferences_group_add(built_in,
                                      build_row(groups, spec, _(spec->opponent->description)));
    }
}
