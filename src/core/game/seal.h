/* A commitment to a throw: its hash can be shown before the round without giving it away. */
#pragma once

#include "core/game/rules.h"

typedef struct {
    char line[sizeof "Scissors " + 32]; /* the throw, and a 128-bit secret in hex */
    char hash[64 + 1];                  /* the line's SHA-256 in hex */
} RpsSeal;

RpsSeal rps_seal_throw(RpsThrow throw);
/* The shell command that prints the seal's hash. It gives the throw away. */
char *rps_seal_build_command(const RpsSeal *seal);
/* Checks a seal as a doubter would: whether its line names `throw`, and has the hash that was shown
 * before the round. */
gboolean rps_seal_check(const char *line, const char *shown_hash, RpsThrow throw);
