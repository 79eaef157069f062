/* The preferences, in the core's terms. */
#pragma once

#include "core/sitting/sitting.h"

#include <gio/gio.h>

GSettings *rps_settings_open(void);

RpsPreferences rps_settings_get_preferences(GSettings *settings);
/* Writes the opponent, its option and the terms, where they differ. */
void rps_settings_set_game(GSettings *settings, const RpsSetup *setup);
void rps_settings_set_player(GSettings *settings, const char *name);
/* Of a watched game, in milliseconds. */
guint rps_settings_get_pace(GSettings *settings);

RpsSeatSpec rps_settings_get_opponent(GSettings *settings);
/* The value of the "opponent" key that chooses it. */
char *rps_settings_name_opponent(const RpsSeatSpec *spec);
/* Returns an array of RpsSeatSpec: the built-in opponents, easiest first, and the player's bots. */
GArray *rps_settings_list_opponents(GSettings *settings);
/* Whether two seats are one item of that list, whatever their options. */
gboolean rps_is_same_opponent(const RpsSeatSpec *first, const RpsSeatSpec *second);

/* Adds a bot and makes it the opponent, or only renames it if its command is known. */
void rps_settings_add_bot(GSettings *settings, const RpsSeatSpec *bot);
void rps_settings_remove_bot(GSettings *settings, const char *command);
/* Interned, or NULL if the player has given it none. */
const char *rps_settings_get_bot_name(GSettings *settings, const char *command);

/* As a seat holds it: interned, and a URI if the file has no path. */
const char *rps_get_moves_path(GFile *file);
void rps_settings_set_move_file(GSettings *settings, const char *path);
/* A move file in the working folder that is neither in use nor declined, or NULL. */
const char *rps_settings_find_nearby_moves(GSettings *settings);
void rps_settings_decline_moves(GSettings *settings, const char *path);
