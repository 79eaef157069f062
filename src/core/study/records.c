#include "core/study/records.h"

#include "core/game/error.h"
#include "core/game/name.h"
#include "core/storage/store.h"
#include "core/study/opponent-name.h"

#include <glib/gi18n.h>

static void
count_game(RpsTotals *totals, const RpsStoredGame *game)
{
    totals->games.wins += game->ending == RPS_ENDING_WON;
    totals->games.ties += game->ending == RPS_ENDING_DRAWN;
    totals->games.losses += game->ending == RPS_ENDING_LOST;
    totals->n_unfinished += game->ending == RPS_ENDING_UNFINISHED;
    totals->n_open += game->ending == RPS_ENDING_OPEN;
    totals->rounds = rps_score_sum(totals->rounds, game->score);
}

static RpsTotals *
find_totals(GArray *rivalries, const RpsStoredGame *game)
{
    RpsRivalry added = {game->rules, game->opponent,
                        g_str_equal(game->opponent, rps_bot.id) ? game->seat : NULL};

    for (guint i = 0; i < rivalries->len; i++) {
        RpsRivalry *rivalry = &g_array_index(rivalries, RpsRivalry, i);
        if (rivalry->rules == game->rules && rivalry->opponent == game->opponent &&
            rivalry->bot == added.bot)
            return &rivalry->totals;
    }
    g_array_append_val(rivalries, added);
    return &g_array_index(rivalries, RpsRivalry, rivalries->len - 1).totals;
}

/* Unknown IDs come after the known ones. */
static int
rank_rules(const char *id)
{
    const RpsRules *rules = rps_rules_find(id);

    return rules ? rps_rules_get_index(rules) : RPS_N_RULES;
}

static int
rank_opponent(const char *id)
{
    guint index = 0;

    while (rps_opponent_get(index) && !g_str_equal(rps_opponent_get(index)->id, id))
        index++;
    return index;
}

static int
compare_rivalries(gconstpointer first_data, gconstpointer second_data)
{
    const RpsRivalry *first = first_data;
    const RpsRivalry *second = second_data;
    int by_rules = rank_rules(first->rules) - rank_rules(second->rules);

    if (first->rules != second->rules)
        return by_rules != 0 ? by_rules : strcmp(first->rules, second->rules);
    return rank_opponent(first->opponent) - rank_opponent(second->opponent);
}

static char *
get_plain_name(const RpsRivalry *rivalry)
{
    return rps_stored_opponent_get_name(rivalry->opponent, rivalry->rules, rivalry->bot);
}

static void
mark_namesakes(GArray *rivalries)
{
    /* From a name to the first seat that has it, or to NULL once another has it too. */
    g_autoptr(GHashTable) seats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < rivalries->len; i++) {
        const RpsRivalry *rivalry = &g_array_index(rivalries, RpsRivalry, i);
        if (!rivalry->bot)
            continue;

        char *name = get_plain_name(rivalry);
        gboolean is_taken =
            g_hash_table_contains(seats, name) && g_hash_table_lookup(seats, name) != rivalry->bot;

        g_hash_table_insert(seats, name, is_taken ? NULL : (gpointer)rivalry->bot);
    }
    for (guint i = 0; i < rivalries->len; i++) {
        RpsRivalry *rivalry = &g_array_index(rivalries, RpsRivalry, i);
        g_autofree char *name = get_plain_name(rivalry);

        rivalry->has_namesake = rivalry->bot && !g_hash_table_lookup(seats, name);
    }
}

static void
add_games(RpsRecords *records, RpsStore *store)
{
    g_autoptr(GArray) games = rps_store_load_games(store);
    guint64 won_in_a_row = 0;

    for (guint i = 0; i < games->len; i++) {
        const RpsStoredGame *game = &g_array_index(games, RpsStoredGame, i);

        count_game(&records->totals, game);
        count_game(find_totals(records->rivalries, game), game);
        if (game->ending == RPS_ENDING_WON)
            won_in_a_row++;
        else if (game->ending == RPS_ENDING_DRAWN || game->ending == RPS_ENDING_LOST)
            won_in_a_row = 0;
        records->game_streak = MAX(records->game_streak, won_in_a_row);
        records->round_streak = MAX(records->round_streak, game->streak);
    }
    g_array_sort(records->rivalries, compare_rivalries);
    mark_namesakes(records->rivalries);
}

static int
compare_leaders(gconstpointer first_data, gconstpointer second_data)
{
    const RpsLeader *first = first_data;
    const RpsLeader *second = second_data;

    if (first->stars != second->stars)
        return first->stars > second->stars ? -1 : 1;
    return (first->games_won < second->games_won) - (first->games_won > second->games_won);
}

static void
clear_leader(gpointer leader)
{
    g_free(((RpsLeader *)leader)->name);
}

static guint
load_best_streak(RpsStore *store, gint64 player, const RpsRules *rules)
{
    g_autoptr(RpsStreak) streak = rps_store_load_streak(store, player, rules);

    return streak->best;
}

static GArray *
rank_players(RpsStore *store, const RpsRules *rules)
{
    g_autoptr(GArray) players = rps_store_list_players(store, rules);
    GArray *leaders = g_array_new(FALSE, FALSE, sizeof(RpsLeader));

    g_array_set_clear_func(leaders, clear_leader);
    for (guint i = 0; i < players->len; i++) {
        gint64 id = g_array_index(players, gint64, i);
        g_autofree char *name = rps_store_load_name(store, id);
        RpsStars stars = rps_store_load_stars(store, id, rules);
        RpsLeader leader = {
            .name = rps_name_to_shown(name),
            .stars = rps_stars_get_total(&stars),
            .games_won = rps_store_count_wins(store, id, rules),
            .best_streak = load_best_streak(store, id, rules),
            .is_own = id == store->player,
        };
        g_array_append_val(leaders, leader);
    }

    g_array_sort(leaders, compare_leaders);
    for (guint i = 0; i < leaders->len; i++) {
        RpsLeader *leader = &g_array_index(leaders, RpsLeader, i);
        leader->place =
            i > 0 && compare_leaders(leader - 1, leader) == 0 ? leader[-1].place : i + 1;
    }
    return leaders;
}

RpsRecords *
rps_records_load(const char *name, const RpsProgressMonitor *monitor, GError **error)
{
    g_autoptr(RpsStore) store = rps_store_read(name, error);

    if (!store)
        return NULL;

    g_autoptr(RpsRecords) records = g_new0(RpsRecords, 1);

    records->rivalries = g_array_new(FALSE, FALSE, sizeof(RpsRivalry));
    add_games(records, store);
    records->import_failure = g_steal_pointer(&store->omission);
    for (guint i = 0; i < RPS_N_RULES; i++) {
        records->stars[i] = rps_store_load_stars(store, store->player, &rps_all_rules[i]);
        records->best_streaks[i] = load_best_streak(store, store->player, &rps_all_rules[i]);
        records->leaders[i] = rank_players(store, &rps_all_rules[i]);
    }
    if (!rps_progress_monitor_check(monitor, error) || !rps_store_check(store, error))
        return NULL;
    return g_steal_pointer(&records);
}

void
rps_records_free(RpsRecords *records)
{
    for (guint i = 0; i < RPS_N_RULES; i++)
        g_array_unref(records->leaders[i]);
    g_array_unref(records->rivalries);
    g_clear_error(&records->import_failure);
    g_free(records);
}

gboolean
rps_records_has_games(const RpsRecords *records, const RpsRules *rules)
{
    for (guint i = 0; i < records->rivalries->len; i++) {
        if (g_str_equal(g_array_index(records->rivalries, RpsRivalry, i).rules, rules->id))
            return TRUE;
    }
    return FALSE;
}

gboolean
rps_records_find_stars(const RpsRecords *records, const RpsRivalry *rivalry, guint *stars)
{
    const RpsRules *rules = rps_rules_find(rivalry->rules);
    const RpsOpponent *opponent = rps_opponent_find(rivalry->opponent);

    if (!rules || !rps_ladder_find(opponent, NULL))
        return FALSE;
    *stars = rps_stars_get(&records->stars[rps_rules_get_index(rules)], opponent);
    return TRUE;
}

char *
rps_rivalry_get_name(const RpsRivalry *rivalry)
{
    g_autofree char *name = get_plain_name(rivalry);
    RpsSeatSpec spec = {0};

    if (!rivalry->has_namesake || !rps_seat_spec_parse(rivalry->bot, &spec, NULL) || !spec.command)
        return g_steal_pointer(&name);

    g_autofree char *command = rps_error_long_excerpt(spec.command);

    return g_strjoin(" · ", name, command, NULL);
}
