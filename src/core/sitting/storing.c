/* Errands for the scribe, and what comes of them. */
#include "core/sitting/sitting-private.h"

/* Too short to notice, and long enough for a disk that keeps up. */
#define CATCH_UP_TIME (20 * G_TIME_SPAN_MILLISECOND)

static void
hear_of_storing(RpsSitting *sitting, const GError *error, gboolean ends_game)
{
    gboolean was_told = sitting->store_failed;

    sitting->store_failed = error != NULL;
    if (error && !was_told)
        sitting_tell(sitting, RPS_EVENT_STORE_FAILED, error);
    if (error && ends_game)
        sitting_tell(sitting, RPS_EVENT_RECORD_FAILED, error);
}

/* A failure is told once, not after every game. Leaving asks about it instead. */
static void
hear_of_saving(RpsSitting *sitting, const GError *error)
{
    gboolean needs_telling = !sitting->autosave_failed && sitting->stage != RPS_STAGE_WAITING;

    sitting->autosave_failed = error != NULL;
    if (!error)
        sitting_tell(sitting, RPS_EVENT_SAVED, NULL);
    else if (needs_telling)
        sitting_tell(sitting, RPS_EVENT_AUTOSAVE_FAILED, error);
}

static void
hear(RpsSitting *sitting, const RpsErrand *errand)
{
    g_clear_error(&sitting->chore_error);
    sitting->chore_error = errand->error ? g_error_copy(errand->error) : NULL;

    if (errand->chore == RPS_CHORE_OPEN)
        hear_of_storing(sitting, errand->error, FALSE);
    else if (errand->chore == RPS_CHORE_NOTE && errand->was_flushed)
        hear_of_storing(sitting, errand->flush_error, errand->note.ending != RPS_ENDING_OPEN);
    else if (errand->flush_error)
        hear_of_storing(sitting, errand->flush_error, FALSE);

    if (errand->had_patterns)
        hear_of_saving(sitting, errand->error);
}

static void
on_errand_done(const RpsErrand *errand, gpointer data)
{
    RpsSitting *sitting = data;

    hear(sitting, errand);
    if (sitting->stage == RPS_STAGE_GONE)
        return;
    if (sitting->stage == RPS_STAGE_WAITING)
        sitting_wait(sitting, sitting->after_waiting);
    if (sitting->leaving_is_due && sitting->stage != RPS_STAGE_WAITING) {
        sitting->leaving_is_due = FALSE;
        if (sitting->stage != RPS_STAGE_GONE)
            sitting_leave(sitting, NULL);
    }
    sitting_play_on(sitting);
}

void
sitting_open_journal(RpsSitting *sitting)
{
    sitting->scribe =
        rps_scribe_new(rps_player_get_typed_name(sitting->player), on_errand_done, sitting);
    sitting->store_failed = FALSE;
    sitting->autosave_failed = FALSE;
}

void
sitting_close_journal(RpsSitting *sitting)
{
    while (sitting->scribe && rps_scribe_count_errands(sitting->scribe) > 0)
        rps_scribe_collect(sitting->scribe, G_TIME_SPAN_SECOND);
    g_clear_pointer(&sitting->scribe, rps_scribe_free);
}

void
sitting_wait(RpsSitting *sitting, Step step)
{
    if (sitting->scribe && rps_scribe_count_errands(sitting->scribe) > 0) {
        sitting->stage = RPS_STAGE_WAITING;
        sitting->after_waiting = step;
    } else {
        step(sitting);
    }
}

void
sitting_wait_for(RpsSitting *sitting, RpsChore chore, Step step)
{
    rps_scribe_send(sitting->scribe, chore, NULL);
    sitting_wait(sitting, step);
}

void
sitting_note_game(RpsSitting *sitting)
{
    const RpsSetup *setup = rps_match_get_setup(sitting->match);
    gboolean remembers = sitting->preferences.remember != RPS_REMEMBER_NEVER;

    if (!rps_setup_has_person(setup) || !rps_match_get_reveal(sitting->match))
        return;

    g_autofree char *seat = rps_seat_spec_to_string(&setup->seats[RPS_COMPUTER]);
    RpsNote note = {
        .transcript = rps_match_get_transcript(sitting->match),
        .opponent = setup->seats[RPS_COMPUTER].opponent->id,
        .seat = g_intern_string(seat),
        .seed = sitting->seed,
        .ending = rps_sitting_get_ending(sitting),
        .keeps_throws = sitting->keeps_throws && remembers,
        .teaches = rps_setup_teaches(setup) && remembers,
    };

    sitting->keeps_throws = note.keeps_throws;
    rps_scribe_send(sitting->scribe, RPS_CHORE_NOTE, &note);
}

void
sitting_autosave(RpsSitting *sitting)
{
    if (sitting->scribe && sitting->preferences.remember == RPS_REMEMBER_ALWAYS)
        rps_scribe_send(sitting->scribe, RPS_CHORE_SAVE_PATTERNS, NULL);
}

void
rps_sitting_catch_up(RpsSitting *sitting)
{
    if (sitting->scribe && rps_scribe_count_errands(sitting->scribe) == 1)
        rps_scribe_collect(sitting->scribe, CATCH_UP_TIME);
}
