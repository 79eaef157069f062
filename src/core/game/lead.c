#include "core/game/lead.h"

RpsLead *
rps_lead_trace(RpsRounds rounds)
{
    RpsLead *lead = g_new0(RpsLead, 1);

    lead->after = g_array_sized_new(FALSE, FALSE, sizeof(int), rounds.length + 1);
    g_array_append_val(lead->after, lead->final);
    for (guint i = 0; i < rounds.length; i++) {
        lead->final += rps_throw_get_payoff(rounds.at[i].player, rounds.at[i].computer);
        lead->highest = MAX(lead->highest, lead->final);
        lead->lowest = MIN(lead->lowest, lead->final);
        g_array_append_val(lead->after, lead->final);
    }
    return lead;
}

void
rps_lead_free(RpsLead *lead)
{
    g_array_unref(lead->after);
    g_free(lead);
}
