#include "config.h"

#include "app/settings.h"

#include "core/game/name.h"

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

const char *
rps_get_moves_path(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);

    return g_intern_string(g_file_peek_path(file) ? g_file_peek_path(file) : uri);
}

static const char *
get_moves_path(GSettings *settings)
{
    g_autofree char *name = g_settings_get_string(settings, "move-file");
    g_autoptr(GFile) file = g_file_parse_name(name);

    return *name == '\0' ? rps_move_file_get_default_path() : rps_get_moves_path(file);
}

void
rps_settings_set_move_file(GSettings *settings, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(path);
    /* A parse name is UTF-8, as settings must be, even when the path is not. */
    g_autofree char *name = g_file_get_parse_name(file);

    g_settings_set_string(settings, "move-file", name);
}

const char *
rps_settings_get_bot_name(GSettings *settings, const char *command)
{
    g_autoptr(GVariant) names = g_settings_get_value(settings, "bot-names");
    const char *typed = NULL;
    g_autofree char *name = g_variant_lookup(names, command, "&s", &typed) && !strchr(typed, ':')
                                ? rps_name_parse(typed, NULL)
                                : NULL;

    return g_intern_string(name);
}

/* With the options that the settings hold. */
static RpsSeatSpec
read_seat(GSettings *settings, const char *text)
{
    g_autofree char *length = g_settings_get_string(settings, "pattern-length");
    RpsSeatSpec spec = rps_seat_spec_for(rps_ladder_get(0));

    spec.moves_path = get_moves_path(settings);
    rps_pattern_length_parse(length, &spec.pattern_length);
    rps_seat_spec_parse(text, &spec, NULL);
    if (spec.opponent == &rps_bot && !spec.name)
        spec.name = rps_settings_get_bot_name(settings, spec.command);
    return spec;
}

RpsSeatSpec
rps_settings_get_opponent(GSettings *settings)
{
    g_autofree char *text = g_settings_get_string(settings, "opponent");

    return read_seat(settings, text);
}

char *
rps_settings_name_opponent(const RpsSeatSpec *spec)
{
    RpsSeatSpec nameless = *spec;

    /* These have keys of their own. */
    nameless.name = NULL;
    if (spec->opponent->reads_moves || spec->opponent->has_pattern_length)
        return g_strdup(spec->opponent->id);
    return rps_seat_spec_to_string(&nameless);
}

static void
set_opponent(GSettings *settings, const RpsSeatSpec *spec)
{
    g_autofree char *name = rps_settings_name_opponent(spec);
    g_autofree char *whole = rps_seat_spec_to_string(spec);

    if (spec->opponent->has_pattern_length)
        g_settings_set_string(settings, "pattern-length", strchr(whole, ':') + 1);
    if (spec->opponent->reads_moves && spec->moves_path != get_moves_path(settings))
        rps_settings_set_move_file(settings, spec->moves_path);
    g_settings_set_string(settings, "opponent", name);
}

void
rps_settings_set_game(GSettings *settings, const RpsSetup *setup)
{
    RpsSetup stored = rps_settings_get_preferences(settings).game;

    if (!rps_seat_spec_equal(&setup->seats[RPS_COMPUTER], &stored.seats[RPS_COMPUTER]))
        set_opponent(settings, &setup->seats[RPS_COMPUTER]);
    if (setup->terms.rules != stored.terms.rules)
        g_settings_set_string(settings, "rules", setup->terms.rules->id);
    if (setup->terms.format != stored.terms.format)
        g_settings_set_enum(settings, "format", setup->terms.format);
    if (setup->terms.n_rounds != stored.terms.n_rounds)
        g_settings_set_int(settings, "rounds", setup->terms.n_rounds);
}

void
rps_settings_set_player(GSettings *settings, const char *name)
{
    g_autofree char *nameless = rps_name_parse("", NULL);

    g_settings_set_string(settings, "player-name", g_str_equal(name, nameless) ? "" : name);
}

static void
add_seat(GArray *seats, GSettings *settings, const char *text)
{
    RpsSeatSpec spec = read_seat(settings, text);

    g_array_append_val(seats, spec);
}

GArray *
rps_settings_list_opponents(GSettings *settings)
{
    GArray *seats = g_array_new(FALSE, FALSE, sizeof(RpsSeatSpec));
    g_auto(GStrv) bots = g_settings_get_strv(settings, "bots");
    const RpsOpponent *opponent;
    guint n_rivals = 0;

    for (guint rung = 0; (opponent = rps_ladder_get(rung)); rung++) {
        add_seat(seats, settings, opponent->id);
        n_rivals += !opponent->learns;
    }
    for (guint i = 0; (opponent = rps_opponent_get(i)); i++) {
        RpsSeatSpec spec = read_seat(settings, opponent->id);
        if (!rps_ladder_find(opponent, NULL))
            g_array_insert_val(seats, opponent->is_puzzle ? n_rivals : seats->len, spec);
    }
    for (GStrv command = bots; *command; command++) {
        g_autofree char *text = g_strconcat("bot:", *command, NULL);
        if (**command != '\0')
            add_seat(seats, settings, text);
    }
    return seats;
}

gboolean
rps_is_same_opponent(const RpsSeatSpec *first, const RpsSeatSpec *second)
{
    return first->opponent == second->opponent &&
           (first->opponent != &rps_bot || first->command == second->command);
}

/* NULL takes the name away. */
static void
set_bot_name(GSettings *settings, const char *command, const char *name)
{
    GVariantBuilder names = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    g_autoptr(GVariantIter) before = NULL;
    const char *other, *other_name;

    g_settings_get(settings, "bot-names", "a{ss}", &before);
    while (g_variant_iter_next(before, "{&s&s}", &other, &other_name)) {
        if (!g_str_equal(other, command))
            g_variant_builder_add(&names, "{ss}", other, other_name);
    }
    if (name)
        g_variant_builder_add(&names, "{ss}", command, name);
    g_settings_set(settings, "bot-names", "a{ss}", &names);
}

/* Stores the list of bots without one command, and with another at its end unless that is NULL. */
static void
edit_bots(GSettings *settings, const char *removed, const char *added)
{
    g_auto(GStrv) before = g_settings_get_strv(settings, "bots");
    g_autofree const char **after = g_new0(const char *, g_strv_length(before) + 2);
    guint n_kept = 0;

    for (GStrv command = before; *command; command++) {
        if (g_strcmp0(*command, removed) != 0)
            after[n_kept++] = *command;
    }
    after[n_kept] = added;
    g_settings_set_strv(settings, "bots", after);
}

void
rps_settings_add_bot(GSettings *settings, const RpsSeatSpec *bot)
{
    g_auto(GStrv) known = g_settings_get_strv(settings, "bots");

    set_bot_name(settings, bot->command, bot->name);
    if (!g_strv_contains((const char *const *)known, bot->command)) {
        edit_bots(settings, NULL, bot->command);
        set_opponent(settings, bot);
    }
}

void
rps_settings_remove_bot(GSettings *settings, const char *command)
{
    if (g_strcmp0(rps_settings_get_opponent(settings).command, command) == 0)
        g_settings_reset(settings, "opponent");
    edit_bots(settings, command, NULL);
    set_bot_name(settings, command, NULL);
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
        .terms.rules = &rps_all_rules[g_settings_get_enum(settings, "rules")],
        .terms.format = g_settings_get_enum(settings, "format"),
        .terms.n_rounds = g_settings_get_int(settings, "rounds"),
        .seats[RPS_COMPUTER] = rps_settings_get_opponent(settings),
    };

    return (RpsPreferences){
        .game = game,
        .watched_game = rps_setup_for_watching(),
        .remember = g_settings_get_enum(settings, "remember"),
        .opening = RPS_OPENING_ASK_FOR_GAME,
    };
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
