/* Shared by the parts of the sitting. Each step ends by setting the stage or taking the next. */
#pragma once

#include "core/sitting/scribe.h"
#include "core/sitting/sitting.h"

typedef void (*Step)(RpsSitting *sitting);

struct RpsSitting {
    RpsListener listener;
    gpointer data;
    RpsPreferences preferences;
    RpsStage stage;
    GError *error;
    Step after_waiting;
    Step after_abandoning;

    /* The player, and their leaving. */
    RpsPlayer *player;
    RpsMemory *offered_memory;
    char *next_name;      /* NULL if nobody takes their place */
    RpsStage interrupted; /* comes back if they stay */
    gboolean leaving_is_due;

    /* What is stored of them. */
    RpsScribe *scribe; /* NULL until they have given their name */
    GError *chore_error;
    gboolean store_failed;
    gboolean autosave_failed;

    /* The game on the table. */
    RpsMatch *match;
    gboolean has_game;
    guint32 seed;
    gboolean keeps_throws;
    guint new_stars;
    RpsSetup preferred_at_start;
    guint pace;
    guint pace_timer;
    gboolean round_is_due;

    /* The game to come. */
    RpsSetup next;
    RpsOpenGame open_game; /* has no transcript if there is none */
    gboolean resumes;
    gboolean has_asked_for_game;
    guint32 next_seed;
};

void sitting_tell(RpsSitting *sitting, RpsEventKind kind, const GError *error);
void sitting_return_to_table(RpsSitting *sitting);

/* start.c: from choosing a game to its first round. */
void sitting_offer_first_game(RpsSitting *sitting);
void sitting_drop_open_game(RpsSitting *sitting);
void sitting_prepare_game(RpsSitting *sitting, const RpsSetup *setup);
void sitting_play_preferred(RpsSitting *sitting);
void sitting_answer_resume(RpsSitting *sitting, RpsAnswer answer);
void sitting_answer_recall(RpsSitting *sitting, RpsAnswer answer);
void sitting_answer_new_game(RpsSitting *sitting, RpsAnswer answer);
void sitting_answer_seat_failed(RpsSitting *sitting, RpsAnswer answer);

/* table.c: the game under way. */
void sitting_clear_table(RpsSitting *sitting);
void sitting_lay_table(RpsSitting *sitting, RpsMatch *match);
void sitting_end_game(RpsSitting *sitting);
/* Takes the step, but asks first if it would leave a game unfinished. */
void sitting_abandon(RpsSitting *sitting, Step step);
void sitting_answer_abandon(RpsSitting *sitting, RpsAnswer answer);
/* Plays the round if it is ready, and tells of the change. Every call from outside ends here. */
void sitting_play_on(gpointer data);

/* storing.c: errands for the scribe, and what comes of them. */
void sitting_open_journal(RpsSitting *sitting);
void sitting_close_journal(RpsSitting *sitting);
/* Takes the step once no errand is out, when the journal may be read. */
void sitting_wait(RpsSitting *sitting, Step step);
/* The same after one more errand, whose failure is then in `chore_error`. */
void sitting_wait_for(RpsSitting *sitting, RpsChore chore, Step step);
void sitting_note_game(RpsSitting *sitting);
void sitting_autosave(RpsSitting *sitting);

/* visit.c: players coming and going. */
void sitting_take_name(RpsSitting *sitting, const char *name);
void sitting_leave(RpsSitting *sitting, const char *next_name);
void sitting_answer_name(RpsSitting *sitting, RpsAnswer answer);
void sitting_answer_save(RpsSitting *sitting, RpsAnswer answer);
void sitting_answer_forget(RpsSitting *sitting, RpsAnswer answer);
