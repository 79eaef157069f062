#include "recount.h"

#include <check.h>

static gboolean
follows_pattern(const RpsRound *rounds, guint index, RpsPattern context)
{
    guint length = rps_pattern_get_length(context);

    for (guint i = 0; i < length; i++) {
        if (index < length || rounds[index - length + i].player != rps_pattern_get(context, i))
            return FALSE;
    }
    return TRUE;
}

/* Whether a round came in the situation that the reason speaks of. */
static gboolean
is_in_situation(const RpsReason *reason, const RpsRound *rounds, guint index, guint n_played)
{
    if (reason->kind == RPS_REASON_PATTERN)
        return follows_pattern(rounds, index, reason->context);
    if (reason->kind == RPS_REASON_RHYTHM)
        return (n_played - index) % reason->cycle_length == 0;
    if (index == 0)
        return FALSE;

    RpsRound before = rounds[index - 1];
    if (reason->kind == RPS_REASON_SHIFT)
        return rps_round_get_outcome(before) == rps_round_get_outcome(reason->previous);
    return before.player == reason->previous.player && before.computer == reason->previous.computer;
}

static gboolean
went_as_expected(const RpsReason *reason, const RpsRound *rounds, guint index)
{
    if (reason->kind == RPS_REASON_SHIFT)
        return rps_throw_against(rounds[index].player, rounds[index - 1].player) ==
               rps_throw_against(reason->expected, reason->previous.player);
    return rounds[index].player == reason->expected;
}

gboolean
recount_reason(const RpsReason *reason, const RpsRound *rounds, guint n_played)
{
    guint count = 0;
    guint total = 0;

    if (reason->kind < RPS_REASON_PATTERN || reason->kind > RPS_REASON_RHYTHM)
        return FALSE;
    for (guint i = 0; i < n_played; i++) {
        if (is_in_situation(reason, rounds, i, n_played)) {
            total++;
            count += went_as_expected(reason, rounds, i);
        }
    }
    ck_assert(is_in_situation(reason, rounds, n_played, n_played));
    ck_assert_uint_eq(reason->count, count);
    ck_assert_uint_eq(reason->total, total);
    return TRUE;
}
