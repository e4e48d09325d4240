#include "sm-migrations.h"

#include "sm-steps.h"

/* In format 1, the sentences of an enemy turn that had paused were the only record of its hits. */
static void
count_hits (SmEvent *event)
{
  for (guint i = 0; i < event->lines->len; i++)
    event->hits += g_str_equal (((SmPhrase *) event->lines->pdata[i])->id,
                                "{enemy} hits {hero}: −{damage}, {health} left.");
}

static gboolean
migrate_from_1 (SmDatabase *database, GError **error)
{
  return sm_steps_revise (database, "*\"open\":{*\"whole_turn\":true*", count_hits, error);
}

/* Each leads from one format to the next, and is never changed once it has been released. */
static gboolean (*const migrations[SM_FORMAT_VERSION]) (SmDatabase *database, GError **error) = {
  [1] = migrate_from_1,
};

gboolean
sm_migrate (SmDatabase *database, GError **error)
{
  for (int version = sm_database_version (database); version < SM_FORMAT_VERSION; version++)
    if (!migrations[version](database, error))
      return FALSE;

  return sm_database_run (database, error, "PRAGMA user_version = " G_STRINGIFY (SM_FORMAT_VERSION),
                          "");
}
