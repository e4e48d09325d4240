/* The program: its command line, its settings as actions, and its one window. */
#pragma once

#include <adwaita.h>

#define SM_TYPE_APPLICATION (sm_application_get_type ())
G_DECLARE_FINAL_TYPE (SmApplication, sm_application, SM, APPLICATION, AdwApplication)

SmApplication *sm_application_new (void);
