/* The throws and the rules, in words. */
#pragma once

#include "core/learning/pattern.h"

const char *rps_text_throw(RpsThrow throw);
/* "Rock, Rock, Paper" */
char *rps_text_pattern(RpsPattern pattern);
/* "Rock smashes Scissors.", whichever side threw which. The two throws differ. */
const char *rps_text_rule(RpsThrow first, RpsThrow second);
/* Every such sentence of a rule set, as one paragraph. */
char *rps_text_all_rules(const RpsRules *rules);
/* Those in which one throw wins. */
char *rps_text_victories(const RpsRules *rules, RpsThrow winner);
const char *rps_text_rules_name(const RpsRules *rules);
const char *rps_text_keys(const RpsRules *rules);
