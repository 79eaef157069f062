#pragma once

#include "app/widgets/hand.h"
