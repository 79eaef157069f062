/* The sentence that decides the last round, or the greeting before the first. It holds the focus
 * while no button should: a spare Enter does nothing here, and a screen reader reads it. */
#pragma once

#include "app/board/scene.h"

#include <adwaita.h>

#define RPS_TYPE_VERDICT (rps_verdict_get_type())
G_DECLARE_FINAL_TYPE(RpsVerdict, rps_verdict, RPS, VERDICT, GtkWidget)

void rps_verdict_show(RpsVerdict *self, const RpsScene *scene);
