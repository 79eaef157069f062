#include "app/widgets/reason-view.h"

#include "app/board/scene.h"
#include "app/widgets/parts.h"
#include "text/reason-text.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *box;
    GtkWidget *level;
    GtkWidget *percentage;
} Bar;

struct _RpsReasonView {
    GtkBox parent;
    GtkWidget *sentence;
    Bar bars[RPS_MAX_THROWS];
};

G_DEFINE_FINAL_TYPE(RpsReasonView, rps_reason_view, GTK_TYPE_BOX)

static void
rps_reason_view_class_init(G_GNUC_UNUSED RpsReasonViewClass *class)
{
}

static Bar
build_bar(RpsThrow throw)
{
    GtkWidget *caption = g_object_new(GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);
    Bar bar = {
        .box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
        .level = gtk_progress_bar_new(),
        .percentage = gtk_label_new(NULL),
    };

    gtk_widget_add_css_class(bar.percentage, "aside");
    gtk_box_append(GTK_BOX(caption),
                   rps_styled_decoration_new(rps_throw_get_icon(throw), "thrown"));
    gtk_box_append(GTK_BOX(caption), bar.percentage);
    gtk_box_append(GTK_BOX(bar.box), caption);
    gtk_box_append(GTK_BOX(bar.box), bar.level);
    gtk_widget_set_tooltip_text(bar.box, rps_text_throw(throw));
    rps_set_accessible_name(bar.level, rps_text_throw(throw));
    return bar;
}

static void
rps_reason_view_init(RpsReasonView *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, "halign",
                                  GTK_ALIGN_CENTER, NULL);

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "valign",
                 GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "reason");
    self->sentence = rps_centred_label_new(NULL, "aside");
    g_object_set(self->sentence, "max-width-chars", -1, "yalign", 1.0, NULL);
    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw) {
        self->bars[throw] = build_bar(throw);
        gtk_box_append(GTK_BOX(row), self->bars[throw].box);
    }
    gtk_box_append(GTK_BOX(self), self->sentence);
    gtk_box_append(GTK_BOX(self), row);
}

static char *
describe(const RpsMatch *match, RpsSide side, const RpsReason *reason)
{
    const char *name = rps_transcript_get_name(rps_match_get_transcript(match), side);

    if (!reason)
        return g_strdup_printf(_("After each round, %s shows here what it expected."), name);
    /* The full reason speaks to the player, and a watched game has none. */
    if (!rps_setup_has_person(rps_match_get_setup(match)))
        return rps_text_reason_briefly(reason, name);
    return rps_text_reason(reason, name);
}

gboolean
rps_reason_view_show(RpsReasonView *self, const RpsMatch *match, RpsSide side)
{
    const RpsSetup *setup = rps_match_get_setup(match);
    const RpsReveal *reveal = rps_get_live_reveal(match);
    const RpsReason *reason = reveal ? &reveal->reasons[side] : NULL;
    gboolean gives_reasons = setup->seats[side].opponent && setup->seats[side].opponent->learns;

    gtk_widget_set_visible(GTK_WIDGET(self), gives_reasons);
    if (!gives_reasons)
        return FALSE;

    g_autofree char *sentence = describe(match, side, reason);
    gtk_label_set_label(GTK_LABEL(self->sentence), sentence);
    for (RpsThrow throw = 0; throw < RPS_MAX_THROWS; ++throw) {
        const Bar *bar = &self->bars[throw];
        double chance = reason ? reason->chances[throw] : 0;
        g_autofree char *percentage = reason ? rps_text_chance(chance) : NULL;
        gtk_widget_set_visible(bar->box, rps_rules_allow(setup->rules, throw));
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar->level), chance);
        gtk_label_set_label(GTK_LABEL(bar->percentage), percentage);
    }
    return TRUE;
}
