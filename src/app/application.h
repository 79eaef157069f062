#pragma once

#include <adwaita.h>

#define RPS_TYPE_APPLICATION (rps_application_get_type())
G_DECLARE_FINAL_TYPE(RpsApplication, rps_application, RPS, APPLICATION, AdwApplication)

RpsApplication *rps_application_new(void);
