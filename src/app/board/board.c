#include "app/board/board.h"

#include "app/board/controls.h"
#include "app/board/fit.h"
#include "app/board/footer.h"
#include "app/board/reason-view.h"
#include "app/board/side-view.h"
#include "app/board/verdict.h"
#include "app/widgets/portrait.h"
#include "app/widgets/throw-strip.h"
#include "app/widgets/utils.h"
#include "core/opponents/stranger/puzzle.h"
#include "text/stranger-text.h"

struct _RpsBoard {
    GtkBox parent;
    RpsFit fit;
    guint refit; /* an idle source */
    gboolean was_paused;

    AdwClamp *clamp;
    GtkBox *stage;
    RpsSideView *player;
    RpsSideView *computer;
    RpsVerdict *verdict;
    GtkWidget *puzzle;
    GtkLabel *puzzle_title;
    GtkLabel *puzzle_text;
    GtkWidget *reasons;
    RpsReasonView *player_reason;
    RpsReasonView *computer_reason;

    GtkBox *dock;
    RpsThrowStrip *strip;
    RpsControls *controls;
    RpsFooter *footer;
};

enum {
    PROP_NARROW = 1,
    PROP_VERY_SHORT,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(RpsBoard, rps_board, GTK_TYPE_BOX)

static void
move_footer(RpsBoard *self, GtkBox *box)
{
    g_autoptr(GtkWidget) footer = g_object_ref(GTK_WIDGET(self->footer));

    if (gtk_widget_get_parent(footer) == GTK_WIDGET(box))
        return;
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(footer)), footer);
    gtk_box_append(box, footer);
}

static void
refit(gpointer data)
{
    RpsBoard *self = data;

    self->refit = 0;
    rps_fit_style(self->fit, GTK_WIDGET(self));
    adw_clamp_set_maximum_size(self->clamp, self->fit.max_width);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->reasons), self->fit.is_narrow
                                                                      ? GTK_ORIENTATION_VERTICAL
                                                                      : GTK_ORIENTATION_HORIZONTAL);
    /* With no room to spare, the footer scrolls away with the hands. */
    move_footer(self, self->fit.is_very_short ? self->stage : self->dock);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NARROW]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VERY_SHORT]);
}

static void
on_window_layout(RpsBoard *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    RpsFit fit = rps_fit_for_window(gtk_widget_get_width(window), gtk_widget_get_height(window),
                                    rps_get_font_size(window));

    /* Widgets may not change while they are being laid out. */
    if (memcmp(&fit, &self->fit, sizeof fit) != 0 && !self->refit)
        self->refit = g_idle_add_once(refit, self);
    self->fit = fit;
}

/* Fitted before the first layout, the board neither jumps nor stretches a small window. */
static void
on_window_realize(RpsBoard *self, GtkWindow *window)
{
    int width, height;

    gtk_window_get_default_size(window, &width, &height);
    self->fit = rps_fit_for_window(width, height, rps_get_font_size(GTK_WIDGET(window)));
    refit(self);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(window)), "layout",
                            G_CALLBACK(on_window_layout), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rps_board_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "realize", G_CALLBACK(on_window_realize),
                            widget, G_CONNECT_SWAPPED);
}

static void
get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsFit fit = RPS_BOARD(object)->fit;

    g_value_set_boolean(value, id == PROP_NARROW ? fit.is_narrow : fit.is_very_short);
}

static void
dispose(GObject *object)
{
    g_clear_handle_id(&RPS_BOARD(object)->refit, g_source_remove);
    G_OBJECT_CLASS(rps_board_parent_class)->dispose(object);
}

static void
rps_board_class_init(RpsBoardClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    object_class->get_property = get_property;
    object_class->dispose = dispose;
    properties[PROP_NARROW] = g_param_spec_boolean("narrow", NULL, NULL, FALSE, flags);
    properties[PROP_VERY_SHORT] = g_param_spec_boolean("very-short", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    widget_class->root = root;
    g_type_ensure(RPS_TYPE_SIDE_VIEW);
    g_type_ensure(RPS_TYPE_VERDICT);
    g_type_ensure(RPS_TYPE_REASON_VIEW);
    g_type_ensure(RPS_TYPE_THROW_STRIP);
    g_type_ensure(RPS_TYPE_CONTROLS);
    g_type_ensure(RPS_TYPE_FOOTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/board.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, clamp);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, stage);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, player);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, computer);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, verdict);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, puzzle);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, puzzle_title);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, puzzle_text);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, reasons);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, player_reason);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, computer_reason);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, dock);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, strip);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, controls);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, footer);
}

static void
rps_board_init(RpsBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* Buttons are disabled while a dialog is open, which drives the focus away. */
static void
keep_focus(RpsBoard *self, const RpsScene *scene)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gboolean is_returning = self->was_paused && !scene->is_paused;

    self->was_paused = scene->is_paused;
    if (!is_returning && focus && gtk_widget_is_visible(focus))
        return;
    if (!rps_controls_focus_play(self->controls))
        gtk_widget_grab_focus(GTK_WIDGET(self->verdict));
}

static void
show_puzzle(RpsBoard *self, const RpsScene *scene, guint32 number)
{
    RpsRounds rounds = rps_transcript_get_rounds(rps_match_get_transcript(scene->match));
    g_autofree char *title = rps_text_stranger_title(number);
    g_autofree char *habit = NULL;

    /* The results cover the strip of throws, so the answer stays here to be checked against it. */
    if (rounds.length == RPS_PUZZLE_ROUNDS && !scene->is_paused) {
        RpsPuzzle puzzle = rps_puzzle_make(number, rps_match_get_setup(scene->match)->terms.rules);
        habit = rps_text_stranger_habit(&puzzle);
    }
    gtk_label_set_label(self->puzzle_title, title);
    gtk_label_set_label(self->puzzle_text, habit ? habit : rps_text_stranger_goal());
}

/* A puzzle's rounds are numbered, since some habits go by odd and even, and those that crack it
 * are marked. */
static void
show_strip(RpsBoard *self, const RpsMatch *match, gboolean is_puzzle)
{
    const RpsSeatSpec *seats = rps_match_get_setup(match)->seats;
    g_autoptr(GArray) marked = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint round = RPS_PUZZLE_ROUNDS - RPS_PUZZLE_CLOSING_WINS + 1;
         is_puzzle && round <= RPS_PUZZLE_ROUNDS; round++)
        g_array_append_val(marked, round);
    g_object_set(self->strip, "transcript", rps_match_get_transcript(match), "player",
                 rps_portrait_get_seat_id(&seats[RPS_PLAYER]), "opponent",
                 rps_portrait_get_seat_id(&seats[RPS_COMPUTER]), "numbered", is_puzzle,
                 "marked-rounds", marked, NULL);
}

void
rps_board_show_scene(RpsBoard *self, const RpsScene *scene)
{
    const RpsMatch *match = scene->match;
    gboolean has_game = !scene->is_backdrop;
    const RpsSetup *setup = rps_match_get_setup(match);
    guint32 stranger = rps_seat_spec_get_stranger(&setup->seats[RPS_COMPUTER]);
    gboolean is_puzzle = has_game && stranger != 0 && rps_setup_has_person(setup);
    gboolean player_reasons = rps_reason_view_show(self->player_reason, match, RPS_PLAYER);
    gboolean computer_reasons = rps_reason_view_show(self->computer_reason, match, RPS_COMPUTER);

    rps_side_view_show(self->player, match);
    rps_side_view_show(self->computer, match);
    rps_verdict_show(self->verdict, scene);
    if (is_puzzle)
        show_puzzle(self, scene, stranger);
    show_strip(self, match, is_puzzle);
    rps_controls_show(self->controls, scene);
    rps_footer_show(self->footer, match);

    gtk_widget_set_visible(GTK_WIDGET(self->verdict), has_game);
    gtk_widget_set_visible(self->puzzle, is_puzzle);
    gtk_widget_set_visible(self->reasons,
                           has_game && scene->show_reasons && (player_reasons || computer_reasons));
    keep_focus(self, scene);
}

void
rps_board_animate(RpsBoard *self)
{
    rps_side_view_animate(self->player);
    rps_side_view_animate(self->computer);
    rps_footer_animate(self->footer);
}
