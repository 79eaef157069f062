/* The seat of an outside program that speaks the engine protocol. Each game starts it afresh. */
#pragma once

#include "core/play/seat.h"

#define RPS_BOT_ERROR (rps_bot_error_quark())

/* Every message is translated, is safe for a terminal, and names the bot and the cause. */
typedef enum {
    RPS_BOT_ERROR_NOT_STARTED,
    RPS_BOT_ERROR_ENDED,
    RPS_BOT_ERROR_TIMEOUT,
    RPS_BOT_ERROR_NOT_A_THROW,
    RPS_BOT_ERROR_FLOOD,
    RPS_BOT_ERROR_DEAF,
} RpsBotError;

GQuark rps_bot_error_quark(void);

/* Answers through the thread-default main context, and never blocks it. */
RpsSeat *rps_bot_open(const RpsSeatSpec *spec, const RpsRules *rules, GError **error);
/* Answers at once, by blocking the thread, and is gone once it has been freed. The program finds
 * the seed and the game's length in its environment. */
RpsSeat *rps_bot_open_blocking(const RpsSeatSpec *spec, const RpsRules *rules, guint32 seed,
                               guint n_rounds, GError **error);
