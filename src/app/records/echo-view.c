#include "app/records/echo-view.h"

#include "app/widgets/parts.h"
#include "text/study-text.h"
#include "text/throw-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Room for all 27 contexts of the usual length. A table can have 3,125. */
#define FIRST_ROWS 30
#define N_COLUMNS (RPS_ECHO_COLUMN_TOTAL + 1)
#define ARROW_SIZE 10

typedef struct {
    RpsEchoTable *table;
    guint column;
    gboolean descending;
    guint limit;

    GtkGrid *grid;
    GtkWidget *arrows[N_COLUMNS];
    GtkWidget *more;
} View;

static int
get_grid_column(const View *view, guint column)
{
    if (column == RPS_ECHO_COLUMN_CONTEXT)
        return 0;
    return 1 + MIN(column, view->table->rules->n_throws);
}

static GtkWidget *
build_context(const RpsEchoRow *row)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(box, "context");
    for (guint i = 0; i < rps_pattern_get_length(row->context); i++)
        gtk_box_append(GTK_BOX(box),
                       rps_styled_decoration_new(
                           rps_throw_get_icon(rps_pattern_get(row->context, i)), "thrown"));
    return box;
}

static void
add_count(const View *view, int line, guint column, guint64 count, gboolean is_expected)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, count);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    rps_set_css_class(label, "winner", is_expected);
    rps_set_css_class(label, "dim-label", count == 0);
    gtk_grid_attach(view->grid, label, get_grid_column(view, column), line, 1, 1);
}

/* A band lies over the whole row. It marks the current one, and speaks for the cells. */
static void
add_row(const View *view, int line, const RpsEchoRow *row)
{
    const RpsRules *rules = view->table->rules;
    g_autofree char *text = rps_text_echo_row(row, rules);
    GtkWidget *band = g_object_new(ADW_TYPE_BIN, "focusable", TRUE, "tooltip-text", text,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_grid_attach(view->grid, build_context(row), 0, line, 1, 1);
    for (RpsThrow throw = 0; throw < rules->n_throws; ++throw)
        add_count(view, line, throw, row->next.counts[throw], rps_echo_row_expects(row, throw));
    add_count(view, line, RPS_ECHO_COLUMN_TOTAL, row->next.total, FALSE);

    gtk_widget_add_css_class(band, "band");
    rps_set_css_class(band, "current", row->is_current);
    rps_set_accessible_name(band, text);
    gtk_grid_attach(view->grid, band, 0, line, rules->n_throws + 2, 1);
}

static void
fill(View *view)
{
    const GArray *rows = view->table->rows;
    int n_lines = 0;

    while (gtk_grid_get_child_at(view->grid, 0, n_lines + 1))
        n_lines++;
    for (; n_lines > 0; n_lines--)
        gtk_grid_remove_row(view->grid, n_lines);

    rps_echo_table_sort(view->table, view->column, view->descending);
    for (guint i = 0; i < rows->len; i++) {
        const RpsEchoRow *row = &g_array_index(rows, RpsEchoRow, i);
        if (i < view->limit || row->is_current)
            add_row(view, ++n_lines, row);
    }
    for (guint column = 0; column < N_COLUMNS; column++) {
        const char *arrow = view->descending ? "pan-down-symbolic" : "pan-up-symbolic";
        if (view->arrows[column])
            rps_image_set_icon(GTK_IMAGE(view->arrows[column]),
                               column == view->column ? arrow : NULL);
    }
    gtk_widget_set_visible(view->more, (guint)n_lines < rows->len);
}

static void
sort_by(GObject *heading, View *view)
{
    guint column = GPOINTER_TO_UINT(g_object_get_data(heading, "column"));

    view->descending =
        column == view->column ? !view->descending : column != RPS_ECHO_COLUMN_CONTEXT;
    view->column = column;
    fill(view);
}

static void
show_more(View *view)
{
    view->limit *= 2;
    fill(view);
}

static void
add_heading(View *view, guint column, const char *name, const char *icon)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *title = icon ? rps_styled_decoration_new(icon, "thrown") : gtk_label_new(name);
    /* Translators: the heading of a column. */
    g_autofree char *tip = g_strdup_printf(_("Sort by “%s”"), name);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "hexpand",
                                     TRUE, "tooltip-text", tip, NULL);

    view->arrows[column] = rps_decoration_new(NULL, ARROW_SIZE);
    gtk_widget_set_vexpand(title, TRUE);
    gtk_box_append(GTK_BOX(box), title);
    gtk_box_append(GTK_BOX(box), view->arrows[column]);
    gtk_widget_set_vexpand(button, FALSE);
    rps_set_accessible_name(button, tip);
    g_object_set_data(G_OBJECT(button), "column", GUINT_TO_POINTER(column));
    g_signal_connect(button, "clicked", G_CALLBACK(sort_by), view);
    gtk_grid_attach(view->grid, button, get_grid_column(view, column), 0, 1, 1);
}

static void
free_view(gpointer view)
{
    rps_echo_table_free(((View *)view)->table);
    g_free(view);
}

GtkWidget *
rps_echo_view_new(RpsEchoTable *table)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    View *view = g_new(View, 1);

    *view = (View){table,
                   RPS_ECHO_COLUMN_TOTAL,
                   TRUE,
                   FIRST_ROWS,
                   GTK_GRID(gtk_grid_new()),
                   .more = gtk_button_new_with_mnemonic(_("Show _More"))};
    /* Translators: heads the column of the throws that went before. */
    add_heading(view, RPS_ECHO_COLUMN_CONTEXT, C_("pattern table", "After"), NULL);
    for (RpsThrow throw = 0; throw < table->rules->n_throws; ++throw)
        add_heading(view, throw, rps_text_throw(throw), rps_throw_get_icon(throw));
    /* Translators: heads a narrow column of totals. */
    add_heading(view, RPS_ECHO_COLUMN_TOTAL, C_("pattern table", "All"), NULL);
    fill(view);

    gtk_widget_add_css_class(GTK_WIDGET(view->grid), "echo-table");
    rps_set_css_class(GTK_WIDGET(view->grid), "crowded", table->rules == RPS_LIZARD_SPOCK);
    g_signal_connect_swapped(view->more, "clicked", G_CALLBACK(show_more), view);
    /* Large counts may be too wide for a small window. */
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view->grid,
                                              "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_box_append(GTK_BOX(box), view->more);
    g_object_set_data_full(G_OBJECT(box), "view", view, free_view);
    return box;
}
