#include "core/play/bot-failure.h"

#include "core/game/error.h"

#include <glib/gi18n.h>
#include <sys/wait.h>

#define NOTICE_PREFIX "rps-notice: "
#define FRAME "^\\s+(at|from) "
/* What runtimes and compilers print after the line that gives the cause. */
#define TRAILER_JAVA "\\s+\\.\\.\\. \\d+ more|\\d+ errors?$|error: compilation failed"
#define TRAILER_NODE "Node\\.js v\\d|\\(Use `node"
#define TRAILER_GO "\\s+/\\S+\\.go:|exit status \\d+$"
#define TRAILER_RUST "stack backtrace:|\\s+\\d+: |note: .*RUST_BACKTRACE"
#define TRAILER_LUA "stack traceback:|\\t\\S+: in "
#define TRAILER_PHP "Stack trace:|#\\d+ |  thrown in "
#define TRAILER_C "\\s+\\d* *\\|"
#define TRAILER                                                                                    \
    FRAME "|^(\\s*$|" NOTICE_PREFIX "|" TRAILER_JAVA "|" TRAILER_NODE "|" TRAILER_GO               \
          "|" TRAILER_RUST "|" TRAILER_LUA "|" TRAILER_PHP "|" TRAILER_C ")"
/* How the line that heads a stack trace begins. */
#define HEADLINE                                                                                   \
    "^(Exception in thread|Caused by: |Unhandled exception|panic: |fatal error: |"                 \
    "[\\w.$]*(Error|Exception)( \\[\\w+\\])?(:|$)|\\S+:\\d+: (fatal )?error: |\\S+:\\d+:in "       \
    ".*Error\\)$)"
#define LIBRARY_FRAME "node:|java\\.base/|jdk\\.|<anonymous>\\)"

typedef struct {
    char *detail;
    char *errors;
} RpsBotErrorPrivate;

static void
rps_bot_error_private_init(RpsBotErrorPrivate *more)
{
    *more = (RpsBotErrorPrivate){0};
}

static void
rps_bot_error_private_copy(const RpsBotErrorPrivate *from, RpsBotErrorPrivate *to)
{
    *to = (RpsBotErrorPrivate){g_strdup(from->detail), g_strdup(from->errors)};
}

static void
rps_bot_error_private_clear(RpsBotErrorPrivate *more)
{
    g_free(more->detail);
    g_free(more->errors);
}

G_DEFINE_EXTENDED_ERROR(RpsBotError, rps_bot_error)

GError *
rps_bot_failure_new(RpsBotError kind, const char *detail, const char *message)
{
    GError *failure = g_error_new_literal(RPS_BOT_ERROR, kind, message);

    rps_bot_error_get_private(failure)->detail = g_strdup(detail);
    return failure;
}

G_GNUC_PRINTF(3, 4)
static GError *
create(RpsBotError kind, const char *detail, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);

    g_autofree char *message = g_strdup_vprintf(format, arguments);

    va_end(arguments);
    return rps_bot_failure_new(kind, detail, message);
}

RpsBotError
rps_bot_failure_get_kind(const GError *failure)
{
    return failure->domain == RPS_BOT_ERROR ? failure->code : RPS_BOT_ERROR_NOT_STARTED;
}

const char *
rps_bot_failure_get_detail(const GError *failure)
{
    return failure->domain == RPS_BOT_ERROR ? rps_bot_error_get_private(failure)->detail : NULL;
}

const char *
rps_bot_failure_get_errors(const GError *failure)
{
    return failure->domain == RPS_BOT_ERROR ? rps_bot_error_get_private(failure)->errors : NULL;
}

GError *
rps_bot_failure_not_started(const char *name, const GError *cause)
{
    return create(RPS_BOT_ERROR_NOT_STARTED, rps_bot_failure_get_detail(cause),
                  /* Translators: a bot's name, and a sentence that gives the cause. */
                  _("The bot “%s” cannot be started. %s"), name, cause->message);
}

GError *
rps_bot_failure_ended(const char *name, int wait_status)
{
    int number = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
    g_autofree char *detail = !WIFSIGNALED(wait_status) ? g_strdup_printf("exit status %d", number)
                              : sigdescr_np(number)
                                  ? g_strdup_printf("signal %d (%s)", number, sigdescr_np(number))
                                  : g_strdup_printf("signal %d", number);

    if (WIFSIGNALED(wait_status))
        return create(RPS_BOT_ERROR_ENDED, detail,
                      /* Translators: a bot's name, then a signal's number and description. */
                      _("The bot “%s” was ended by signal %d (%s) before it answered."), name,
                      number, g_strsignal(number));
    return create(RPS_BOT_ERROR_ENDED, detail,
                  _("The bot “%s” exited with status %d before it answered."), name, number);
}

GError *
rps_bot_failure_closed(const char *name)
{
    return create(RPS_BOT_ERROR_ENDED, "output closed",
                  _("The bot “%s” closed its output before it answered."), name);
}

GError *
rps_bot_failure_late(const char *name, guint64 allowed_ms, gboolean has_unread_input)
{
    return create(RPS_BOT_ERROR_TIMEOUT, NULL,
                  has_unread_input
                      /* Translators: ms is milliseconds. */
                      ? _("The bot “%s” did not read its input or answer within %lu ms. It "
                          "must read each line, and flush its output after each answer.")
                      /* Translators: ms is milliseconds. */
                      : _("The bot “%s” did not answer within %lu ms. Does it end each "
                          "answer with a newline, and flush its output?"),
                  name, (gulong)allowed_ms);
}

static char *
list_letters(const RpsRules *rules)
{
    GString *letters = g_string_new(NULL);

    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw)
        g_string_append_printf(letters, "%s%c", throw > 0 ? ", " : "", rps_throw_get_letter(throw));
    return g_string_free(letters, FALSE);
}

GError *
rps_bot_failure_bad_reply(const char *name, RpsReply reply, const RpsRules *rules)
{
    g_autofree char *line = g_utf8_make_valid(reply.line, reply.length);
    g_autofree char *excerpt = rps_error_excerpt(line);
    g_autofree char *letters = list_letters(rules);

    if (reply.kind == RPS_REPLY_SURPLUS)
        return create(RPS_BOT_ERROR_FLOOD, excerpt,
                      /* Translators: leave "throw" in English. */
                      _("The bot “%s” wrote “%s” without being asked. It must read its input, "
                        "and write one line for each “throw” and nothing else."),
                      name, excerpt);
    return create(RPS_BOT_ERROR_NOT_A_THROW, excerpt,
                  reply.kind == RPS_REPLY_FORBIDDEN
                      /* Translators: a bot's name, its answer, and a list of letters. */
                      ? _("The bot “%s” answered “%s”, but these rules allow only %s.")
                      /* Translators: a bot's name, its answer, and a list of letters. */
                      : _("The bot “%s” answered “%s”, which is not a throw (%s). Anything "
                          "else that it prints belongs on standard error."),
                  name, excerpt, letters);
}

GError *
rps_bot_failure_deaf(const char *name)
{
    return create(RPS_BOT_ERROR_DEAF, NULL,
                  /* Translators: leave "throw" in English. */
                  _("The bot “%s” answered without reading its input. It must wait for each "
                    "“throw”."),
                  name);
}

GError *
rps_bot_failure_flooded_output(const char *name)
{
    return create(RPS_BOT_ERROR_FLOOD, "stdout",
                  _("The bot “%s” flooded its output with text that holds no answer."), name);
}

GError *
rps_bot_failure_flooded_errors(const char *name)
{
    g_autofree char *limit = g_format_size_full(RPS_BOT_MAX_ERROR_BYTES, G_FORMAT_SIZE_IEC_UNITS);

    return create(RPS_BOT_ERROR_FLOOD, "stderr",
                  /* Translators: a bot's name, and a size such as 1.0 MiB. */
                  _("The bot “%s” flooded its standard error with over %s for one throw."), name,
                  limit);
}

GError *
rps_bot_failure_given_up(const char *name)
{
    return create(RPS_BOT_ERROR_GIVEN_UP, NULL,
                  _("The bot “%s” keeps failing before its first throw, so it forfeits its other "
                    "games without being started."),
                  name);
}

/* The last line that matches, or the last that does not. Returns NULL if there is none. */
static GStrv
find_last(GStrv lines, const char *pattern, gboolean is_wanted)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);

    for (GStrv line = lines + g_strv_length(lines); line > lines; line--) {
        if (g_regex_match(regex, line[-1], 0, NULL) == is_wanted)
            return line - 1;
    }
    return NULL;
}

/* Usually the last line. After a stack trace it is the headline, with the bot's innermost frame. */
static char *
find_cause(const char *errors)
{
    g_auto(GStrv) lines = g_strsplit(errors, "\n", -1);
    GStrv last = find_last(lines, "\\S", TRUE);
    GStrv cause = find_last(lines, TRAILER, FALSE);
    GStrv headline = cause == last ? NULL : find_last(lines, HEADLINE, TRUE);
    const char *frame = NULL;

    if (!cause)
        return NULL;
    for (GStrv line = headline; line && *line && !frame; line++) {
        if (g_regex_match_simple(FRAME, *line, 0, 0) &&
            !g_regex_match_simple(LIBRARY_FRAME, *line, 0, 0))
            frame = g_strstrip(*line);
    }

    g_autofree char *text = g_strjoin(" ", g_strstrip(headline ? *headline : *cause), frame, NULL);

    return rps_error_long_excerpt(text);
}

static void
replace(char **text, char *replacement)
{
    g_free(*text);
    *text = replacement;
}

void
rps_bot_failure_locate(GError *failure, guint round, const char *errors)
{
    RpsBotErrorPrivate *more = rps_bot_error_get_private(failure);
    g_autofree char *cause = find_cause(errors);

    more->errors = g_strdup(errors);
    /* While a bot runs on, what it has printed is no part of the cause. */
    if (cause && failure->code == RPS_BOT_ERROR_ENDED)
        replace(&more->detail, g_strconcat(more->detail, ": ", cause, NULL));
    replace(
        &failure->message,
        /* Translators: sentences about a bot that failed, a round, and a line that it printed. */
        cause ? g_strdup_printf(_("%s That was in round %u. Its standard error says: “%s”"),
                                failure->message, round, cause)
              /* Translators: sentences about a bot that failed, and a round. */
              : g_strdup_printf(_("%s That was in round %u."), failure->message, round));
}

char *
rps_bot_find_notice(const char *errors)
{
    const char *start = strstr(errors, NOTICE_PREFIX);

    if (!start)
        return NULL;
    start += strlen(NOTICE_PREFIX);

    g_autofree char *notice = g_strndup(start, strcspn(start, "\n"));

    return rps_error_long_excerpt(notice);
}
