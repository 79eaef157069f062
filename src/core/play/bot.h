/* The seat of an outside program that speaks the engine protocol. Each game starts it afresh. */
#pragma once

#include "core/play/bot-failure.h"
#include "core/play/seat-spec.h"
#include "core/play/seat.h"

/* Starts nothing. The error says what is wrong with the command, without naming the bot. */
gboolean rps_bot_check(const RpsSeatSpec *spec, GError **error);

/* Answers through the thread-default main context, and never blocks it. */
RpsSeat *rps_bot_open(const RpsSeatSpec *spec, const RpsRules *rules, GError **error);
/* Answers at once, by blocking the thread, and is gone once it has been freed. The program finds
 * the seed and the game's length in its environment. */
RpsSeat *rps_bot_open_blocking(const RpsSeatSpec *spec, const RpsRules *rules, guint32 seed,
                               guint n_rounds, GError **error);
