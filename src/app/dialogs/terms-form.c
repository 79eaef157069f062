#include "app/dialogs/terms-form.h"

#include "app/dialogs/field.h"
#include "app/widgets/parts.h"
#include "text/game-text.h"
#include "text/throw-text.h"

#include <glib/gi18n.h>

typedef struct {
    RpsSetup *setup; /* its n_rounds is the last valid number */
    void (*on_rules)(gpointer data);
    gpointer data;
    RpsField rounds;
    GtkWidget *rounds_line;
} Form;

static void
check_rounds(const char *text, gpointer data, GError **error)
{
    RpsSetup *setup = data;

    if (setup->format == RPS_FORMAT_ROUNDS)
        rps_round_count_parse(text, &setup->n_rounds, error);
}

static guint
get_value(GtkWidget *button)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "value"));
}

static void
step(GtkWidget *button, Form *form)
{
    guint n_rounds = get_value(button) ? form->setup->n_rounds + 1 : form->setup->n_rounds - 1;
    g_autofree char *text = g_strdup_printf("%u", CLAMP(n_rounds, 1, RPS_MAX_ROUNDS));

    gtk_editable_set_text(GTK_EDITABLE(form->rounds.entry), text);
}

static GtkWidget *
build_step_button(Form *form, const char *icon, const char *name, gboolean adds)
{
    GtkWidget *button = rps_icon_button_new(icon, name);

    /* So that Enter still starts the game. */
    gtk_widget_set_focus_on_click(button, FALSE);
    g_object_set_data(G_OBJECT(button), "value", GUINT_TO_POINTER(adds));
    g_signal_connect(button, "clicked", G_CALLBACK(step), form);
    return button;
}

/* Not a GtkSpinButton, which would silently turn 11 into 10. */
static GtkWidget *
build_rounds_line(Form *form)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 12, "sensitive",
                                   form->setup->format == RPS_FORMAT_ROUNDS, NULL);
    GtkWidget *stepper = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *text = g_strdup_printf("%u", form->setup->n_rounds);

    rps_field_init(&form->rounds, _("Number of rounds, from 1 to 10"), text, check_rounds,
                   form->setup);
    g_object_set(form->rounds.entry, "width-chars", 3, "max-width-chars", 3, "xalign", 0.5,
                 "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
    gtk_widget_add_css_class(stepper, "linked");
    gtk_box_append(GTK_BOX(stepper),
                   build_step_button(form, "list-remove-symbolic", _("Fewer Rounds"), FALSE));
    gtk_box_append(GTK_BOX(stepper), form->rounds.entry);
    gtk_box_append(GTK_BOX(stepper),
                   build_step_button(form, "list-add-symbolic", _("More Rounds"), TRUE));
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "label", _("How many rounds?"), "wrap", TRUE,
                                "hexpand", TRUE, "xalign", 0.0, "margin-start", 4, NULL));
    gtk_box_append(GTK_BOX(line), stepper);
    return line;
}

static void
choose_rules(GtkCheckButton *segment, Form *form)
{
    if (!gtk_check_button_get_active(segment))
        return;
    form->setup->rules = &rps_all_rules[get_value(GTK_WIDGET(segment))];
    if (form->on_rules)
        form->on_rules(form->data);
}

static void
choose_format(GtkCheckButton *segment, Form *form)
{
    if (!gtk_check_button_get_active(segment))
        return;
    form->setup->format = get_value(GTK_WIDGET(segment));
    /* An entry must not be disabled while it has the focus. */
    if (gtk_widget_get_focus_child(form->rounds_line))
        gtk_widget_grab_focus(GTK_WIDGET(segment));
    gtk_widget_set_sensitive(form->rounds_line, form->setup->format == RPS_FORMAT_ROUNDS);
    rps_field_validate(&form->rounds);
}

/* Radio buttons, drawn side by side as one control. */
static GtkWidget *
build_segments(const char *const *labels, guint chosen, GCallback on_toggled, Form *form)
{
    GtkWidget *segments = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(segments, "segments");
    for (guint i = 0; labels[i]; i++) {
        GtkWidget *label = rps_centred_label_new(labels[i], NULL);
        GtkWidget *segment = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, "group",
                                          gtk_widget_get_first_child(segments), "active",
                                          i == chosen, "focus-on-click", FALSE, NULL);
        gtk_widget_set_hexpand(label, TRUE);
        rps_set_accessible_name(segment, labels[i]);
        g_object_set_data(G_OBJECT(segment), "value", GUINT_TO_POINTER(i));
        g_signal_connect(segment, "toggled", on_toggled, form);
        gtk_box_append(GTK_BOX(segments), segment);
    }
    return segments;
}

GtkWidget *
rps_terms_form_new(RpsSetup *setup, void (*on_rules)(gpointer data), gpointer data)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    Form *form = g_new(Form, 1);
    const char *rules[RPS_N_RULES + 1] = {0};
    const char *formats[RPS_N_FORMATS + 1] = {0};

    for (guint i = 0; i < RPS_N_RULES; i++)
        rules[i] = rps_text_rules_name(&rps_all_rules[i]);
    for (RpsFormat format = 0; format < RPS_N_FORMATS; format++)
        formats[format] = rps_text_format_name(format);

    *form = (Form){setup, on_rules, data};
    form->rounds_line = build_rounds_line(form);
    g_object_set_data_full(G_OBJECT(box), "form", form, g_free);
    gtk_box_append(box, build_segments(rules, rps_rules_get_index(setup->rules),
                                       G_CALLBACK(choose_rules), form));
    gtk_box_append(box, build_segments(formats, setup->format, G_CALLBACK(choose_format), form));
    gtk_box_append(box, form->rounds_line);
    gtk_box_append(box, form->rounds.complaint);
    return GTK_WIDGET(box);
}
