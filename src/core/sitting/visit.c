/* Players coming and going, and what is remembered of them. */
#include "core/sitting/sitting-private.h"

#include "core/game/error.h"

static void
greet(RpsSitting *sitting)
{
    const RpsJournal *journal = rps_scribe_get_journal(sitting->scribe);
    const GError *import_failure = rps_journal_get_profile(journal)->import_failure;

    if (import_failure)
        sitting_tell(sitting, RPS_EVENT_IMPORT_FAILED, import_failure);
    rps_player_read_journal(sitting->player, journal);
    sitting_offer_first_game(sitting);
}

static void
seat_player(RpsSitting *sitting, const char *name)
{
    RpsPlayer *player = rps_player_new(name);

    sitting_close_journal(sitting);
    rps_player_free(sitting->player);
    sitting->player = player;
    sitting_clear_table(sitting);
    sitting_tell(sitting, RPS_EVENT_PLAYER_SEATED, NULL);
    /* Somebody who only watches leaves no trace. */
    if (!rps_setup_has_person(&sitting->preferences.game)) {
        sitting_play_preferred(sitting);
        return;
    }
    sitting_open_journal(sitting);
    sitting_wait_for(sitting, RPS_CHORE_OPEN, greet);
}

static void
depart(RpsSitting *sitting)
{
    if (sitting->next_name)
        seat_player(sitting, sitting->next_name);
    else
        sitting->stage = RPS_STAGE_GONE;
}

static void
depart_if_saved(RpsSitting *sitting)
{
    g_clear_error(&sitting->error);
    sitting->error = g_steal_pointer(&sitting->chore_error);
    if (sitting->error)
        sitting->stage = RPS_STAGE_SAVE_FAILED;
    else
        depart(sitting);
}

void
sitting_answer_save(RpsSitting *sitting, RpsAnswer answer)
{
    if (answer == RPS_ANSWER_YES)
        sitting_wait_for(sitting, RPS_CHORE_SAVE_PATTERNS, depart_if_saved);
    else if (answer == RPS_ANSWER_NO)
        sitting_wait_for(sitting, RPS_CHORE_DROP_PATTERNS, depart);
    else if (answer == RPS_ANSWER_LATER)
        sitting_wait_for(sitting, RPS_CHORE_FLUSH, depart);
    else
        sitting->stage = sitting->interrupted;
}

static void
offer_to_save(RpsSitting *sitting)
{
    RpsRemember remember = sitting->preferences.remember;

    if (!sitting->scribe)
        depart(sitting);
    else if (remember == RPS_REMEMBER_NEVER ||
             !rps_journal_has_patterns(rps_scribe_get_journal(sitting->scribe)))
        sitting_answer_save(sitting, RPS_ANSWER_LATER);
    else if (remember == RPS_REMEMBER_ALWAYS &&
             g_error_matches(sitting->chore_error, RPS_ERROR, RPS_ERROR_BUSY))
        depart_if_saved(sitting); /* rather than wait for the same lock twice */
    else if (remember == RPS_REMEMBER_ALWAYS)
        sitting_answer_save(sitting, RPS_ANSWER_YES);
    else
        sitting->stage = RPS_STAGE_SAVE;
}

static void
leave_game(RpsSitting *sitting)
{
    if (rps_sitting_would_lose_game(sitting))
        sitting_abandon(sitting, offer_to_save);
    else
        offer_to_save(sitting);
}

void
sitting_leave(RpsSitting *sitting, const char *next_name)
{
    RpsStage stage = sitting->stage;

    if (stage == RPS_STAGE_WAITING) {
        sitting->leaving_is_due = TRUE;
        return;
    }
    g_free(sitting->next_name);
    sitting->next_name = g_strdup(next_name);
    if (stage == RPS_STAGE_ABANDON)
        sitting->interrupted = RPS_STAGE_ROUND;
    else if (stage != RPS_STAGE_SAVE && stage != RPS_STAGE_SAVE_FAILED)
        sitting->interrupted = stage;
    sitting_wait(sitting, leave_game);
}

void
sitting_take_name(RpsSitting *sitting, const char *name)
{
    sitting_return_to_table(sitting);
    if (!sitting->scribe || !rps_player_respell(sitting->player, name)) {
        sitting_leave(sitting, name);
        return;
    }
    if (!rps_match_get_reveal(sitting->match))
        sitting_play_preferred(sitting);
    sitting_tell(sitting, RPS_EVENT_PLAYER_SEATED, NULL);
}

void
sitting_answer_name(RpsSitting *sitting, G_GNUC_UNUSED RpsAnswer answer)
{
    if (sitting->has_game)
        sitting_return_to_table(sitting);
    else
        sitting_take_name(sitting, rps_player_get_typed_name(sitting->player));
}

static void
start_afresh(RpsSitting *sitting)
{
    if (sitting->chore_error) {
        sitting_tell(sitting, RPS_EVENT_FORGET_FAILED, sitting->chore_error);
        sitting_return_to_table(sitting);
        return;
    }
    sitting_tell(sitting, RPS_EVENT_FORGOTTEN, NULL);
    seat_player(sitting, rps_player_get_typed_name(sitting->player));
}

void
sitting_answer_forget(RpsSitting *sitting, RpsAnswer answer)
{
    if (answer == RPS_ANSWER_YES)
        sitting_wait_for(sitting, RPS_CHORE_FORGET, start_afresh);
    else
        sitting_return_to_table(sitting);
}
