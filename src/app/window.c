#include "app/window.h"

#include "app/keys.h"
#include "text/game-text.h"

struct _RpsWindow {
    AdwApplicationWindow parent;
    GtkWindow *sheet;

    AdwWindowTitle *title;
    GtkWidget *reasons_button;
    RpsBoard *board;
};

G_DEFINE_FINAL_TYPE(RpsWindow, rps_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dispose(GObject *object)
{
    rps_window_close_sheet(RPS_WINDOW(object));
    G_OBJECT_CLASS(rps_window_parent_class)->dispose(object);
}

static void
rps_window_class_init(RpsWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(RPS_TYPE_BOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, title);
    gtk_widget_class_bind_template_child(widget_class, RpsWindow, reasons_button);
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
    return self;
}

void
rps_window_show_scene(RpsWindow *self, const RpsScene *scene)
{
    g_autofree char *progress = rps_text_progress(scene->match);

    adw_window_title_set_subtitle(self->title, progress);
    gtk_widget_set_visible(self->reasons_button,
                           rps_match_get_setup(scene->match)->opponent->learns);
    rps_board_show_scene(self->board, scene);
}

void
rps_window_reveal(RpsWindow *self, const RpsMatch *match)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self));
    g_autofree char *round = rps_text_round(match, rps_match_get_reveal(match)->round);
    g_autofree char *standings = rps_text_standings(match);
    g_autofree char *announcement = g_strjoin("\n", round, standings, NULL);

    rps_board_animate(self->board);
    /* GTK 4.8 has no announce call, but screen readers speak a change in this description. */
    gtk_accessible_update_property(focus ? GTK_ACCESSIBLE(focus) : GTK_ACCESSIBLE(self),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, announcement, -1);
}

static void
forget_sheet(RpsWindow *self)
{
    self->sheet = NULL;
}

void
rps_window_open_sheet(RpsWindow *self, GtkWindow *sheet)
{
    rps_window_close_sheet(self);
    self->sheet = sheet;
    g_signal_connect_swapped(sheet, "unrealize", G_CALLBACK(forget_sheet), self);

    gtk_window_set_application(sheet, gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_set_transient_for(sheet, GTK_WINDOW(self));
    gtk_window_set_modal(sheet, TRUE);
    gtk_window_present(sheet);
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
