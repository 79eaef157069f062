/* From choosing a game to its first round. */
#include "core/sitting/sitting-private.h"

static RpsSeat *
open_seat(RpsSitting *sitting, RpsSide side)
{
    const RpsSetup *setup = &sitting->next;
    const RpsMemory *memory = rps_player_get_memory(sitting->player, setup->rules);

    g_clear_error(&sitting->error);
    return rps_seat_open(&setup->seats[side], setup->rules, rps_player_get_name(sitting->player),
                         rps_setup_has_person(setup) ? memory : NULL, &sitting->error);
}

static guint32
take_seed(RpsSitting *sitting)
{
    guint32 seed = sitting->next_seed;
    g_autoptr(GRand) seeds = g_rand_new_with_seed(~seed);

    sitting->next_seed = g_rand_int(seeds);
    return seed;
}

void
sitting_drop_open_game(RpsSitting *sitting)
{
    g_clear_pointer(&sitting->open_game.transcript, rps_transcript_unref);
    sitting->resumes = FALSE;
}

static void
enter_in_journal(RpsSitting *sitting)
{
    const RpsOpenGame *open = &sitting->open_game;

    if (open->transcript && !sitting->resumes)
        rps_player_award_stars(sitting->player, open->setup.seats[RPS_COMPUTER].opponent,
                               open->transcript);
    rps_scribe_send(sitting->scribe,
                    sitting->resumes ? RPS_CHORE_RESUME_GAME : RPS_CHORE_START_GAME, NULL);
    sitting_drop_open_game(sitting);
}

/* A resumed game's rounds are played through again, but for those that a learner has recalled. */
static void
start_game(RpsSitting *sitting, gboolean has_recalled)
{
    const RpsSetup *setup = &sitting->next;
    const RpsOpenGame *open = &sitting->open_game;
    RpsRounds played =
        sitting->resumes ? rps_transcript_get_rounds(open->transcript) : (RpsRounds){0};
    guint n_known = sitting->resumes && has_recalled ? open->n_saved : 0;

    if (n_known > 0)
        rps_player_carry_on(sitting->player, setup->rules, (RpsRounds){played.at, n_known});

    g_autoptr(RpsSeat) player = open_seat(sitting, RPS_PLAYER);
    RpsSeat *computer = player ? open_seat(sitting, RPS_COMPUTER) : NULL;

    if (!computer) {
        sitting->resumes = FALSE;
        sitting->stage = RPS_STAGE_SEAT_FAILED;
        return;
    }
    if (rps_match_get_reveal(sitting->match))
        sitting_end_game(sitting);
    sitting->seed = sitting->resumes ? open->seed : take_seed(sitting);

    RpsMatch *match = rps_match_restore(setup, g_steal_pointer(&player), computer, sitting->seed,
                                        (RpsRounds){played.at, n_known});

    for (guint i = n_known; i < played.length; i++)
        rps_match_replay(match, played.at[i]);
    rps_match_begin(match);
    sitting_lay_table(sitting, match);
    for (guint i = n_known; i < played.length && rps_setup_teaches(setup); i++)
        rps_player_observe(sitting->player, setup->rules, played.at[i]);
    if (rps_setup_has_person(setup))
        enter_in_journal(sitting);
    sitting->has_asked_for_game = TRUE;
    sitting_tell(sitting, RPS_EVENT_GAME_STARTED, NULL);
}

void
sitting_answer_recall(RpsSitting *sitting, RpsAnswer answer)
{
    g_autoptr(RpsMemory) saved = g_steal_pointer(&sitting->offered_memory);

    if (answer == RPS_ANSWER_YES) {
        RpsPatternCount favourite =
            rps_player_recall(sitting->player, sitting->next.rules, saved,
                              sitting->next.seats[RPS_COMPUTER].pattern_length);
        sitting->listener(&(RpsEvent){RPS_EVENT_RECALLED, .favourite = favourite}, sitting->data);
    }
    if (sitting->resumes || sitting->has_asked_for_game ||
        sitting->preferences.opening != RPS_OPENING_ASK_FOR_GAME)
        start_game(sitting, answer == RPS_ANSWER_YES);
    else
        sitting->stage = RPS_STAGE_NEW_GAME;
}

void
sitting_prepare_game(RpsSitting *sitting, const RpsSetup *setup)
{
    RpsRemember remember = sitting->preferences.remember;
    g_autoptr(GError) error = NULL;

    sitting->next = *setup;
    g_clear_pointer(&sitting->offered_memory, rps_memory_free);
    if (rps_setup_teaches(setup) && remember != RPS_REMEMBER_NEVER)
        sitting->offered_memory = rps_player_find_saved(sitting->player, setup->rules, &error);
    if (error)
        sitting_tell(sitting, RPS_EVENT_RECALL_FAILED, error);

    if (sitting->offered_memory && remember == RPS_REMEMBER_ASK)
        sitting->stage = RPS_STAGE_RECALL;
    else
        sitting_answer_recall(sitting, sitting->offered_memory ? RPS_ANSWER_YES : RPS_ANSWER_NO);
}

void
sitting_play_preferred(RpsSitting *sitting)
{
    sitting_prepare_game(sitting, &sitting->preferences.game);
}

void
sitting_answer_resume(RpsSitting *sitting, RpsAnswer answer)
{
    sitting->resumes = answer != RPS_ANSWER_NO && sitting->open_game.transcript;
    if (sitting->resumes) {
        sitting_prepare_game(sitting, &sitting->open_game.setup);
        return;
    }
    /* So that the opponent can recall what an interrupted visit left unsaved. */
    sitting_autosave(sitting);
    sitting_wait(sitting, sitting_play_preferred);
}

static void
read_open_game(RpsSitting *sitting, const RpsEntry *entry)
{
    const RpsTerms *terms = rps_transcript_get_terms(entry->transcript);
    RpsSeatSpec computer = sitting->preferences.game.seats[RPS_COMPUTER];

    if (rps_seat_spec_parse(entry->seat, &computer, NULL))
        sitting->open_game = (RpsOpenGame){
            {terms->rules, terms->format, terms->n_rounds, .seats[RPS_COMPUTER] = computer},
            rps_transcript_ref(entry->transcript),
            entry->time,
            entry->seed,
            entry->n_saved,
            entry->opponent,
        };
}

void
sitting_offer_first_game(RpsSitting *sitting)
{
    const RpsEntry *open = rps_journal_get_open_game(rps_scribe_get_journal(sitting->scribe));

    sitting_drop_open_game(sitting);
    if (open)
        read_open_game(sitting, open);
    if (sitting->open_game.transcript)
        sitting->stage = RPS_STAGE_RESUME;
    else if (sitting->preferences.opening == RPS_OPENING_RESUME)
        sitting->stage = RPS_STAGE_GONE;
    else
        sitting_answer_resume(sitting, RPS_ANSWER_NO);
}

void
sitting_answer_new_game(RpsSitting *sitting, RpsAnswer answer)
{
    sitting->has_asked_for_game = TRUE;
    /* With no game to go back to, any answer starts one. */
    if (answer == RPS_ANSWER_YES || !sitting->has_game)
        sitting_abandon(sitting, sitting_play_preferred);
    else
        sitting_return_to_table(sitting);
}

void
sitting_answer_seat_failed(RpsSitting *sitting, RpsAnswer answer)
{
    RpsSetup setup = sitting->preferences.game;

    if (answer == RPS_ANSWER_CANCEL && sitting->has_game) {
        sitting_return_to_table(sitting);
        return;
    }
    /* For this game only: the preference stays, in case the player mends the file. */
    if (answer != RPS_ANSWER_YES)
        setup.seats[RPS_COMPUTER].opponent = rps_opponent_get_default();
    sitting_prepare_game(sitting, &setup);
}
