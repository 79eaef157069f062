/* An entry in a message dialog that is checked as it is typed. While it is wrong, a complaint
 * says why, and the dialog's last button is held back. */
#pragma once

#include <gtk/gtk.h>

typedef void (*RpsFieldCheck)(const char *text, gpointer data, GError **error);

typedef struct {
    GtkWidget *entry;
    GtkWidget *complaint;
    RpsFieldCheck check;
    gpointer data;
} RpsField;

/* The caller puts both widgets in a form, which the field must outlast. It takes the focus. */
void rps_field_init(RpsField *field, const char *label, const char *text, RpsFieldCheck check,
                    gpointer data);
void rps_field_validate(RpsField *field);
const char *rps_field_get_text(const RpsField *field);
