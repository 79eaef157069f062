#include "app/board/board.h"

#include "app/board/controls.h"
#include "app/board/footer.h"
#include "app/board/side-view.h"
#include "app/board/verdict.h"
#include "app/widgets/reason-view.h"
#include "app/widgets/throw-strip.h"

/* At the usual size of text. */
#define MAX_WIDTH 720

struct _RpsBoard {
    GtkBox parent;
    gboolean was_paused;

    AdwClamp *table_clamp;
    GtkBox *table;
    RpsSideView *player;
    RpsSideView *computer;
    RpsVerdict *verdict;
    RpsThrowStrip *history;
    GtkWidget *reasons;
    RpsReasonView *player_reason;
    RpsReasonView *computer_reason;

    AdwClamp *dock_clamp;
    GtkBox *dock;
    RpsControls *controls;
    RpsFooter *footer;
};

G_DEFINE_FINAL_TYPE(RpsBoard, rps_board, GTK_TYPE_BOX)

static void
rps_board_class_init(RpsBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(RPS_TYPE_SIDE_VIEW);
    g_type_ensure(RPS_TYPE_VERDICT);
    g_type_ensure(RPS_TYPE_THROW_STRIP);
    g_type_ensure(RPS_TYPE_REASON_VIEW);
    g_type_ensure(RPS_TYPE_CONTROLS);
    g_type_ensure(RPS_TYPE_FOOTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/rps/board/board.ui");
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, table_clamp);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, table);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, player);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, computer);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, verdict);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, history);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, reasons);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, player_reason);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, computer_reason);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, dock_clamp);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, dock);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, controls);
    gtk_widget_class_bind_template_child(widget_class, RpsBoard, footer);
}

static void
rps_board_init(RpsBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rps_side_view_set_side(self->player, RPS_PLAYER);
    rps_side_view_set_side(self->computer, RPS_COMPUTER);
}

static void
move_footer(RpsBoard *self, GtkBox *box)
{
    g_autoptr(GtkWidget) footer = g_object_ref(GTK_WIDGET(self->footer));

    if (gtk_widget_get_parent(footer) == GTK_WIDGET(box))
        return;
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(footer)), footer);
    gtk_box_append(box, footer);
}

void
rps_board_fit(RpsBoard *self, RpsFit fit)
{
    int width = MAX_WIDTH * rps_fit_get_scale(fit);

    rps_fit_style(fit, GTK_WIDGET(self));
    g_object_set(self->table_clamp, "maximum-size", width, "tightening-threshold", width, NULL);
    g_object_set(self->dock_clamp, "maximum-size", width, "tightening-threshold", width, NULL);
    rps_side_view_fit(self->player, fit);
    rps_side_view_fit(self->computer, fit);
    rps_throw_strip_fit(self->history, fit);
    g_object_set(self->reasons, "orientation",
                 fit.is_narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
    /* In a short window only the controls stay in sight, and the rest scrolls. */
    move_footer(self, fit.is_short ? self->table : self->dock);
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

void
rps_board_show_scene(RpsBoard *self, const RpsScene *scene)
{
    const RpsMatch *match = scene->match;
    gboolean is_laid = !scene->is_backdrop;
    gboolean player_reasons = rps_reason_view_show(self->player_reason, match, RPS_PLAYER);
    gboolean computer_reasons = rps_reason_view_show(self->computer_reason, match, RPS_COMPUTER);

    rps_side_view_show(self->player, match);
    rps_side_view_show(self->computer, match);
    rps_verdict_show(self->verdict, scene);
    rps_throw_strip_show(self->history, match);
    rps_controls_show(self->controls, scene);
    rps_footer_show(self->footer, match);

    gtk_widget_set_visible(GTK_WIDGET(self->verdict), is_laid);
    gtk_widget_set_visible(GTK_WIDGET(self->history), is_laid);
    gtk_widget_set_visible(GTK_WIDGET(self->footer), is_laid);
    gtk_widget_set_visible(self->reasons,
                           is_laid && scene->show_reasons && (player_reasons || computer_reasons));
    keep_focus(self, scene);
}

void
rps_board_animate(RpsBoard *self)
{
    rps_side_view_animate(self->player);
    rps_side_view_animate(self->computer);
    rps_footer_animate(self->footer);
}
