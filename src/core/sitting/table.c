/* The game under way. */
#include "core/sitting/sitting-private.h"

static void
replace_match(RpsSitting *sitting, RpsMatch *match, gboolean has_game)
{
    g_clear_handle_id(&sitting->pace_timer, g_source_remove);
    g_clear_pointer(&sitting->match, rps_match_free);
    sitting->match = match;
    sitting->has_game = has_game;
    sitting->new_stars = 0;
    rps_match_set_listener(match, sitting_play_on, sitting);
}

void
sitting_clear_table(RpsSitting *sitting)
{
    const RpsSetup *setup = &sitting->preferences.game;
    g_autofree char *expected = rps_seat_spec_get_name(&setup->seats[RPS_COMPUTER], setup->rules);
    RpsSeat *player = rps_seat_new_person(rps_player_get_name(sitting->player));

    replace_match(sitting, rps_match_new(setup, player, rps_seat_new_person(expected), 0), FALSE);
}

static gboolean
on_pace(gpointer sitting)
{
    rps_sitting_step(sitting);
    return G_SOURCE_CONTINUE;
}

/* A person sets their own pace. */
static void
wait_for_round(RpsSitting *sitting)
{
    g_clear_handle_id(&sitting->pace_timer, g_source_remove);
    sitting->round_is_due = rps_setup_has_person(rps_match_get_setup(sitting->match));
    if (!sitting->round_is_due && !rps_match_is_over(sitting->match) &&
        sitting->pace != RPS_PACE_HELD)
        sitting->pace_timer = g_timeout_add(sitting->pace, on_pace, sitting);
}

void
sitting_lay_table(RpsSitting *sitting, RpsMatch *match)
{
    replace_match(sitting, match, TRUE);
    sitting->keeps_throws = TRUE;
    sitting->preferred_at_start = sitting->preferences.game;
    sitting->stage = RPS_STAGE_ROUND;
    wait_for_round(sitting);
}

static void
conclude(RpsSitting *sitting)
{
    RpsMatch *match = sitting->match;
    const RpsSetup *setup = rps_match_get_setup(match);

    rps_match_end(match);
    wait_for_round(sitting);
    sitting_note_game(sitting);
    if (rps_setup_has_person(setup) && rps_sitting_get_ending(sitting) == RPS_ENDING_WON)
        sitting->new_stars = rps_player_award_stars(
            sitting->player, setup->seats[RPS_COMPUTER].opponent, rps_match_get_transcript(match));
    sitting_tell(sitting, RPS_EVENT_GAME_ENDED, rps_match_get_failure(match));
    sitting_autosave(sitting);
}

void
sitting_end_game(RpsSitting *sitting)
{
    if (sitting->has_game && !rps_match_is_over(sitting->match))
        conclude(sitting);
}

/* Whether a person has played rounds that would not count if the game ended now. */
static gboolean
has_stake(const RpsSitting *sitting)
{
    const RpsMatch *match = sitting->match;

    return rps_setup_has_person(rps_match_get_setup(match)) && !rps_match_is_over(match) &&
           rps_match_get_reveal(match) &&
           rps_ending_judge(rps_match_get_transcript(match)) == RPS_ENDING_UNFINISHED;
}

gboolean
rps_sitting_would_lose_game(const RpsSitting *sitting)
{
    return has_stake(sitting) && (!sitting->keeps_throws || sitting->store_failed);
}

void
sitting_abandon(RpsSitting *sitting, Step step)
{
    sitting->after_abandoning = step;
    if (has_stake(sitting))
        sitting->stage = RPS_STAGE_ABANDON;
    else
        step(sitting);
}

void
sitting_answer_abandon(RpsSitting *sitting, RpsAnswer answer)
{
    if (answer == RPS_ANSWER_YES)
        sitting->after_abandoning(sitting);
    else
        sitting_return_to_table(sitting);
}

RpsEnding
rps_sitting_get_ending(const RpsSitting *sitting)
{
    const RpsTranscript *game = rps_match_get_transcript(sitting->match);

    if (!rps_match_is_over(sitting->match))
        return RPS_ENDING_OPEN;
    return rps_match_get_failure(sitting->match) && !rps_transcript_is_complete(game)
               ? RPS_ENDING_UNFINISHED
               : rps_ending_judge(game);
}

static void
play_round(RpsSitting *sitting)
{
    RpsMatch *match = sitting->match;
    const RpsSetup *setup = rps_match_get_setup(match);

    if (sitting->round_is_due && rps_match_advance(match)) {
        if (rps_setup_teaches(setup))
            rps_player_observe(sitting->player, setup->rules, rps_match_get_reveal(match)->round);
        /* The last round is noted with the result. */
        if (!rps_match_is_over(match))
            sitting_note_game(sitting);
        wait_for_round(sitting);
        sitting_tell(sitting, RPS_EVENT_ROUND_PLAYED, NULL);
    }
    if (rps_match_is_over(match) || rps_match_get_failure(match))
        conclude(sitting);
    sitting_return_to_table(sitting);
}

void
sitting_play_on(gpointer data)
{
    RpsSitting *sitting = data;

    if (sitting->stage == RPS_STAGE_ROUND)
        play_round(sitting);
    sitting_tell(sitting, RPS_EVENT_CHANGED, NULL);
}

void
rps_sitting_throw(RpsSitting *sitting, RpsThrow throw)
{
    if (sitting->stage == RPS_STAGE_ROUND && rps_match_awaits_person(sitting->match) &&
        rps_rules_allow(rps_match_get_setup(sitting->match)->rules, throw))
        rps_match_throw(sitting->match, throw);
}

void
rps_sitting_step(RpsSitting *sitting)
{
    sitting->round_is_due = TRUE;
    sitting_play_on(sitting);
}

void
rps_sitting_set_pace(RpsSitting *sitting, guint milliseconds)
{
    if (sitting->pace == milliseconds)
        return;
    sitting->pace = milliseconds;
    if (sitting->has_game)
        wait_for_round(sitting);
}
