/* Who takes part in a tournament, and under what names. */
#pragma once

#include "core/play/setup.h"

#define RPS_FOLDER_PREFIX "folder:"

/* A plain value, so its strings are interned. Playing needs no more than the spec. */
typedef struct {
    /* Anyone but the person. Its opponent need not be in the registry. */
    RpsSeatSpec spec;
    /* If set, this seats the entrant instead: for each game, on any thread, and with a seat that
     * answers at once. */
    RpsSeat *(*open)(gpointer data, const RpsRules *rules, GError **error);
    gpointer data;

    const char *source;     /* the seat as it was typed, or a path in a folder of entrants */
    const char *file;       /* for the latter: its program, in spec.folder */
    gboolean owns_folder;   /* it is a subfolder */
    const char *name;       /* untranslated, and no other entrant's */
    const char *shown_name; /* the same, translated */
    /* With the seed, it decides the entrant's games. 0 stands for its place, counted from 1. */
    guint32 key;
} RpsEntrant;

typedef struct {
    RpsSeatSpec usual;          /* has the options that a seat does not give */
    const char *python_adapter; /* the path of rps-python-bot */
    GArray *entrants;           /* of RpsEntrant */
    GPtrArray *skipped;         /* a message for each entry of a folder that is no entrant */
} RpsEntries;

/* Adds each seat, and for folder:PATH every entrant in that folder, by name. Challengers come
 * before the field. */
gboolean rps_entries_add(RpsEntries *entries, GStrv seats, gboolean are_challengers,
                         GError **error);
/* Gives the entrants their names, once all are there. */
void rps_entries_name(RpsEntries *entries, const RpsRules *rules);

/* The seat as it was typed. One from a folder was not, and goes by its name. */
const char *rps_entrant_get_seat(const RpsEntrant *entrant);
