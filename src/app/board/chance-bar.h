/* How likely a learner thought one throw. */
#pragma once

#include "core/opponents/reason.h"

#include <gtk/gtk.h>

#define RPS_TYPE_CHANCE_BAR (rps_chance_bar_get_type())
G_DECLARE_FINAL_TYPE(RpsChanceBar, rps_chance_bar, RPS, CHANCE_BAR, GtkBox)

/* Without a reason the bar is empty. */
void rps_chance_bar_show(RpsChanceBar *self, RpsThrow throw, const RpsReason *reason);
