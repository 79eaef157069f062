/* One side of a match. It is asked for a throw, answers at once or later, and is told the round. */
#pragma once

#include "core/opponents/strategy.h"
#include "core/storage/move-file.h"

typedef struct RpsSeat RpsSeat;

/* What sets one kind of seat apart. Any of these may be NULL. */
typedef struct {
    void (*ask)(RpsSeat *seat, GRand *random);
    /* As for an opponent, the seat's own throw is `round.computer`. */
    void (*tell)(RpsSeat *seat, RpsRound round);
    void (*clear)(RpsSeat *seat);
    /* Before a replayed round is told, draws what `ask` drew for it, and gives no answer. */
    void (*rehearse)(RpsSeat *seat, GRand *random);
} RpsSeatKind;

/* A kind with state of its own puts this at the start of a larger struct. */
struct RpsSeat {
    const RpsSeatKind *kind;
    char *name;
    RpsMoveFile *move_file; /* NULL unless it plays one */
    char *notice;           /* from a bot for its user, or NULL */

    gboolean has_answered;
    RpsChoice choice;
    GError *failure; /* it will never answer */

    /* Set by the match. */
    void (*on_answer)(gpointer data, RpsSeat *seat);
    gpointer data;
};

/* A person is asked by the front end, so this seat only waits for rps_seat_answer(). */
RpsSeat *rps_seat_new_person(const char *name);
RpsSeat *rps_seat_new_strategy(const char *name, const RpsStrategy *strategy,
                               const RpsStrategyOptions *options);
void rps_seat_free(RpsSeat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpsSeat, rps_seat_free)

void rps_seat_ask(RpsSeat *seat, GRand *random);
void rps_seat_tell(RpsSeat *seat, RpsThrow own, RpsThrow other);
void rps_seat_answer(RpsSeat *seat, RpsChoice choice);
/* Takes the error. */
void rps_seat_fail(RpsSeat *seat, GError *error);
