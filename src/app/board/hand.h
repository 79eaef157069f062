/* A hand's artwork, sharp at whatever size there is room for. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_HAND (rps_hand_get_type())
G_DECLARE_FINAL_TYPE(RpsHand, rps_hand, RPS, HAND, GtkWidget)

void rps_hand_set_icon(RpsHand *self, const char *icon);
/* A mirrored hand reaches in from the far side, as an opponent's does. */
void rps_hand_set_mirrored(RpsHand *self, gboolean mirrored);
/* Swings the hand in, unless animations are turned off. */
void rps_hand_animate(RpsHand *self);
