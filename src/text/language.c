#include "config.h"

#include "text/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
rps_language_init(void)
{
    /* The variable lets a build run before it is installed. */
    const char *folder = g_getenv("RPS_LOCALEDIR");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : RPS_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void
rps_paragraph_take(GString *paragraph, char *sentence)
{
    if (!sentence)
        return;
    if (paragraph->len > 0)
        g_string_append_c(paragraph, ' ');
    g_string_append(paragraph, sentence);
    g_free(sentence);
}
