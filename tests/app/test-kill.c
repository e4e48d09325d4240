/* A step is acknowledged once a frame has been painted after its key. */
#include "sm-child.h"

enum
{
  KILLS = 20,
  KEYS = 12
};

static int
count_acknowledged (SmChild *child, int keys)
{
  int acknowledged = keys;
  char *line;

  while ((line = g_data_input_stream_read_line (child->reports, NULL, NULL, NULL)) != NULL)
    {
      if (g_str_has_prefix (line, "key"))
        keys++;
      else
        acknowledged = keys;
      g_free (line);
    }
  return acknowledged;
}

static void
test_kill (void)
{
  gint64 step = 3;

  sm_game_free (sm_test_saved_game (SM_TEST_PARTY "; check Ada vision 2"));
  for (int round = 0; round < KILLS; round++)
    {
      g_auto (SmChild) child = sm_child_start ("probed-shipmate", round == 0 ? "game" : NULL);
      GSubprocess *typist = sm_xdotool_start ("key --delay 20 --repeat %d period", KEYS);
      int keys = g_test_rand_int_range (1, KEYS / 2);
      g_autoptr (SmGame) game = NULL;

      for (int i = 0; i < keys; i++)
        g_assert_cmpint (sm_child_await (&child, "key"), >, 0);
      g_assert_cmpint (sm_child_await (&child, "frame"), >, 0);
      g_usleep ((gulong) g_test_rand_int_range (0, 50000));
      g_subprocess_force_exit (child.process);
      keys = count_acknowledged (&child, keys);
      sm_xdotool_finish (typist);

      game = sm_test_open (sm_test_scratch ("game"));
      g_assert_cmpint (sm_game_step (game), >=, step + keys);
      g_assert_cmpint (sm_game_step (game), <=, step + KEYS);
      step = sm_game_step (game);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/app/kill", test_kill);
  return g_test_run ();
}
