/* A button with a hand, its name and its key, that activates win.throw. With more than three
 * throws, it also shows the two that it beats.
 *
 * compact: a tick stands for the word "beats". */
#pragma once

#include "core/game/rules.h"

#include <gtk/gtk.h>

#define RPS_TYPE_THROW_BUTTON (rps_throw_button_get_type())
G_DECLARE_FINAL_TYPE(RpsThrowButton, rps_throw_button, RPS, THROW_BUTTON, GtkButton)

/* A button keeps its throw for good. It hides if the rules lack that throw. */
void rps_throw_button_show(RpsThrowButton *self, RpsThrow throw, const RpsRules *rules);
