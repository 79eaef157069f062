#include "core/sitting/sitting-private.h"

void
sitting_tell(RpsSitting *sitting, RpsEventKind kind, const GError *error)
{
    sitting->listener(&(RpsEvent){kind, error}, sitting->data);
}

void
sitting_return_to_table(RpsSitting *sitting)
{
    sitting->stage = rps_match_is_over(sitting->match) ? RPS_STAGE_RESULT : RPS_STAGE_ROUND;
}

RpsSitting *
rps_sitting_new(const char *name, const RpsPreferences *preferences, guint32 seed,
                RpsListener listener, gpointer data)
{
    RpsSitting *sitting = g_new(RpsSitting, 1);

    *sitting = (RpsSitting){
        listener,
        data,
        *preferences,
        RPS_STAGE_NAME,
        .player = rps_player_new(name),
        .pace = RPS_PACE_USUAL_MS,
        .next_seed = seed,
    };
    sitting_clear_table(sitting);
    return sitting;
}

void
rps_sitting_free(RpsSitting *sitting)
{
    if (sitting->stage != RPS_STAGE_GONE)
        sitting_autosave(sitting);
    sitting->stage = RPS_STAGE_GONE;
    sitting_close_journal(sitting);
    sitting_drop_open_game(sitting);
    g_clear_handle_id(&sitting->pace_timer, g_source_remove);
    g_clear_pointer(&sitting->offered_memory, rps_memory_free);
    g_clear_error(&sitting->error);
    g_clear_error(&sitting->chore_error);
    rps_match_free(sitting->match);
    rps_player_free(sitting->player);
    g_free(sitting->next_name);
    g_free(sitting);
}

void
rps_sitting_set_preferences(RpsSitting *sitting, const RpsPreferences *preferences)
{
    sitting->preferences = *preferences;
    if (!sitting->has_game)
        sitting_clear_table(sitting);
    else if (rps_sitting_has_changes_waiting(sitting) && !rps_match_get_reveal(sitting->match) &&
             rps_setup_has_person(rps_match_get_setup(sitting->match)))
        sitting_play_preferred(sitting);
    sitting_play_on(sitting);
}

static gboolean
is_at_table(const RpsSitting *sitting)
{
    return sitting->stage == RPS_STAGE_ROUND || sitting->stage == RPS_STAGE_RESULT;
}

gboolean
rps_sitting_allows(const RpsSitting *sitting, RpsRequest request)
{
    switch (request) {
    case RPS_REQUEST_END_GAME:
        return sitting->stage == RPS_STAGE_ROUND;
    case RPS_REQUEST_PLAY_AGAIN:
        return sitting->stage == RPS_STAGE_RESULT;
    case RPS_REQUEST_LEAVE:
        return sitting->stage != RPS_STAGE_GONE;
    default:
        return is_at_table(sitting);
    }
}

static void
watch(RpsSitting *sitting)
{
    sitting_prepare_game(sitting, &sitting->preferences.watched_game);
}

static void
end_game(RpsSitting *sitting)
{
    sitting_end_game(sitting);
    sitting_return_to_table(sitting);
}

void
rps_sitting_request(RpsSitting *sitting, RpsRequest request)
{
    if (!rps_sitting_allows(sitting, request))
        return;
    switch (request) {
    case RPS_REQUEST_NEW_GAME:
        sitting->stage = RPS_STAGE_NEW_GAME;
        break;
    case RPS_REQUEST_PLAY_AGAIN:
    case RPS_REQUEST_RESTART:
        sitting_abandon(sitting, sitting_play_preferred);
        break;
    case RPS_REQUEST_WATCH:
        sitting_abandon(sitting, watch);
        break;
    case RPS_REQUEST_END_GAME:
        sitting_abandon(sitting, end_game);
        break;
    case RPS_REQUEST_CHANGE_PLAYER:
        sitting->stage = RPS_STAGE_NAME;
        break;
    case RPS_REQUEST_FORGET:
        sitting->stage = RPS_STAGE_FORGET;
        break;
    case RPS_REQUEST_LEAVE:
        sitting_leave(sitting, NULL);
        break;
    }
    sitting_play_on(sitting);
}

void
rps_sitting_answer(RpsSitting *sitting, RpsAnswer answer)
{
    static void (*const steps[RPS_STAGE_GONE + 1])(RpsSitting *, RpsAnswer) = {
        [RPS_STAGE_NAME] = sitting_answer_name,
        [RPS_STAGE_RESUME] = sitting_answer_resume,
        [RPS_STAGE_RECALL] = sitting_answer_recall,
        [RPS_STAGE_NEW_GAME] = sitting_answer_new_game,
        [RPS_STAGE_SEAT_FAILED] = sitting_answer_seat_failed,
        [RPS_STAGE_ABANDON] = sitting_answer_abandon,
        [RPS_STAGE_SAVE] = sitting_answer_save,
        [RPS_STAGE_SAVE_FAILED] = sitting_answer_save,
        [RPS_STAGE_FORGET] = sitting_answer_forget,
    };

    g_return_if_fail(steps[sitting->stage]);

    steps[sitting->stage](sitting, answer);
    sitting_play_on(sitting);
}

void
rps_sitting_answer_name(RpsSitting *sitting, const char *name)
{
    g_return_if_fail(sitting->stage == RPS_STAGE_NAME);

    sitting_take_name(sitting, name);
    sitting_play_on(sitting);
}

RpsStage
rps_sitting_get_stage(const RpsSitting *sitting)
{
    return sitting->stage;
}

const GError *
rps_sitting_get_error(const RpsSitting *sitting)
{
    return sitting->error;
}

const RpsPlayer *
rps_sitting_get_player(const RpsSitting *sitting)
{
    return sitting->player;
}

const RpsMatch *
rps_sitting_get_match(const RpsSitting *sitting)
{
    return sitting->match;
}

gboolean
rps_sitting_has_game(const RpsSitting *sitting)
{
    return sitting->has_game;
}

const RpsOpenGame *
rps_sitting_get_open_game(const RpsSitting *sitting)
{
    return sitting->open_game.transcript ? &sitting->open_game : NULL;
}

const RpsSetup *
rps_sitting_get_next_setup(const RpsSitting *sitting)
{
    return &sitting->next;
}

guint
rps_sitting_get_new_stars(const RpsSitting *sitting)
{
    return sitting->new_stars;
}

gboolean
rps_sitting_has_changes_waiting(const RpsSitting *sitting)
{
    return is_at_table(sitting) &&
           !rps_setup_equal(&sitting->preferred_at_start, &sitting->preferences.game);
}

RpsRounds
rps_sitting_get_history(const RpsSitting *sitting)
{
    const RpsSetup *setup = rps_match_get_setup(sitting->match);
    RpsRounds played = rps_transcript_get_rounds(rps_match_get_transcript(sitting->match));
    RpsRounds remembered =
        rps_rounds_in(rps_memory_get_rounds(rps_player_get_memory(sitting->player, setup->rules)));

    return rps_setup_teaches(setup) && remembered.length > played.length ? remembered : played;
}

RpsRemember
rps_sitting_get_remember(const RpsSitting *sitting)
{
    return sitting->preferences.remember;
}
