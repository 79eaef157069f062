#include "cli/console.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_LINE_BYTES 1024

static volatile sig_atomic_t deferred_signal;
static int empty_input;

/* Plain stdio, since g_print turns a name in another script into "???" under LANG=C. */
void
rps_console_say(const char *line)
{
    puts(line);
}

void
rps_console_take(char *line)
{
    if (line)
        rps_console_say(line);
    g_free(line);
}

void
rps_console_complain(const char *message)
{
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
}

char *
rps_console_read_line(void)
{
    g_autoptr(GString) line = g_string_new(NULL);
    int byte = EOF;

    fflush(stdout);
    /* After Ctrl+D a terminal can still answer the next question. */
    clearerr(stdin);
    while (!deferred_signal && (byte = getchar()) != EOF && byte != '\n') {
        if (line->len < MAX_LINE_BYTES)
            g_string_append_c(line, byte);
        else if (line->len == MAX_LINE_BYTES)
            g_string_append(line, "…");
    }
    if (deferred_signal || (byte == EOF && line->len == 0))
        return NULL;
    return g_strstrip(g_utf8_make_valid(line->str, line->len));
}

char *
rps_console_ask(const char *prompt)
{
    fputs(prompt, stdout);

    char *answer = rps_console_read_line();

    /* Only a terminal echoes the Enter that ends the prompt's line. */
    if (!answer || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        putchar('\n');
    return answer;
}

static gboolean
abbreviates(const char *answer, const char *english)
{
    g_autofree char *folded = g_utf8_casefold(answer, -1);

    return *folded && (g_str_has_prefix(_(english), folded) || g_str_has_prefix(english, folded));
}

gboolean
rps_console_confirm(const char *question)
{
    /* Translators: the letters are the first of your words for "yes" and "no". */
    g_autofree char *prompt = g_strdup_printf(_("%s (y/n): "), question);

    for (;;) {
        g_autofree char *answer = rps_console_ask(prompt);
        /* Translators: an answer typed at the terminal, in lower case. */
        if (!answer || abbreviates(answer, N_("no")))
            return FALSE;
        /* Translators: an answer typed at the terminal, in lower case. */
        if (abbreviates(answer, N_("yes")))
            return TRUE;
        rps_console_say(_("Please answer yes or no."));
    }
}

static void
defer_signal(int number)
{
    deferred_signal = number;
    /* A read that is waiting, or just about to, now meets the end of input. */
    dup2(empty_input, STDIN_FILENO);
}

void
rps_console_defer_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = defer_signal, .sa_flags = SA_RESTART};

    empty_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &action, NULL);
}

gboolean
rps_console_was_interrupted(void)
{
    return deferred_signal != 0;
}

void
rps_console_honour_signal(void)
{
    int number = deferred_signal;

    if (number == 0)
        return;
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}
