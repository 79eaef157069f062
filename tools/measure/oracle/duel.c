/* Live games against rivals that react to the contestant, played as a tournament. */
#include "measure/commands.h"

#include "measure/common/sample.h"
#include "measure/common/sparring.h"

#include <stdio.h>

typedef struct {
    GArray *entrants; /* the contestants, then the rivals */
    GPtrArray *names;
} Field;

static void
print_return(RpsStanding standing, const Options *options)
{
    print_estimate(standing.edge * options->n_rounds / 100,
                   standing.error * options->n_rounds / 100);
}

static void
print_rows(const RpsStandings *standings, guint contestant, const Field *field,
           const Options *options)
{
    const char **names = (const char **)field->names->pdata;
    guint hardest = options->contestants->len;

    for (guint rival = hardest; rival < field->entrants->len; rival++) {
        RpsStanding standing = rps_standings_get(standings, contestant, rival);

        if (standing.edge < rps_standings_get(standings, contestant, hardest).edge)
            hardest = rival;
        if (options->each) {
            printf("| %s against %s |", names[contestant], names[rival]);
            print_return(standing, options);
            printf(" | |\n");
        }
    }
    printf("| %s |", names[contestant]);
    print_return(rps_standings_get_overall(standings, contestant), options);
    print_return(rps_standings_get(standings, contestant, hardest), options);
    printf(" %s |\n", names[hardest]);
}

static void
enter(Field *field, RpsEntrant entrant, const char *name)
{
    g_array_append_val(field->entrants, entrant);
    g_ptr_array_add(field->names, (gpointer)name);
}

static Field
enter_contestants(const Options *options)
{
    Field field = {g_array_new(FALSE, FALSE, sizeof(RpsEntrant)), g_ptr_array_new()};

    for (guint i = 0; i < options->contestants->len; i++) {
        Contestant *contestant = options->contestants->pdata[i];
        enter(&field, contestant_enter(contestant), contestant->name);
    }
    return field;
}

/* Frees the field. */
static void
play(Field *field, const Options *options)
{
    RpsTournament tournament = {
        .rules = options->rules,
        .entrants = (const RpsEntrant *)field->entrants->data,
        .n_entrants = field->entrants->len,
        .n_challengers = options->contestants->len,
        .n_games = options->n_games,
        .n_rounds = options->n_rounds,
        .n_jobs = g_get_num_processors(),
        .seed = options->seed,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(RpsStandings) standings = rps_tournament_run(&tournament, &error);

    if (!standings)
        give_up("%s", error->message);
    for (guint i = 0; i < field->entrants->len; i++) {
        if (rps_standings_get_overall(standings, i).n_forfeits > 0)
            give_up("“%s” forfeited, which would pass for its rival's skill",
                    (const char *)field->names->pdata[i]);
    }

    printf("Wins minus losses per game of %u rounds, over %u games against each rival.\n\n"
           "| Opponent | Mean | Worst | Worst against |\n|---|---|---|---|\n",
           options->n_rounds, options->n_games);
    for (guint i = 0; i < options->contestants->len; i++)
        print_rows(standings, i, field, options);
    g_array_unref(field->entrants);
    g_ptr_array_unref(field->names);
}

void
measure_duels(const Options *options)
{
    g_autoptr(GPtrArray) rivals = g_ptr_array_new_with_free_func((GDestroyNotify)contestant_free);
    Field field = enter_contestants(options);

    for (char **seat = options->arguments; *seat; seat++) {
        Contestant *rival = contestant_new(*seat, options->rules, options->seed);
        g_ptr_array_add(rivals, rival);
        enter(&field, contestant_enter(rival), rival->name);
    }
    play(&field, options);
}

void
measure_sparring(const Options *options)
{
    Field field = enter_contestants(options);

    for (guint i = 0; i < N_SPARRING_STYLES; i++)
        enter(&field, sparring_enter(&sparring_styles[i]), sparring_styles[i].name);
    play(&field, options);
}
