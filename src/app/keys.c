#include "app/keys.h"

#include "core/game/rules.h"

/* Longer than a keyboard waits before repeating. A key silent for this long was released while
 * another program had the focus. */
#define HELD_SILENCE_MS 1000

/* Long enough to notice a dialog. Presses closer together than this are one run. */
#define NOTICE_MS 700

#define END_KEY '0'

/* There is one keyboard, whichever window has the focus. */
static struct {
    guint keycode;
    guint32 time;
    gboolean repeating;
} held;

/* The latest run of Enter and Space, in milliseconds on the monotonic clock. */
static struct {
    gint64 first;
    gint64 last;
} run;

/* The dialog that last came unasked, and when. */
static struct {
    GtkWidget *dialog; /* weak */
    gint64 time;
} interruption;

/* Where the keys lie on a US keyboard, for layouts that have no Latin letters. */
static const struct {
    guint keycode;
    char key;
} key_positions[] = {{27, 'r'}, {33, 'p'}, {39, 's'}, {46, 'l'}, {45, 'k'}};

static gint64
get_time(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static gboolean
is_stray(GtkWidget *window)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    gint64 now = get_time();

    if (now - run.last >= NOTICE_MS)
        run.first = now;
    run.last = now;
    return focus && interruption.dialog && gtk_widget_is_ancestor(focus, interruption.dialog) &&
           (run.first <= interruption.time || now - interruption.time < NOTICE_MS);
}

static gboolean
note_press(GtkEventController *controller, guint keyval, guint keycode,
           G_GNUC_UNUSED GdkModifierType modifiers, G_GNUC_UNUSED gpointer data)
{
    guint32 time = gtk_event_controller_get_current_event_time(controller);

    held.repeating = keycode == held.keycode && time - held.time < HELD_SILENCE_MS;
    held.keycode = keycode;
    held.time = time;
    if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_space)
        return GDK_EVENT_PROPAGATE;
    return is_stray(gtk_event_controller_get_widget(controller)) || held.repeating;
}

static void
note_release(G_GNUC_UNUSED GtkEventController *controller, G_GNUC_UNUSED guint keyval,
             guint keycode, G_GNUC_UNUSED GdkModifierType modifiers, G_GNUC_UNUSED gpointer data)
{
    if (keycode == held.keycode)
        held.keycode = 0;
}

void
rps_keys_guard(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    /* Or it would miss the keys of a dialog that is drawn inside the window. */
    gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
    g_signal_connect(controller, "key-pressed", G_CALLBACK(note_press), NULL);
    g_signal_connect(controller, "key-released", G_CALLBACK(note_release), NULL);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

void
rps_keys_ignore_strays(GtkWidget *dialog)
{
    g_set_weak_pointer(&interruption.dialog, dialog);
    interruption.time = get_time();
}

/* AZERTY needs Shift for 0: any level of the key will do. */
static gboolean
can_type_zero(GdkDisplay *display, guint keycode)
{
    g_autofree guint *keyvals = NULL;
    int n_keyvals = 0;

    gdk_display_map_keycode(display, keycode, NULL, &keyvals, &n_keyvals);
    for (int i = 0; i < n_keyvals; i++) {
        if (gdk_keyval_to_unicode(keyvals[i]) == END_KEY)
            return TRUE;
    }
    return FALSE;
}

/* Returns the ASCII character that a key stands for, or 0. */
static char
identify(GdkDisplay *display, guint keyval, guint keycode)
{
    gunichar character = gdk_keyval_to_unicode(keyval);

    if (character < 0x80 && g_ascii_isalnum(character))
        return character;
    if (g_unichar_get_script(character) != G_UNICODE_SCRIPT_LATIN && character >= 0x80) {
        for (guint i = 0; i < G_N_ELEMENTS(key_positions); i++) {
            if (key_positions[i].keycode == keycode)
                return key_positions[i].key;
        }
    }
    /* Without NumLock the keypad's 0 is Insert, which is the screen reader Orca's own key. */
    return keyval != GDK_KEY_KP_Insert && can_type_zero(display, keycode) ? END_KEY : 0;
}

static gboolean
play_key(G_GNUC_UNUSED GtkEventController *controller, guint keyval, guint keycode,
         GdkModifierType modifiers, GtkWidget *window)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    gboolean in_menu = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    char key = identify(gtk_widget_get_display(window), keyval, keycode);
    RpsThrow throw;

    if (held.repeating || in_menu ||
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
        return GDK_EVENT_PROPAGATE;
    if (key == END_KEY)
        return gtk_widget_activate_action(window, "win.end-game", NULL);
    if (rps_throw_from_letter(key, &throw))
        return gtk_widget_activate_action(window, "win.throw", "s", (char[]){key, '\0'});
    return GDK_EVENT_PROPAGATE;
}

void
rps_keys_add_throws(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_key_new();

    g_signal_connect(controller, "key-pressed", G_CALLBACK(play_key), window);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}
