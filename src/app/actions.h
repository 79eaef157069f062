/* The window's actions: what its buttons, menu and keys can ask for. */
#pragma once

#include "app/flow/flow.h"

void rps_actions_install(RpsFlow *flow);
/* Enables those that are possible now. */
void rps_actions_update(RpsFlow *flow);
