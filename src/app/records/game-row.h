/* A game in the list: the opponent, the date, the result and the score. */
#pragma once

#include <gtk/gtk.h>

/* For the items of an RpsGameModel. */
GtkListItemFactory *rps_game_row_factory_new(void);
/* The portrait of a stored opponent. An unknown one looks like a bot. */
const char *rps_stored_opponent_get_icon(const char *id);
