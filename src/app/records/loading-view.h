/* Shows its "content" once its "loader" has a result. Until then it shows why there is none, with a
 * progress bar and Cancel if the wait is long. */
#pragma once

#include <adwaita.h>

#define RPS_TYPE_LOADING_VIEW (rps_loading_view_get_type())
G_DECLARE_FINAL_TYPE(RpsLoadingView, rps_loading_view, RPS, LOADING_VIEW, AdwBin)
