/* Lines in and out, at a terminal or through pipes. */
#pragma once

#include <glib.h>

#define RPS_EXIT_FILE_ERROR 1
#define RPS_EXIT_USAGE 2

void rps_console_say(const char *line);
/* Says a line and frees it. NULL says nothing. */
void rps_console_take(char *line);
void rps_console_complain(const char *message);

/* Returns the next line less the space around it, or NULL at the end of input. A line too long to
 * be any answer is cut, and so stays invalid. */
char *rps_console_read_line(void);
char *rps_console_ask(const char *prompt);
/* Asks until the answer is yes or no. The end of input is a no. */
gboolean rps_console_confirm(const char *question);

/* From here on, Ctrl+C and its kin end the input instead of the program, so the game is saved. */
void rps_console_defer_signals(void);
gboolean rps_console_was_interrupted(void);
/* Ends the program by the signal that was deferred, if there was one. */
void rps_console_honour_signal(void);
