#include "cli/records.h"

#include "cli/console.h"
#include "core/game/name.h"
#include "core/study/opponent-name.h"
#include "text/memory-text.h"
#include "text/records-text.h"
#include "text/rival-text.h"
#include "text/study-text.h"
#include "text/tells-text.h"

#include <glib/gi18n.h>

#define INDENT "  "

/* Frees the text. NULL prints nothing. */
static void
print_indented(const char *indent, char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);

    for (GStrv line = lines; *line; line++)
        rps_console_take(g_strconcat(indent, *line, NULL));
    g_free(text);
}

static void
print_rivalry(const RpsRecords *records, const RpsRivalry *rivalry)
{
    const RpsRules *known = rps_rules_find(rivalry->rules);
    const RpsOpponent *opponent = rps_opponent_find(rivalry->opponent);
    g_autofree char *name = rps_stored_opponent_get_name(rivalry->opponent, rivalry->rules, "");
    g_autofree char *rules = rps_text_stored_rules(rivalry->rules);

    rps_console_say("");
    /* Translators: an opponent, and a rule set. */
    rps_console_take(g_strdup_printf(_("Against %s (%s)"), name, rules));
    if (known && rps_ladder_find(opponent, NULL)) {
        guint stars = rps_stars_get(&records->stars[rps_rules_get_index(known)], opponent);
        g_autofree char *symbols = rps_text_star_symbols(stars);
        g_autofree char *words = rps_text_stars(stars);
        rps_console_take(g_strdup_printf(INDENT "%s %s", symbols, words));
    }
    print_indented(INDENT, rps_text_totals(&rivalry->totals));
    rps_console_take(g_strconcat(INDENT, rps_text_luck(rivalry->totals.rounds), NULL));
}

static gboolean
print_tells(const RpsOptions *options, const RpsRules *rules, GError **error)
{
    g_autofree RpsInsight *insight =
        rps_insight_load(options->name, rules, RPS_COMPARISON_USUAL_SEED, NULL, error);
    g_autofree char *name = rps_text_stored_rules(rules->id);

    if (!insight)
        return FALSE;
    rps_console_say("");
    /* Translators: the name of a rule set. */
    rps_console_take(g_strdup_printf(_("Your Tells: %s"), name));
    print_indented(INDENT, rps_text_tells_summary(&insight->tells));
    for (guint i = 0; i < insight->tells.n_tells; i++) {
        print_indented(INDENT "- ", rps_text_tell(&insight->tells.tells[i]));
        print_indented(INDENT INDENT, rps_text_tell_course(insight, i));
    }
    print_indented(INDENT, rps_text_trend(insight));
    print_indented(INDENT, rps_text_cap(insight));
    return TRUE;
}

static gboolean
print_records(const RpsOptions *options, const RpsRecords *records, GError **error)
{
    g_autofree char *name = rps_name_to_shown(options->name);

    if (records->rivalries->len == 0) {
        rps_console_take(
            g_strdup_printf(_("%s has no games yet. Play one, and it is counted here."), name));
        return TRUE;
    }
    rps_console_say(name);
    print_indented(INDENT, rps_text_totals(&records->totals));
    print_indented(INDENT, rps_text_streaks(records));
    for (guint i = 0; i < records->rivalries->len; i++)
        print_rivalry(records, &g_array_index(records->rivalries, RpsRivalry, i));
    for (const RpsRules *rules = rps_all_rules; rules < rps_all_rules + RPS_N_RULES; rules++) {
        if (rps_records_has_games(records, rules) && !print_tells(options, rules, error))
            return FALSE;
    }
    return TRUE;
}

int
rps_print_records(const RpsOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RpsRecords) records = rps_records_load(options->name, NULL, &error);
    g_autofree char *failure = NULL;

    if (!records || !print_records(options, records, &error))
        failure = g_strdup(error->message);
    else if (records->import_failure)
        failure = rps_text_import_failure(records->import_failure);
    else
        return EXIT_SUCCESS;
    rps_console_complain(failure);
    return RPS_EXIT_FILE_ERROR;
}
