/* Whom the window is about: what it needs of the sitting, as that stood when it opened. */
#pragma once

#include "core/sitting/sitting.h"

#include <gio/gio.h>

typedef struct {
    char *typed_name; /* to find what is stored */
    char *name;       /* to show */
    /* Under Never, no tell or pattern is drawn from saved data. */
    gboolean may_recall;
    guint pattern_length;
    RpsMemory *known[RPS_N_RULES]; /* what the learners have seen on this visit */
    /* Set while a learner's throw lies sealed, which what it knows would give away. */
    const RpsRules *sealed_rules;
} RpsSubject;

RpsSubject *rps_subject_new(const RpsSitting *sitting, GSettings *settings);
void rps_subject_free(RpsSubject *subject);

/* Why there is nothing to see unless `may_recall` is set. */
const char *rps_subject_explain_never(void);
