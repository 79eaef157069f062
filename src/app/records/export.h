#pragma once

#include <adwaita.h>

/* Asks for a file, and writes to it what rps-cli --games prints. Once begun, that goes on even if
 * the overlay's window is closed. */
void rps_export_games(AdwToastOverlay *toasts, const char *name);
