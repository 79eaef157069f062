#include "app/window.h"

#include "app/keys.h"
#include "app/speech.h"
#include "text/game-text.h"

struct _RpsWindow {
    AdwApplicationWindow parent;
    char *sealed_hash; /* of the coming throw */
    char *opened_hash; /* of the last, as it was before the round */
    char *progress;    /* NULL before any game */

    AdwWindowTitle *title;
    RpsBoard *board;
};

G_DEFINE_FINAL_TYPE(RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dispose(GObject *object)
{
    RpsWindow *self = RPS_WINDOW(object);

    g_clear_pointer(&self->progress, g_free);
    g_clear_pointer(&self->sealed_hash, g_free);
    g_clear_pointer(&self->opened_hash, g_free);
    G_OBJECT_CLASS(rps_window_parent_class)->dispose(object);
}

/* A narrow window has no room for the game's name. */
static void
show_title(RpsWindow *self)
{
    gboolean is_narrow;

    g_object_get(self->board, "narrow", &is_narrow, NULL);
    adw_window_title_set_title(
        self->title, is_narrow && self->progress ? "" : gtk_window_get_title(GTK_WINDOW(self)));
    adw_window_title_set_subtitle(self->title, self->progress ? self->progress : "");
}

static void
rps_window_class_init(RpsWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(RPS_TYPE_BOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/window.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, title);
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, board);
    gtk_widget_class_bind_template_callback(widget_class, show_title);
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
