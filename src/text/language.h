#pragma once

#include <glib.h>

/* Switches to the user's language. Everything is UTF-8 from here on. */
void rps_language_init(void);

/* Appends a sentence to a paragraph, and frees it. NULL appends nothing. */
void rps_paragraph_take(GString *paragraph, char *sentence);
