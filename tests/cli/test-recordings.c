/* Seeded games as the first release played them. Each line of a recording is a command, a tab, and
 * the answer without its sentences. A later release may add members, and may change none. The
 * packs are frozen copies, as the shipped ones go on changing. */
#include "sm-test.h"

static gboolean
includes (JsonNode *found, JsonNode *recorded)
{
  gboolean same = found != NULL && JSON_NODE_TYPE (found) == JSON_NODE_TYPE (recorded);

  if (same && JSON_NODE_HOLDS_OBJECT (recorded))
    {
      JsonObjectIter iter;
      const char *name;
      JsonNode *member;

      json_object_iter_init (&iter, json_node_get_object (recorded));
      while (same && json_object_iter_next (&iter, &name, &member))
        same = includes (json_object_get_member (json_node_get_object (found), name), member);
      return same;
    }
  if (same && JSON_NODE_HOLDS_ARRAY (recorded))
    {
      JsonArray *a = json_node_get_array (found);
      JsonArray *b = json_node_get_array (recorded);

      same = json_array_get_length (a) == json_array_get_length (b);
      for (guint i = 0; same && i < json_array_get_length (a); i++)
        same = includes (json_array_get_element (a, i), json_array_get_element (b, i));
      return same;
    }
  if (same && json_node_get_value_type (recorded) == G_TYPE_DOUBLE)
    return ABS (json_node_get_double (found) - json_node_get_double (recorded)) < 1e-12;
  return same && json_node_equal (found, recorded);
}

static void
assert_as_recorded (const char *answer, const char *line)
{
  g_autoptr (JsonNode) found = json_from_string (answer, NULL);
  g_autoptr (JsonNode) recorded = json_from_string (strchr (line, '\t') + 1, NULL);

  if (!includes (found, recorded))
    g_error ("Recorded: %s\nNow: %s", line, answer);
}

/* Plays the lines up to the next "show", in one run of the program. Returns that line. */
static char **
play_stretch (char **lines, const char *options)
{
  g_autoptr (GString) script = g_string_new (NULL);
  g_auto (SmTestRun) run = { 0 };
  g_auto (SmTestRun) show = { 0 };
  g_auto (GStrv) answers = NULL;
  guint count = 0;

  for (; !g_str_has_prefix (lines[count], "show\t"); count++)
    g_string_append_printf (script, "%.*s\n", (int) strcspn (lines[count], "\t"), lines[count]);
  run = sm_test_cli (script->str, "play game %s --format json", options);
  answers = g_strsplit (g_strchomp (run.out), "\n", -1);
  g_assert_cmpuint (g_strv_length (answers), ==, count);
  for (guint i = 0; i < count; i++)
    assert_as_recorded (answers[i], lines[i]);

  show = sm_test_cli (NULL, "show game --format json");
  assert_as_recorded (show.out, lines[count]);
  return lines + count;
}

static void
replay (const char *name, const char *pack, int seed)
{
  g_autofree char *path = g_strdup_printf ("tests/cli/recordings/%s.tsv", name);
  g_autofree char *text = g_strchomp (sm_test_read_text (sm_test_source (path)));
  g_autofree char *options = g_strdup_printf ("--pack '%s' --seed %d", pack, seed);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 100);
  for (char **line = lines; *line != NULL; line++)
    line = play_stretch (line, options);
}

static void
test_shipmate (void)
{
  replay ("shipmate", SM_TEST_OLD_PACK, 11);
}

static void
test_lighthouse (void)
{
  replay ("lighthouse", sm_test_source ("tests/cli/recordings/packs/lighthouse.xml"), 12);
}

static void
test_reference (void)
{
  replay ("reference", SM_TEST_REFERENCE, 13);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/recordings/shipmate", test_shipmate);
  g_test_add_func ("/cli/recordings/lighthouse", test_lighthouse);
  g_test_add_func ("/cli/recordings/reference", test_reference);
  return g_test_run ();
}
