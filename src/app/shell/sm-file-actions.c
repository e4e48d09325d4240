#include "sm-file-actions.h"

#include "sm-file-chooser.h"
#include "sm-library.h"
#include "sm-question-dialog.h"
#include "sm-source.h"

#include <glib/gi18n.h>

static void
show_problem (SmActionScope *scope, const char *title, const GError *error)
{
  sm_dialog_show_text (scope->window, scope->session, title, error->message);
}

static void
switch_to (SmActionScope *scope, SmGame *game, const GError *error)
{
  if (game == NULL)
    {
      show_problem (scope, _("The game cannot be opened"), error);
      return;
    }
  sm_library_remember (game);
  sm_session_set_game (scope->session, game);
}

typedef struct
{
  SmActionScope *scope;
  SmState *state;
} Start;

static void
free_start (gpointer start)
{
  sm_state_free (((Start *) start)->state);
  g_free (start);
}

static void
start_confirmed (gpointer data, guint position)
{
  const Start *start = data;
  g_autoptr (GError) error = NULL;
  SmGame *game = sm_library_create (sm_state_copy (start->state), &error);

  switch_to (start->scope, game, error);
}

static void
start (SmActionScope *scope, SmState *state)
{
  sm_confirm_leaving (scope->window, scope->session, _("Start the new game"), start_confirmed,
                      g_memdup2 (&(Start){ scope, state }, sizeof (Start)), free_start);
}

static void
open_game (gpointer scope, const char *path)
{
  g_autoptr (GError) error = NULL;
  SmGame *game = sm_game_open (path, &error);

  switch_to (scope, game, error);
}

static SmPack *
load_pack (SmActionScope *scope, const char *id_or_path)
{
  g_autoptr (GError) error = NULL;
  SmPack *pack = sm_pack_load (id_or_path, &error);

  if (pack == NULL)
    show_problem (scope, _("The pack cannot be used"), error);
  return pack;
}

static void
open_pack (gpointer scope, const char *id_or_path)
{
  g_autoptr (SmPack) pack = load_pack (scope, id_or_path);

  if (pack != NULL)
    start (scope, sm_library_seat_first_hero (pack, sm_random_system_seed ()));
}

static void
adopt (gpointer data, const char *id_or_path)
{
  SmActionScope *scope = data;
  g_autoptr (SmPack) pack = load_pack (scope, id_or_path);

  if (pack != NULL)
    sm_session_adopt (scope->session, pack);
}

/* A game that cannot be saved where it is, or that is only in memory, goes on in the copy. */
static void
save_copy (gpointer data, const char *path)
{
  SmActionScope *scope = data;
  SmGame *game = sm_session_get_game (scope->session);
  gboolean stays = sm_game_path (game) != NULL && sm_game_is_writable (game);
  g_autofree char *done =
      g_strdup_printf (stays ? _("A copy is saved as “%s”.")
                             : _("A copy is saved as “%s”, and the game goes on in it."),
                       path);
  g_autoptr (GError) error = NULL;
  SmGame *copy =
      sm_game_save_copy (game, path, &error) && !stays ? sm_game_open (path, &error) : NULL;

  if (copy != NULL)
    switch_to (scope, copy, NULL);
  sm_session_notify (scope->session, error != NULL ? error->message : done);
}

/* A new game takes the pack as it is on disk now, or the old game's copy if that is gone. */
static void
on_new (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  SmPack *own = sm_session_get_state (scope->session)->pack;
  gboolean is_gone =
      !sm_origin_is_shipped (own->origin) && !g_file_test (own->origin, G_FILE_TEST_EXISTS);

  if (is_gone)
    start (scope, sm_library_seat_first_hero (own, sm_random_system_seed ()));
  else
    open_pack (scope, own->origin);
}

static void
on_sequel (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  start (scope,
         sm_state_new_with_party (sm_session_get_state (scope->session), sm_random_system_seed ()));
}

static void
on_open (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  g_autofree char *folder = sm_library_folder ();

  sm_choose_file (scope->window, _("Open a game"), SM_GAME_SUFFIX, folder, NULL, open_game, scope);
}

static void
on_open_recent (GSimpleAction *action, GVariant *value, gpointer scope)
{
  open_game (scope, g_variant_get_bytestring (value));
}

static void
on_open_installed (GSimpleAction *action, GVariant *value, gpointer scope)
{
  open_pack (scope, g_variant_get_string (value, NULL));
}

static void
on_open_pack (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_choose_file (scope->window, _("Open a pack"), ".xml", NULL, NULL, open_pack, scope);
}

static void
on_adopt (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  adopt (scope, sm_session_get_state (scope->session)->pack->origin);
}

static void
on_adopt_other (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_choose_file (scope->window, _("Open a pack"), ".xml", NULL, NULL, adopt, scope);
}

static void
on_save_copy (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  g_autofree char *name = g_strconcat (_("Copy"), SM_GAME_SUFFIX, NULL);

  sm_choose_file (scope->window, _("Save a copy"), SM_GAME_SUFFIX, NULL, name, save_copy, scope);
}

void
sm_file_actions_install (SmActionScope *scope)
{
  static const GActionEntry entries[] = {
    { "new", on_new },
    { "sequel", on_sequel },
    { "open", on_open },
    { "open-recent", on_open_recent, "ay" },
    { "open-installed", on_open_installed, "s" },
    { "open-pack", on_open_pack },
    { "adopt", on_adopt },
    { "adopt-other", on_adopt_other },
    { "save-copy", on_save_copy },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (scope->window), entries, G_N_ELEMENTS (entries),
                                   scope);
}
