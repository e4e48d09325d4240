#include "sm-test.h"

char *
sm_test_mod_xml (const char *entries)
{
  g_autofree char *base = g_markup_escape_text (SM_TEST_REFERENCE, -1);

  return g_strdup_printf ("<pack format='1' id='mod' extends='%s'>\n%s\n</pack>", base, entries);
}

SmPack *
sm_test_mod (const char *entries)
{
  g_autofree char *xml = sm_test_mod_xml (entries);
  g_autoptr (GError) error = NULL;
  SmPack *pack = sm_pack_parse (xml, strlen (xml), "mod.xml", &error);

  g_assert_no_error (error);
  return pack;
}

SmPack *
sm_test_pack (const char *id_or_path)
{
  g_autoptr (GError) error = NULL;
  SmPack *pack = sm_pack_load (id_or_path, &error);

  g_assert_no_error (error);
  return pack;
}

SmCheck
sm_test_check (const SmPack *pack, const SmVariant *variant, int score, int target)
{
  return sm_variant_plain_check (variant, score, target, pack->professions.at[0],
                                 pack->attributes.at[0]);
}

SmGame *
sm_test_game (const char *entries, const char *script)
{
  g_autoptr (SmPack) pack = sm_test_mod (entries);
  SmGame *game = sm_game_create (NULL, sm_state_new (pack, 1), NULL);

  g_assert_nonnull (game);
  sm_test_play (game, script);
  return game;
}

SmGame *
sm_test_saved_game (const char *script)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  SmGame *game = sm_game_create (sm_test_scratch ("game"), sm_state_new (pack, 1), NULL);

  g_assert_nonnull (game);
  sm_test_play (game, script);
  return game;
}

SmGame *
sm_test_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  SmGame *game = sm_game_open (path, &error);

  g_assert_no_error (error);
  return game;
}

gboolean
sm_test_try (SmGame *game, const char *line, GError **error)
{
  g_auto (GStrv) words = sm_command_split (line, strlen (line), error);
  g_autofree char *said = NULL;

  if (words == NULL)
    return FALSE;
  if (g_str_equal (words[0], "undo"))
    said = sm_game_undo (game, error);
  else if (g_str_equal (words[0], "redo"))
    said = sm_game_redo (game, error);
  else /* One second a step, so that recorded times can be predicted. */
    return sm_game_run (game,
                        &(SmCommand){ (const char *const *) words,
                                      .time = (sm_game_step (game) + 1) * G_USEC_PER_SEC },
                        error);
  return said != NULL;
}

void
sm_test_play (SmGame *game, const char *script)
{
  g_auto (GStrv) lines = g_strsplit (script, ";", -1);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; lines[i] != NULL; i++)
    if (!sm_test_try (game, lines[i], &error))
      g_error ("“%s” in “%s” was refused: %s", lines[i], script, error->message);
}

void
sm_assert_refused (SmGame *game, const char *line, const char *part)
{
  g_autofree char *before = sm_state_to_json (sm_game_state (game));
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;
  gint64 step = sm_game_step (game);

  if (sm_test_try (game, line, &error))
    g_error ("“%s” was not refused", line);
  sm_assert_contains (error->message, part);
  after = sm_state_to_json (sm_game_state (game));
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (sm_game_step (game), ==, step);
}

void
sm_assert_state (const SmGame *game, const char *claims)
{
  g_autofree char *json = sm_state_to_json (sm_game_state (game));

  sm_assert_json (json, claims);
}

void
sm_assert_event (const SmGame *game, const char *claims)
{
  g_autofree char *json = sm_event_to_json (sm_game_event (game));

  sm_assert_json (json, claims);
}

void
sm_assert_said (const SmGame *game, const char *part)
{
  g_autofree char *text = sm_event_format (sm_game_event (game));

  sm_assert_contains (text, part);
}
