#include "core/play/seat.h"

typedef struct {
    RpsSeat seat;
    const RpsStrategy *strategy;
    gpointer state;
} StrategySeat;

static void
ask_strategy(RpsSeat *seat, GRand *random)
{
    StrategySeat *self = (StrategySeat *)seat;

    rps_seat_answer(seat, self->strategy->choose(self->state, random));
}

static void
rehearse_strategy(RpsSeat *seat, GRand *random)
{
    StrategySeat *self = (StrategySeat *)seat;

    self->strategy->choose(self->state, random);
}

static void
tell_strategy(RpsSeat *seat, RpsRound round)
{
    StrategySeat *self = (StrategySeat *)seat;

    self->strategy->observe(self->state, round);
}

static void
clear_strategy(RpsSeat *seat)
{
    StrategySeat *self = (StrategySeat *)seat;

    self->strategy->free(self->state);
}

RpsSeat *
rps_seat_new_strategy(const char *name, const RpsStrategy *strategy,
                      const RpsStrategyOptions *options)
{
    static const RpsSeatKind kind = {ask_strategy, tell_strategy, clear_strategy,
                                     rehearse_strategy};
    StrategySeat *self = g_new(StrategySeat, 1);

    *self = (StrategySeat){{&kind, g_strdup(name)}, strategy, strategy->create(options)};
    return &self->seat;
}

RpsSeat *
rps_seat_new_person(const char *name)
{
    static const RpsSeatKind kind = {0};
    RpsSeat *seat = g_new(RpsSeat, 1);

    *seat = (RpsSeat){&kind, g_strdup(name)};
    return seat;
}

void
rps_seat_free(RpsSeat *seat)
{
    if (seat->kind->clear)
        seat->kind->clear(seat);
    g_clear_pointer(&seat->move_file, rps_move_file_free);
    g_clear_error(&seat->failure);
    g_free(seat->notice);
    g_free(seat->name);
    g_free(seat);
}

void
rps_seat_ask(RpsSeat *seat, GRand *random)
{
    if (seat->kind->ask)
        seat->kind->ask(seat, random);
}

void
rps_seat_tell(RpsSeat *seat, RpsThrow own, RpsThrow other)
{
    seat->has_answered = FALSE;
    if (seat->kind->tell)
        seat->kind->tell(seat, (RpsRound){.player = other, .computer = own});
}

void
rps_seat_answer(RpsSeat *seat, RpsChoice choice)
{
    seat->choice = choice;
    seat->has_answered = TRUE;
    if (seat->on_answer)
        seat->on_answer(seat->data, seat);
}

void
rps_seat_fail(RpsSeat *seat, GError *error)
{
    g_propagate_error(&seat->failure, error);
    if (seat->on_answer)
        seat->on_answer(seat->data, seat);
}
