/* What a command may need of the program around it. */
#pragma once

#include <glib.h>

/* Prints a message to standard error, and exits with a failure. */
G_NORETURN void give_up(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Points XDG_DATA_HOME at a new folder, which goes when the program ends. */
void use_scratch_data_folder(void);
