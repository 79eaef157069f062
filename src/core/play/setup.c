#include "core/play/setup.h"

RpsSetup
rps_setup_for_watching(void)
{
    const RpsOpponent *random = rps_opponent_find("random");

    return (RpsSetup){
        .rules = RPS_LIZARD_SPOCK,
        .format = RPS_FORMAT_BEST_OF_FIVE,
        .seats = {{random, .stands_in = TRUE}, {random}},
    };
}

gboolean
rps_setup_equal(const RpsSetup *first, const RpsSetup *second)
{
    return first->rules == second->rules && first->format == second->format &&
           first->n_rounds == second->n_rounds &&
           rps_seat_spec_equal(&first->seats[RPS_PLAYER], &second->seats[RPS_PLAYER]) &&
           rps_seat_spec_equal(&first->seats[RPS_COMPUTER], &second->seats[RPS_COMPUTER]);
}

gboolean
rps_setup_has_person(const RpsSetup *setup)
{
    return setup->seats[RPS_PLAYER].opponent == NULL;
}

gboolean
rps_setup_teaches(const RpsSetup *setup)
{
    return rps_setup_has_person(setup) && setup->seats[RPS_COMPUTER].opponent->learns;
}
