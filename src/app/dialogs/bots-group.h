/* In Preferences: the player's bots, to add, name, choose and remove. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_BOTS_GROUP (rps_bots_group_get_type())
G_DECLARE_FINAL_TYPE(RpsBotsGroup, rps_bots_group, RPS, BOTS_GROUP, AdwPreferencesGroup)

/* `radio_group` is that of the other opponents' rows. */
void rps_bots_group_bind(RpsBotsGroup *self, GSettings *settings, GtkCheckButton *radio_group);
