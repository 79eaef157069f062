#include "core/analysis/streak.h"

RpsStreak *
rps_streak_new(void)
{
    return g_memdup2(&(RpsStreak){.met = g_hash_table_new(NULL, NULL)}, sizeof(RpsStreak));
}

void
rps_streak_free(RpsStreak *streak)
{
    g_hash_table_unref(streak->met);
    g_free(streak);
}

void
rps_streak_count(RpsStreak *streak, guint32 stranger, RpsEnding ending, guint cracked_in)
{
    gboolean is_over = ending != RPS_ENDING_OPEN;

    if (rps_streak_is_practice(streak, stranger))
        return;
    g_hash_table_insert(streak->met, GUINT_TO_POINTER(stranger), GINT_TO_POINTER(is_over));
    if (is_over)
        streak->current = cracked_in > 0 ? streak->current + 1 : 0;
    streak->best = MAX(streak->best, streak->current);
}

gboolean
rps_streak_has_met(const RpsStreak *streak, guint32 stranger)
{
    return g_hash_table_contains(streak->met, GUINT_TO_POINTER(stranger));
}

gboolean
rps_streak_is_practice(const RpsStreak *streak, guint32 stranger)
{
    return g_hash_table_lookup(streak->met, GUINT_TO_POINTER(stranger)) != NULL;
}
