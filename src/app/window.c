#include "app/window.h"

#include "app/keys.h"
#include "app/speech.h"
#include "text/game-text.h"

struct _RpsWindow {
    AdwApplicationWindow parent;
    GtkWindow *sheet;
    char *sealed_hash; /* on show now */
    char *opened_hash; /* on show when the last round was played */
    char *progress;    /* NULL before any game */
    RpsFit fit;
    guint refit; /* an idle source */

    AdwWindowTitle *title;
    RpsBoard *board;
};

G_DEFINE_FINAL_TYPE(RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dispose(GObject *object)
{
    RpsWindow *self = RPS_WINDOW(object);

    rps_window_close_sheet(self);
    g_clear_handle_id(&self->refit, g_source_remove);
    g_clear_pointer(&self->progress, g_free);
    g_clear_pointer(&self->sealed_hash, g_free);
    g_clear_pointer(&self->opened_hash, g_free);
    G_OBJECT_CLASS(rps_window_parent_class)->dispose(object);
}

/* A narrow window has no room for the game's name. */
static void
show_title(RpsWindow *self)
{
    const char *name = gtk_window_get_title(GTK_WINDOW(self));
    const char *progress = self->progress ? self->progress : "";
    gboolean progress_only = self->fit.is_narrow && self->progress;

    adw_window_title_set_title(self->title, progress_only ? progress : name);
    adw_window_title_set_subtitle(self->title, progress_only ? "" : progress);
}

static void
refit(gpointer data)
{
    RpsWindow *self = data;

    self->refit = 0;
    show_title(self);
    rps_board_fit(self->board, self->fit);
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RpsWindow *self = RPS_WINDOW(widget);
    RpsFit fit = rps_fit_for_size(width, height);

    GTK_WIDGET_CLASS(rps_window_parent_class)->size_allocate(widget, width, height, baseline);
    /* Widgets may not change while they are being laid out. */
    if (!rps_fit_equal(fit, self->fit) && !self->refit)
        self->refit = g_idle_add_once(refit, self);
    self->fit = fit;
}

static void
rps_window_class_init(RpsWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->size_allocate = size_allocate;
    g_signal_new("sheet-changed", RPS_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(RPS_TYPE_BOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/window.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, title);
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, board);
}

static void
rps_window_init(RpsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rps_keys_add_throws(GTK_WINDOW(self));
}

RpsWindow *
rps_window_new(GtkApplication *application, GSettings *settings)
{
    RpsWindow *self = g_object_new(RPS_TYPE_WINDOW, "application", application, NULL);
    GSettingsBindFlags flags =
        G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET;

    g_settings_bind(settings, "window-width", self, "default-width", flags);
    g_settings_bind(settings, "window-height", self, "default-height", flags);
    g_settings_bind(settings, "window-maximized", self, "maximized", flags);
    self->fit = rps_fit_for_size(g_settings_get_int(settings, "window-width"),
                                 g_settings_get_int(settings, "window-height"));
    rps_board_fit(self->board, self->fit);
    return self;
}

void
rps_window_show_scene(RpsWindow *self, const RpsScene *scene)
{
    g_free(self->progress);
    self->progress = scene->is_backdrop ? NULL : rps_text_progress(scene->match);
    show_title(self);
    rps_board_show_scene(self->board, scene);
    g_free(self->sealed_hash);
    self->sealed_hash = g_strdup(rps_match_get_sealed_hash(scene->match));
}

void
rps_window_reveal(RpsWindow *self, const RpsMatch *match)
{
    const RpsTranscript *game = rps_match_get_transcript(match);
    g_autofree char *round = rps_text_round(game, rps_match_get_reveal(match)->round);
    g_autofree char *standings = rps_text_standings(game);
    g_autofree char *announcement = g_strjoin("\n", round, standings, NULL);

    g_free(self->opened_hash);
    self->opened_hash = g_steal_pointer(&self->sealed_hash);
    rps_board_animate(self->board);
    rps_speech_announce(GTK_WINDOW(self), announcement);
}

const char *
rps_window_get_opened_hash(RpsWindow *self)
{
    return self->opened_hash;
}

static void
forget_sheet(RpsWindow *self)
{
    self->sheet = NULL;
    g_signal_emit_by_name(self, "sheet-changed");
}

void
rps_window_open_sheet(RpsWindow *self, GtkWindow *sheet)
{
    int width, height;

    rps_window_close_sheet(self);
    self->sheet = sheet;
    g_signal_connect_swapped(sheet, "unrealize", G_CALLBACK(forget_sheet), self);

    gtk_window_get_default_size(sheet, &width, &height);
    if (height <= 0)
        gtk_widget_measure(GTK_WIDGET(sheet), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL,
                           NULL);
    gtk_window_set_default_size(sheet, MIN(width, gtk_widget_get_width(GTK_WIDGET(self))),
                                MIN(height, gtk_widget_get_height(GTK_WIDGET(self))));
    gtk_window_set_application(sheet, gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_set_transient_for(sheet, GTK_WINDOW(self));
    gtk_window_set_modal(sheet, TRUE);
    rps_speech_introduce(sheet);
    gtk_window_present(sheet);
    g_signal_emit_by_name(self, "sheet-changed");
}

void
rps_window_close_sheet(RpsWindow *self)
{
    g_clear_pointer(&self->sheet, gtk_window_destroy);
}

GtkWindow *
rps_window_get_top(RpsWindow *self)
{
    return self->sheet ? self->sheet : GTK_WINDOW(self);
}
