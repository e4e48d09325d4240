#include "sm-cli-games.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

enum
{
  MOST_THREADS = 256
};

static gboolean
read_party (const SmArgs *args, SmSetup *setup, GError **error)
{
  g_autofree char *party = args->party != NULL ? g_utf8_make_valid (args->party, -1) : NULL;
  g_auto (GStrv) words = party != NULL ? g_strsplit_set (party, ",;", -1) : NULL;
  int n_heroes = SM_USUAL_PARTY;

  if (args->party != NULL && args->heroes != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--party", "--heroes");
  if (!sm_args_number (args->heroes, "--heroes", 1, SM_MAX_HEROES, &n_heroes, error))
    return FALSE;
  setup->n_heroes = words != NULL ? 0 : (guint) n_heroes;
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      if (sm_text_is_blank (words[i]))
        continue;
      if (setup->n_heroes == SM_MAX_HEROES)
        return sm_refuse (error, _("The limit is %d heroes."), SM_MAX_HEROES);
      setup->party[setup->n_heroes] =
          sm_pack_find (setup->pack, SM_KIND_PROFESSION, words[i], error);
      if (setup->party[setup->n_heroes++] == NULL)
        return FALSE;
    }
  return setup->n_heroes > 0 ||
         sm_fail (error, SM_ERROR_USAGE,
                  _("--party needs professions, with commas between them."));
}

gboolean
sm_args_entries (const char *list,
                 const char *option,
                 const SmPack *pack,
                 SmKind kind,
                 guint most,
                 gconstpointer *entries,
                 guint *count,
                 GError **error)
{
  g_autofree char *valid = list != NULL ? g_utf8_make_valid (list, -1) : NULL;
  g_auto (GStrv) words = valid != NULL ? g_strsplit_set (valid, ",;", -1) : NULL;

  *count = 0;
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      gconstpointer entry;
      guint place = 0;

      if (sm_text_is_blank (words[i]))
        continue;
      entry = sm_pack_find (pack, kind, words[i], error);
      while (place < *count && entries[place] != entry)
        place++;
      if (entry == NULL || place == most)
        return entry != NULL && sm_refuse (error, _("The limit for %s is %u."), option, most);
      entries[place] = entry;
      *count = MAX (*count, place + 1);
    }
  return list == NULL || *count > 0 ||
         sm_fail (error, SM_ERROR_USAGE, _("%s needs ids, with commas between them."), option);
}

gboolean
sm_args_plan (const SmArgs *args, SmPack *pack, SmBalancePlan *plan, GError **error)
{
  SmSetup *setup = &plan->setup;
  int n_games = SM_USUAL_GAMES;
  int n_threads = (int) MIN (g_get_num_processors (), MOST_THREADS);
  int aim = 0;
  int mode;

  *plan = (SmBalancePlan){ { pack, .follows_campaign = args->campaign } };
  if (!sm_args_entries (args->variant, "--variant", pack, SM_KIND_VARIANT, SM_MAX_PICKED,
                        (gconstpointer *) plan->picked, &plan->n_picked, error) ||
      !read_party (args, setup, error) || !sm_args_seed (args, &setup->seed, error) ||
      !sm_args_keyword (args->player, "--player", SM_STRV ("careful", "careless"),
                        &setup->is_careless, error) ||
      !sm_args_keyword (args->enemies, "--enemies", sm_enemy_mode_ids, &mode, error) ||
      !sm_args_number (args->games, "--games", 1, SM_MAX_GAMES, &n_games, error) ||
      !sm_args_number (args->threads, "--threads", 1, MOST_THREADS, &n_threads, error) ||
      !sm_args_number (args->aim, "--aim", 1, 99, &aim, error))
    return FALSE;
  setup->enemy_mode = (SmEnemyMode) mode;
  plan->n_games = (guint) n_games;
  plan->n_threads = (guint) n_threads;
  plan->aim = aim / 100.0;
  return TRUE;
}

static gboolean
on_interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

static gpointer
await_interrupt (gpointer cancellable)
{
  while (!g_cancellable_is_cancelled (cancellable))
    g_main_context_iteration (NULL, TRUE);
  return NULL;
}

/* The main thread is busy with the games, so another listens. */
GCancellable *
sm_catch_interrupt (void)
{
  GCancellable *cancellable = g_cancellable_new ();

  g_unix_signal_add (SIGINT, on_interrupt, cancellable);
  g_thread_unref (g_thread_new ("interrupt", await_interrupt, cancellable));
  return cancellable;
}
