#include "sm-window.h"

#include "sm-dialog.h"
#include "sm-file-chooser.h"
#include "sm-library.h"
#include "sm-source.h"

#include <glib/gi18n.h>

static void
show_problem (SmWindow *self, const char *title, const GError *error)
{
  sm_dialog_show_problem (GTK_WINDOW (self), sm_window_get_session (self), title, error->message);
}

static void
switch_to (SmWindow *self, SmGame *game, const GError *error)
{
  if (game == NULL)
    {
      show_problem (self, _("The game cannot be opened"), error);
      return;
    }
  sm_library_remember (game);
  sm_session_set_game (sm_window_get_session (self), game);
}

static void
start (SmWindow *self, SmState *state)
{
  g_autoptr (GError) error = NULL;
  SmGame *game = sm_library_create (state, &error);

  switch_to (self, game, error);
}

void
sm_window_open_game (SmWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  SmGame *game = sm_game_open (path, &error);

  switch_to (self, game, error);
}

static SmPack *
load_pack (SmWindow *self, const char *id_or_path)
{
  g_autoptr (GError) error = NULL;
  SmPack *pack = sm_pack_load (id_or_path, &error);

  if (pack == NULL)
    show_problem (self, _("The pack cannot be used"), error);
  return pack;
}

void
sm_window_open_pack (SmWindow *self, const char *id_or_path)
{
  g_autoptr (SmPack) pack = load_pack (self, id_or_path);

  if (pack != NULL)
    start (self, sm_library_seat_first_hero (pack, sm_random_system_seed ()));
}

static void
adopt (gpointer self, const char *id_or_path)
{
  g_autoptr (SmPack) pack = load_pack (self, id_or_path);

  if (pack != NULL)
    sm_session_adopt (sm_window_get_session (self), pack);
}

static void
save_copy (gpointer self, const char *path)
{
  SmSession *session = sm_window_get_session (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *done = g_strdup_printf (_("A copy is saved as “%s”."), path);

  sm_session_notify (session, sm_game_save_copy (sm_session_get_game (session), path, &error)
                                  ? done
                                  : error->message);
}

/* A new game takes the pack as it is on disk now, or the old game's copy if that is gone. */
static void
on_new (GSimpleAction *action, GVariant *value, gpointer self)
{
  SmPack *own = sm_session_get_state (sm_window_get_session (self))->pack;
  gboolean is_gone =
      !sm_origin_is_shipped (own->origin) && !g_file_test (own->origin, G_FILE_TEST_EXISTS);

  if (is_gone)
    start (self, sm_library_seat_first_hero (own, sm_random_system_seed ()));
  else
    sm_window_open_pack (self, own->origin);
}

static void
on_sequel (GSimpleAction *action, GVariant *value, gpointer self)
{
  start (self, sm_state_new_with_party (sm_session_get_state (sm_window_get_session (self)),
                                        sm_random_system_seed ()));
}

static void
on_open (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_autofree char *folder = sm_library_folder ();

  sm_choose_file (self, _("Open a game"), SM_GAME_SUFFIX, folder, NULL,
                  (SmFileFunc) sm_window_open_game);
}

static void
on_open_recent (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_window_open_game (self, g_variant_get_bytestring (value));
}

static void
on_open_installed (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_window_open_pack (self, g_variant_get_string (value, NULL));
}

static void
on_open_pack (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_choose_file (self, _("Open a pack"), ".xml", NULL, NULL, (SmFileFunc) sm_window_open_pack);
}

static void
on_adopt (GSimpleAction *action, GVariant *value, gpointer self)
{
  adopt (self, sm_session_get_state (sm_window_get_session (self))->pack->origin);
}

static void
on_adopt_other (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_choose_file (self, _("Open a pack"), ".xml", NULL, NULL, adopt);
}

static void
on_save_copy (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_autofree char *name = g_strconcat (_("Copy"), SM_GAME_SUFFIX, NULL);

  sm_choose_file (self, _("Save a copy"), SM_GAME_SUFFIX, NULL, name, save_copy);
}

void
sm_window_install_file_actions (SmWindow *self)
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

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
