#include "sm-migrations.h"

#include "sm-json.h"
#include "sm-ledger.h"
#include "sm-steps.h"
#include "sm-text.h"

static gboolean
is_seated (const char *name, const char *state)
{
  g_autoptr (JsonNode) root = sm_json_parse (state);
  SmJson heroes = sm_json_member ((SmJson){ root, &(gboolean){ TRUE } }, "heroes");

  for (guint i = 0; i < sm_json_length (heroes, SM_MAX_HEROES); i++)
    if (g_str_equal (name, sm_json_string (sm_json_member (sm_json_element (heroes, i), "name"))))
      return TRUE;
  return FALSE;
}

/* Before format 3, the sentences of an enemy turn that had paused were the only record of whom it
 * had wounded. Both of these end in a name, a loss and the health that is left. */
static void
find_wounds (SmEvent *event, const char *state)
{
  for (guint i = 0; i < event->lines->len; i++)
    {
      const SmPhrase *line = event->lines->pdata[i];
      gboolean is_hit = g_str_equal (line->id, "{enemy} hits {hero}: −{damage}, {health} left.");
      char **args = line->args + is_hit;
      SmImpact *impact;
      int lost = 0;

      if ((!is_hit &&
           !g_str_equal (line->id, "{hero} loses {count} health and has {health} left.")) ||
          g_strv_length (line->args) != 3U + is_hit)
        continue;
      impact = sm_impacts_ensure (event->impacts, args[0], !is_seated (args[0], state));
      sm_text_to_int (args[1], &lost);
      sm_text_to_int (args[2], &impact->health);
      impact->lost += lost;
      impact->was_hit |= is_hit;
    }
}

static gboolean
migrate_from_2 (SmDatabase *database, GError **error)
{
  return sm_steps_revise (database, "*\"open\":{*\"whole_turn\":true*", find_wounds, error) &&
         (!sm_ledger_exists (database) ||
          sm_database_run (database, error,
                           "ALTER TABLE receipt ADD COLUMN is_passing INTEGER NOT NULL DEFAULT 0",
                           ""));
}

/* Format 1 needs only what format 2 does. */
gboolean
sm_migrate (SmDatabase *database, GError **error)
{
  return (sm_database_version (database) > 2 || migrate_from_2 (database, error)) &&
         sm_database_run (database, error, "PRAGMA user_version = " G_STRINGIFY (SM_FORMAT_VERSION),
                          "");
}
