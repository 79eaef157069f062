#include "app/widgets/portrait.h"

#include "app/widgets/parts.h"

static const char *
get_icon(const RpsOpponent *opponent)
{
    g_autofree char *icon = opponent ? g_strconcat("rps-opponent-", opponent->id, NULL) : NULL;

    return g_intern_string(icon ? icon : "rps-person");
}

GtkWidget *
rps_portrait_new(const RpsOpponent *opponent, int size)
{
    return rps_decoration_new(get_icon(opponent), size);
}

const char *
rps_portrait_get_icon(const RpsSeatSpec *spec)
{
    return get_icon(spec->stands_in ? NULL : spec->opponent);
}
