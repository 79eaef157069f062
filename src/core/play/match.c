#include "core/play/match.h"

#include "core/game/name.h"

struct RpsMatch {
    RpsSetup setup;
    RpsSeat *seats[RPS_N_SIDES];
    GRand *random;
    RpsTranscript *transcript;
    gboolean over;
    gboolean asking;
    RpsSeal seal;
    RpsReveal reveal;
    void (*listener)(gpointer data);
    gpointer data;
    RpsTally *tally; /* if set, it is kept in place of seals and the transcript */
};

static void
on_answer(gpointer data, RpsSeat *seat)
{
    RpsMatch *match = data;

    if (seat == match->seats[RPS_COMPUTER] && !seat->failure)
        match->seal = rps_seal_throw(seat->choice.throw);
    if (match->listener && !match->asking && !match->over)
        match->listener(match->data);
}

/* The computer goes first, while the player's throw does not exist yet. */
static void
open_round(RpsMatch *match)
{
    match->asking = TRUE;
    rps_seat_ask(match->seats[RPS_COMPUTER], match->random);
    rps_seat_ask(match->seats[RPS_PLAYER], match->random);
    match->asking = FALSE;
}

static void
record_round(RpsMatch *match, RpsRound round)
{
    g_autoptr(RpsTranscript) before = match->transcript;

    match->reveal.round = round;
    match->transcript = rps_transcript_add(before, round);
    match->over = rps_transcript_is_complete(match->transcript);
}

static void
count_round(RpsMatch *match, RpsRound round)
{
    RpsTally *tally = match->tally;

    rps_score_count(&tally->score, rps_round_get_outcome(round));
    if (tally->throws[RPS_PLAYER]) {
        g_string_append_c(tally->throws[RPS_PLAYER], rps_throw_get_letter(round.player));
        g_string_append_c(tally->throws[RPS_COMPUTER], rps_throw_get_letter(round.computer));
    }
    match->over = --tally->n_rounds_left == 0;
}

static void
tell_round(RpsMatch *match, RpsRound round)
{
    rps_seat_tell(match->seats[RPS_PLAYER], round.player, round.computer);
    rps_seat_tell(match->seats[RPS_COMPUTER], round.computer, round.player);
}

static RpsMatch *
create(const RpsSetup *setup, RpsSeat *player, RpsSeat *computer, guint32 seed)
{
    RpsMatch *match = g_new(RpsMatch, 1);
    RpsTerms terms = {setup->rules, setup->format, setup->n_rounds};
    g_autofree char *computer_name = rps_name_tell_apart(computer->name, player->name);

    *match = (RpsMatch){*setup, {player, computer}, g_rand_new_with_seed(seed)};
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        const RpsMoveFile *file = match->seats[side]->move_file;
        if (file && (terms.n_moves == 0 || file->moves->len < terms.n_moves))
            terms.n_moves = file->moves->len;
    }
    if (!rps_setup_has_person(setup) && setup->format == RPS_FORMAT_BEST_OF_FIVE)
        terms.max_rounds = setup->max_rounds ? setup->max_rounds : RPS_USUAL_LENGTH;
    match->transcript = rps_transcript_new(terms, player->name, computer_name);
    return match;
}

RpsMatch *
rps_match_new(const RpsSetup *setup, RpsSeat *player, RpsSeat *computer, guint32 seed)
{
    RpsMatch *match = rps_match_restore(setup, player, computer, seed, (RpsRounds){0});

    rps_match_begin(match);
    return match;
}

RpsMatch *
rps_match_restore(const RpsSetup *setup, RpsSeat *player, RpsSeat *computer, guint32 seed,
                  RpsRounds known)
{
    RpsMatch *match = create(setup, player, computer, seed);

    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        match->seats[side]->on_answer = on_answer;
        match->seats[side]->data = match;
    }
    for (guint i = 0; i < known.length; i++)
        record_round(match, known.at[i]);
    /* The draws of those rounds cannot be made again, and must not come up a second time. */
    if (known.length > 0)
        g_rand_set_seed_array(match->random, (guint32[]){seed, known.length}, 2);
    return match;
}

void
rps_match_replay(RpsMatch *match, RpsRound round)
{
    RpsSeat *computer = match->seats[RPS_COMPUTER];

    if (computer->kind->rehearse)
        computer->kind->rehearse(computer, match->random);
    record_round(match, round);
    tell_round(match, round);
}

void
rps_match_begin(RpsMatch *match)
{
    if (!match->over)
        open_round(match);
}

RpsTally
rps_match_play_out(const RpsRules *rules, guint n_rounds, RpsSeat *player, RpsSeat *computer,
                   guint32 seed, gboolean keeps_throws)
{
    RpsSetup setup = {rules, RPS_FORMAT_ROUNDS, n_rounds};
    g_autoptr(RpsMatch) match = create(&setup, player, computer, seed);
    RpsTally tally = {.n_rounds_left = rps_transcript_get_round_limit(match->transcript)};

    for (RpsSide side = 0; keeps_throws && side < RPS_N_SIDES; side++)
        tally.throws[side] = g_string_new(NULL);
    match->tally = &tally;
    open_round(match);
    while (rps_match_advance(match))
        continue;
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        tally.failures[side] = g_steal_pointer(&match->seats[side]->failure);
        tally.notices[side] = g_steal_pointer(&match->seats[side]->notice);
    }
    match->tally = NULL;
    return tally;
}

void
rps_tally_clear(RpsTally *tally)
{
    for (RpsSide side = 0; side < RPS_N_SIDES; side++) {
        g_clear_error(&tally->failures[side]);
        g_free(tally->notices[side]);
        if (tally->throws[side])
            g_string_free(tally->throws[side], TRUE);
    }
}

void
rps_match_free(RpsMatch *match)
{
    for (RpsSide side = 0; side < RPS_N_SIDES; side++)
        rps_seat_free(match->seats[side]);
    rps_transcript_unref(match->transcript);
    g_rand_free(match->random);
    g_free(match);
}

void
rps_match_set_listener(RpsMatch *match, void (*listener)(gpointer data), gpointer data)
{
    match->listener = listener;
    match->data = data;
}

void
rps_match_throw(RpsMatch *match, RpsThrow throw)
{
    g_return_if_fail(rps_match_awaits_person(match));
    g_return_if_fail(rps_rules_allow(match->setup.rules, throw));

    rps_seat_answer(match->seats[RPS_PLAYER], (RpsChoice){.throw = throw});
}

gboolean
rps_match_advance(RpsMatch *match)
{
    RpsSeat *player = match->seats[RPS_PLAYER];
    RpsSeat *computer = match->seats[RPS_COMPUTER];

    if (match->over || !player->has_answered || !computer->has_answered)
        return FALSE;

    RpsRound round = {player->choice.throw, computer->choice.throw};

    if (match->tally) {
        count_round(match, round);
    } else {
        match->reveal =
            (RpsReveal){round, {player->choice.reason, computer->choice.reason}, match->seal};
        record_round(match, round);
    }
    tell_round(match, round);
    if (!match->over)
        open_round(match);
    return TRUE;
}

void
rps_match_end(RpsMatch *match)
{
    match->over = TRUE;
}

const RpsSetup *
rps_match_get_setup(const RpsMatch *match)
{
    return &match->setup;
}

const RpsSeat *
rps_match_get_seat(const RpsMatch *match, RpsSide side)
{
    return match->seats[side];
}

const RpsTranscript *
rps_match_get_transcript(const RpsMatch *match)
{
    return match->transcript;
}

gboolean
rps_match_is_over(const RpsMatch *match)
{
    return match->over;
}

gboolean
rps_match_awaits_person(const RpsMatch *match)
{
    return !match->over && rps_setup_has_person(&match->setup) &&
           !match->seats[RPS_PLAYER]->has_answered;
}

const GError *
rps_match_get_failure(const RpsMatch *match)
{
    const GError *computers = match->seats[RPS_COMPUTER]->failure;

    return computers ? computers : match->seats[RPS_PLAYER]->failure;
}

const char *
rps_match_get_sealed_hash(const RpsMatch *match)
{
    return !match->over && match->seats[RPS_COMPUTER]->has_answered ? match->seal.hash : NULL;
}

const RpsReveal *
rps_match_get_reveal(const RpsMatch *match)
{
    return rps_transcript_get_rounds(match->transcript).length > 0 ? &match->reveal : NULL;
}
