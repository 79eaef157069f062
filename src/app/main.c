#include "app/application.h"
#include "text/language.h"

int
main(int argc, char **argv)
{
    rps_language_init();
    /* Flat artwork needs no GPU, whose driver can take nearly as much memory as the rest of the
     * game. A player's own setting still wins. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);

    g_autoptr(RpsApplication) application = rps_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
