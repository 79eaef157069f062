#include "config.h"

#include "app/settings.h"

GSettings *
rps_settings_open(void)
{
    /* Looking in our own prefix first lets the game run from one that the desktop does not search.
     * The variable lets a build run before it is installed. */
    const char *folder = g_getenv("RPS_SCHEMADIR");
    g_autoptr(GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory(
        folder ? folder : RPS_DATADIR "/glib-2.0/schemas", NULL, TRUE, NULL);
    g_autoptr(GSettingsSchema) schema =
        own ? g_settings_schema_source_lookup(own, RPS_APP_ID, FALSE) : NULL;

    return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(RPS_APP_ID);
}

static const char *
get_moves_path(GSettings *settings)
{
    g_autofree char *name = g_settings_get_string(settings, "move-file");

    if (*name == '\0')
        return rps_move_file_get_default_path();

    g_autoptr(GFile) file = g_file_parse_name(name);
    return g_intern_string(g_file_peek_path(file) ? g_file_peek_path(file) : name);
}

/* With the options that the settings hold. */
static RpsSeatSpec
seat(GSettings *settings, const char *text)
{
    g_autofree char *length = g_settings_get_string(settings, "pattern-length");
    RpsSeatSpec spec = rps_seat_spec_for(rps_opponent_get_default());

    spec.moves_path = get_moves_path(settings);
    rps_pattern_length_parse(length, &spec.pattern_length);
    rps_seat_spec_parse(text, &spec, NULL);
    return spec;
}

RpsSeatSpec
rps_settings_get_opponent(GSettings *settings)
{
    g_autofree char *text = g_settings_get_string(settings, "opponent");

    return seat(settings, text);
}

char *
rps_settings_name_opponent(const RpsSeatSpec *spec)
{
    return spec->opponent == &rps_bot ? rps_seat_spec_to_string(spec)
                                      : g_strdup(spec->opponent->id);
}

void
rps_settings_set_opponent(GSettings *settings, const RpsSeatSpec *spec)
{
    g_autofree char *name = rps_settings_name_opponent(spec);
    g_autofree char *whole = rps_seat_spec_to_string(spec);

    if (spec->opponent->has_pattern_length)
        g_settings_set_string(settings, "pattern-length", strchr(whole, ':') + 1);
    g_settings_set_string(settings, "opponent", name);
}

static void
add_seat(GArray *occupants, GSettings *settings, const char *text)
{
    RpsSeatSpec spec = seat(settings, text);

    g_array_append_val(occupants, spec);
}

GArray *
rps_settings_list_opponents(GSettings *settings)
{
    GArray *occupants = g_array_new(FALSE, FALSE, sizeof(RpsSeatSpec));
    g_auto(GStrv) bots = g_settings_get_strv(settings, "bots");
    const RpsOpponent *opponent;

    for (guint rung = 0; (opponent = rps_ladder_get(rung)); rung++)
        add_seat(occupants, settings, opponent->id);
    for (guint i = 0; (opponent = rps_opponent_get(i)); i++) {
        if (!rps_ladder_find(opponent, NULL))
            add_seat(occupants, settings, opponent->id);
    }
    for (GStrv command = bots; *command; command++) {
        g_autofree char *text = g_strconcat("bot:", *command, NULL);
        if (**command != '\0')
            add_seat(occupants, settings, text);
    }
    return occupants;
}

guint
rps_settings_get_pace(GSettings *settings)
{
    g_autofree char *speed = g_settings_get_string(settings, "watch-speed");

    if (g_str_equal(speed, "slow"))
        return RPS_PACE_USUAL_MS * 2;
    return g_str_equal(speed, "fast") ? RPS_PACE_USUAL_MS / 4 : RPS_PACE_USUAL_MS;
}

RpsPreferences
rps_settings_get_preferences(GSettings *settings)
{
    RpsSetup game = {
        .rules = &rps_all_rules[g_settings_get_enum(settings, "rules")],
        .format = g_settings_get_enum(settings, "format"),
        .n_rounds = g_settings_get_int(settings, "rounds"),
        .seats[RPS_COMPUTER] = rps_settings_get_opponent(settings),
    };

    return (RpsPreferences){
        .game = game,
        .watched_game = rps_setup_for_watching(),
        .remember = g_settings_get_enum(settings, "remember"),
        .opening = RPS_OPENING_ASK_FOR_GAME,
    };
}

void
rps_settings_set_move_file(GSettings *settings, GFile *file)
{
    /* A parse name is UTF-8, as settings must be, even when the path is not. */
    g_autofree char *name = g_file_get_parse_name(file);

    g_settings_set_string(settings, "move-file", name);
}

const char *
rps_settings_find_nearby_moves(GSettings *settings)
{
    const char *path = rps_move_file_find_nearby(get_moves_path(settings));
    g_autofree char *declined = g_settings_get_string(settings, "declined-move-file");
    g_autofree char *name = path ? g_filename_display_name(path) : NULL;

    return g_strcmp0(name, declined) != 0 ? path : NULL;
}

void
rps_settings_decline_moves(GSettings *settings, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);

    g_settings_set_string(settings, "declined-move-file", name);
}
