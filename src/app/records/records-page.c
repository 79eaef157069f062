#include "app/records/records-page.h"

#include "app/records/loading-view.h"
#include "app/records/record-row.h"
#include "app/records/rules-switch.h"

typedef struct {
    RpsRecordsArguments arguments;
    gboolean is_loaded;
} RpsRecordsPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RpsRecordsPage, rps_records_page, ADW_TYPE_BIN)

enum {
    PROP_PLAYER = 1,
    PROP_RULES
};

static void
load_if_due(RpsRecordsPage *self)
{
    RpsRecordsPagePrivate *priv = rps_records_page_get_instance_private(self);

    if (priv->is_loaded || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    priv->is_loaded = TRUE;
    RPS_RECORDS_PAGE_GET_CLASS(self)->load(self);
}

static void
set_property(GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    RpsRecordsPagePrivate *priv = rps_records_page_get_instance_private(RPS_RECORDS_PAGE(object));

    if (id == PROP_PLAYER) {
        g_clear_pointer(&priv->arguments.player, rps_player_snapshot_unref);
        priv->arguments.player = g_value_dup_boxed(value);
    } else {
        priv->arguments.rules = rps_rules_find(g_value_get_string(value));
    }
    priv->is_loaded = FALSE;
    load_if_due(RPS_RECORDS_PAGE(object));
}

static void
finalize(GObject *object)
{
    RpsRecordsPagePrivate *priv = rps_records_page_get_instance_private(RPS_RECORDS_PAGE(object));

    g_clear_pointer(&priv->arguments.player, rps_player_snapshot_unref);
    G_OBJECT_CLASS(rps_records_page_parent_class)->finalize(object);
}

static void
rps_records_page_class_init(RpsRecordsPageClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROP_PLAYER,
        g_param_spec_boxed("player", NULL, NULL, RPS_TYPE_PLAYER_SNAPSHOT, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_RULES, g_param_spec_string("rules", NULL, NULL, NULL, G_PARAM_WRITABLE));

    g_type_ensure(RPS_TYPE_LOADER);
    g_type_ensure(RPS_TYPE_LOADING_VIEW);
    g_type_ensure(RPS_TYPE_RECORD_ROW);
    g_type_ensure(RPS_TYPE_RULES_SWITCH);
}

static void
rps_records_page_init(RpsRecordsPage *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(load_if_due), NULL);
}

RpsRecordsArguments
rps_records_page_get_arguments(gpointer self)
{
    RpsRecordsPagePrivate *priv = rps_records_page_get_instance_private(RPS_RECORDS_PAGE(self));

    return priv->arguments;
}
