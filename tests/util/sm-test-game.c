#include "sm-test.h"

#include "sm-line.h"
#include "sm-moves.h"
#include "sm-text.h"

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

char *
sm_test_grid_xml (int columns, int rows, int n_enemies)
{
  int count = columns * rows;
  g_autoptr (GString) xml = g_string_new (
      "<enemy id='imp' name='Imp' defences='2 2 2' health='9' attack='2' against='will' damage='1'>"
      "<tactic id='charge' name='Charge' speed='2' weight='2'/><tactic id='spit' name='Spit' range='sight' if='distance > 0'/>"
      "<tactic id='flee' name='Flee' toward='away' attack='0'/></enemy>"
      "<mission id='m' actions='2'><when if='round > 12'><go to='end'/></when>");

  g_string_append (xml, count > 0 ? "<map id='p'>" : "");
  for (int i = 0; i < count; i++)
    {
      g_string_append_printf (
          xml, "<section id='s%d' name='Room %d' x='%d' y='%d' sight='row%d' spaces='6'/>", i,
          i + 1, i % columns, i / columns, i / columns);
      if (i % columns > 0)
        g_string_append_printf (xml, "<link from='s%d' to='s%d'/>", i - 1, i);
      if (i >= columns)
        g_string_append_printf (xml, "<link from='s%d' to='s%d'/>", i - columns, i);
    }
  g_string_append (xml,
                   count > 0 ? "</map><scene id='a' text='t' map='p'>" : "<scene id='a' text='t'>");
  for (int i = 0; i < n_enemies; i++)
    g_string_append_printf (
        xml, count > 0 ? "<spawn enemy='imp' at='s%d'/>" : "<spawn enemy='imp'/>", 1 + 2 * i);
  g_string_append (
      xml,
      "<option text='Leave' if='enemies = 0' to='end'/></scene><scene id='end' text='t' ending='won'/></mission>");
  return sm_test_mod_xml (xml->str);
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
  g_auto (GStrv) words = sm_line_split (line, strlen (line), error);
  g_autofree char *said = NULL;

  if (words == NULL)
    return FALSE;
  if (g_str_equal (words[0], "undo"))
    said = sm_game_travel (game, -1, NULL, error);
  else if (g_str_equal (words[0], "redo"))
    said = sm_game_travel (game, 1, NULL, error);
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

static char *
spell (const SmMove *move, const SmState *state)
{
  g_auto (GStrv) words = sm_move_spell (move, state);

  return sm_line_join ((const char *const *) words);
}

void
sm_assert_moves (const SmGame *game, const char *hero, const char *expected)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (GString) found = g_string_new (NULL);
  g_auto (SmMoves) moves = { NULL };

  sm_moves_list (&moves, state,
                 hero != NULL
                     ? sm_state_hero (state, (guint) sm_state_find_seat (state, hero, NULL))
                     : sm_state_next_hero (state, 0));
  for (guint i = 0; i < moves.list->len; i++)
    {
      sm_text_append (found, "; ", (int) i == moves.suggested ? "*" : "");
      sm_text_take (found, "", spell (sm_moves_get (&moves, i), state));
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_accepted (const SmGame *game, const SmMove *move)
{
  const SmState *state = sm_game_state (game);
  g_autofree char *line = spell (move, state);
  g_auto (GStrv) words = sm_line_split (line, strlen (line), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SmEvent) event = NULL;
  g_autoptr (SmState) unheard = sm_state_copy (state);
  SmCommand command = { .words = (const char *const *) words };
  g_auto (SmMove) parsed = { NULL };
  g_autoptr (SmState) heard = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (!sm_command_parse (&command, state, &parsed, &error) ||
      !sm_move_is_allowed (&parsed, state, &error))
    g_error ("“%s” is listed, and was refused: %s", line, error->message);

  /* Only the game itself can make a re-roll, and only making a move shows a loop of effects. */
  if (sm_move_is_reroll (move))
    return;
  heard = sm_command_apply (&command, &parsed, state, sm_game_event (game), &event, &error);
  if (heard == NULL)
    {
      sm_assert_contains (error->message, "in a loop");
      return;
    }

  g_assert_true (sm_move_apply (move, unheard, NULL, NULL));
  first = sm_state_to_json (heard);
  second = sm_state_to_json (unheard);
  g_assert_cmpstr (first, ==, second);
}

void
sm_assert_moves_are_accepted (const SmGame *game)
{
  const SmState *state = sm_game_state (game);
  g_auto (SmMoves) moves = { NULL };

  for (guint seat = 0; seat < MAX (state->heroes->len, 1); seat++)
    {
      sm_moves_list (&moves, state, seat < state->heroes->len ? sm_state_hero (state, seat) : NULL);
      for (guint i = 0; i < moves.list->len; i++)
        assert_accepted (game, sm_moves_get (&moves, i));
    }
}

void
sm_test_adopt (SmGame *game, const char *entries)
{
  g_autoptr (SmPack) pack = sm_test_mod (entries);
  g_autoptr (GError) error = NULL;

  sm_game_run (game, &(SmCommand){ (const char *const[]){ "adopt", NULL }, .pack = pack }, &error);
  g_assert_no_error (error);
}
