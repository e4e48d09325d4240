/* Brings a saved game up to the present format. Reading needs none of this: a member that an old
 * step lacks takes its default. */
#pragma once

#include "sm-database.h"

/* Runs, within the caller's transaction, each migration that the file still needs. */
gboolean sm_migrate (SmDatabase *database, GError **error);
