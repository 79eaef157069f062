/* Oracle: the strongest predictor. docs/expert.md explains how its parts fit together.
 *
 * What a part "earns" is what is lost without it: against people in wins less losses per 100
 * rounds, and against the competition bots and the sparring partners per 1,000. */
#pragma once

#include "core/opponents/expert/prior/prior.h"
#include "core/opponents/strategy.h"

/* As the strategy's create(), but from another prior, or none, and another bankroll, as the
 * benchmark needs. The prior must outlive the state. */
gpointer rps_expert_create_with(const RpsStrategyOptions *options, const RpsPrior *prior,
                                float bankroll);
