/* Keeps a double click from taking two steps. */
#pragma once

#include "sm-action-scope.h"

void sm_click_guard_install (const SmActionScope *scope);
