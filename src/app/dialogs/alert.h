/* A dialog with a heading, a body, a form and a row of responses: AdwAlertDialog where there is
 * one, and otherwise AdwMessageDialog. Their properties, their <responses> and their "response"
 * signal are the same, so a template can have this as its parent. Escape responds with "close".
 *
 * The property "can-accept" holds back the default response while a form is filled in wrongly, and
 * the action "alert.respond" closes the dialog with any response. */
#pragma once

#include "app/dialogs/dialog.h"

#if RPS_HAS_ADW_DIALOG
#define RPS_TOOLKIT_ALERT AdwAlertDialog
#else
#define RPS_TOOLKIT_ALERT AdwMessageDialog
#endif

#define RPS_TYPE_ALERT (rps_alert_get_type())
G_DECLARE_DERIVABLE_TYPE(RpsAlert, rps_alert, RPS, ALERT, RPS_TOOLKIT_ALERT)

struct _RpsAlertClass {
    G_PASTE(RPS_TOOLKIT_ALERT, Class) parent;
};

/* Enter takes the suggested response, or "close" if there is none. */
void rps_alert_add_response(RpsAlert *self, const char *id, const char *label,
                            AdwResponseAppearance appearance);
/* Gives the default response, if it can be given. */
void rps_alert_accept(RpsAlert *self);
/* What has the focus at first, in place of the default response. */
void rps_alert_set_first_focus(RpsAlert *self, GtkWidget *widget);
/* What a screen reader says as it opens, in place of the body. */
void rps_alert_describe(RpsAlert *self, const char *text);

/* Shows a message with one button, over the window that holds `parent`. */
void rps_alert_tell(GtkWidget *parent, const char *heading, const char *body);

/* Marks an entry as wrong and says why in a label, or clears both if `error` is NULL. */
void rps_entry_show_error(GtkWidget *entry, GtkLabel *label, const GError *error);
