#include "core/study/echo-table.h"
#include "fixtures.h"
#include "measure/common/players.h"

/* "RP 0 1 2" for each row, with a star on the current one. */
static char *
list_rows(const RpsEchoTable *table)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < table->rows->len; i++) {
        const RpsEchoRow *row = &g_array_index(table->rows, RpsEchoRow, i);
        g_autofree char *letters = rps_pattern_to_letters(row->context);
        g_string_append_printf(text, "%s%s %u %u %u, ", row->is_current ? "*" : "", letters,
                               row->next.counts[0], row->next.counts[1], row->next.counts[2]);
    }
    return g_string_free(text, FALSE);
}

START_TEST(rows_count_what_followed_and_sort_by_any_column)
{
    g_autoptr(RpsMemory) memory = memory_of("RRPRRPRRSS");
    g_autoptr(RpsEchoTable) table = rps_echo_table_new(memory, RPS_CLASSIC, 3);

    rps_echo_table_sort(table, RPS_ECHO_COLUMN_TOTAL, TRUE);
    assert_says(list_rows(table), "RR 0 2 1, RP 2 0 0, PR 2 0 0, RS 0 0 1, *SS 0 0 0, ");
    rps_echo_table_sort(table, RPS_SCISSORS, FALSE);
    assert_says(list_rows(table), "RP 2 0 0, PR 2 0 0, *SS 0 0 0, RR 0 2 1, RS 0 0 1, ");
    rps_echo_table_sort(table, RPS_ECHO_COLUMN_CONTEXT, TRUE);
    assert_says(list_rows(table), "*SS 0 0 0, PR 2 0 0, RS 0 0 1, RP 2 0 0, RR 0 2 1, ");
}
END_TEST

static void
assert_throws_as_told(const RpsMemory *memory, const RpsRules *rules, guint length, GRand *random)
{
    g_autoptr(RpsEchoTable) table = rps_echo_table_new(memory, rules, length);
    gpointer echo = rps_pattern_strategy.create(&(RpsStrategyOptions){rules, length, NULL, memory});
    gboolean thrown[RPS_MAX_THROWS] = {FALSE};

    for (guint i = 0; i < 200; i++)
        thrown[rps_pattern_strategy.choose(echo, random).throw] = TRUE;
    rps_pattern_strategy.free(echo);
    ck_assert_mem_eq(thrown, table->would_throw, sizeof thrown);
}

START_TEST(echo_throws_just_what_the_table_says)
{
    static const guint lengths[] = {2, 3, 4, 5, 6, RPS_PATTERN_COMBINED};
    const RpsRules *rules = &rps_all_rules[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) rounds = generate_rounds(rules, 60, random);
    g_autoptr(RpsMemory) memory = rps_memory_new();

    for (guint i = 0; i < rounds->len; i++) {
        for (guint j = 0; j < G_N_ELEMENTS(lengths); j++)
            assert_throws_as_told(memory, rules, lengths[j], random);
        rps_memory_observe(memory, g_array_index(rounds, RpsRound, i));
    }
}
END_TEST

void
add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_count_what_followed_and_sort_by_any_column);
    tcase_add_loop_test(tests, echo_throws_just_what_the_table_says, 0, RPS_N_RULES);
}
