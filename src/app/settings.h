/* The preferences, in the core's terms. */
#pragma once

#include "core/sitting/sitting.h"

#include <gio/gio.h>

GSettings *rps_settings_open(void);

RpsPreferences rps_settings_get_preferences(GSettings *settings);
void rps_settings_set_move_file(GSettings *settings, GFile *file);

RpsSeatSpec rps_settings_get_opponent(GSettings *settings);
/* Stores its pattern length too. */
void rps_settings_set_opponent(GSettings *settings, const RpsSeatSpec *spec);
/* The value of the "opponent" key that chooses it. */
char *rps_settings_name_opponent(const RpsSeatSpec *spec);
/* Returns an array of RpsSeatSpec: the ladder, the other opponents, and the player's bots. */
GArray *rps_settings_list_opponents(GSettings *settings);
/* Of a watched game, in milliseconds. */
guint rps_settings_get_pace(GSettings *settings);
/* A move file in the working folder that is neither in use nor declined, or NULL. */
const char *rps_settings_find_nearby_moves(GSettings *settings);
void rps_settings_decline_moves(GSettings *settings, const char *path);
