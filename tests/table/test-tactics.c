/* How enemies pick, walk and attack. */
#include "sm-intention.h"
#include "sm-test.h"

#include <math.h>

#define IMP(tactics)                                                                                                      \
  "<counter id='c'/><enemy id='imp' name='Imp' defences='1 1 1' health='3' attack='2' against='will' damage='1'>" tactics \
  "</enemy>"
#define CORRIDOR                                                                                                       \
  "<mission id='m' actions='1'><map id='p'><section id='a' name='Aft'/><section id='b'/><section id='c' name='Core'/>" \
  "<link from='a' to='b'/><link from='b' to='c'/></map>"                                                               \
  "<scene id='s' text='t' map='p'><spawn enemy='imp' at='c'/><option text='t' to='s'/></scene></mission>"

static void
test_picks_follow_the_weights (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      IMP ("<tactic id='a'/><tactic id='b' weight='heroes + 1'/><tactic id='c' weight='6'/>"
           "<tactic id='d' weight='-3'/><tactic id='e' weight='50' if='health = 1'/>"),
      SM_TEST_PARTY "; enemy add imp 10");
  static const double shares[] = { 0.1, 0.3, 0.6, 0, 0 };
  const int n_picks = 4000;
  int counts[5] = { 0 };

  for (int i = 0; i < n_picks; i++)
    {
      if (i % 10 == 0)
        sm_test_play (game, "round");
      counts[((const SmEnemy *) sm_game_state (game)->enemies->pdata[i % 10])
                 ->tactic->entry.index]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    g_assert_cmpfloat (fabs (counts[i] - n_picks * shares[i]), <=,
                       4 * sqrt (n_picks * shares[i] * (1 - shares[i])));
}

static void
test_a_tactic_replaces_numbers (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      IMP (
          "<on event='hit'><count counter='c' by='1'/></on>"
          "<tactic id='maul' if='round = 1' damage='4'><on event='hit'><count counter='c' by='c * 10'/></on></tactic>"
          "<tactic id='rest' if='round = 2' attack='0' damage='7'><count counter='c' by='100'/></tactic>"),
      "hero add Bo engineer; enemies auto-hit; enemy add imp; enemies attack");

  sm_assert_state (game, "enemies.0.tactic=maul heroes.0.health=5 counters.c=11");
  sm_test_play (game, "round; enemies attack");
  sm_assert_state (game, "enemies.0.tactic=rest heroes.0.health=5 counters.c=111");
  sm_test_play (game, "defend Bo A");
  sm_assert_state (game, "heroes.0.health=4 counters.c=112");
  sm_test_play (game, "round");
  sm_assert_state (game, "enemies.0.tactic=null");
}

static void
test_a_pause_repeats_nothing (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      IMP (
          "<tactic id='t' range='any'><count counter='c' by='distance'/><spawn enemy='drone'/></tactic>")
          CORRIDOR,
      "hero add Bo engineer; resolver table; mission m; round");

  sm_assert_state (game, "counters.c=2 enemies.1.at=c round=1");
  sm_test_play (game, "choose failure");
  sm_assert_state (game, "counters.c=2 enemies.1.at=c enemies.2=absent heroes.0.health=8 round=2");
}

static void
test_the_miniatures_come_first (void)
{
  g_autoptr (SmGame) game =
      sm_test_game (IMP ("<tactic id='t' speed='2'/>") CORRIDOR,
                    "hero add Bo engineer; enemies auto-hit; mission m; round");

  sm_assert_said (game, "A: Core to Aft.");
  sm_assert_state (game, "heroes.0.health=8");
}

/* The rules of walking once more, on a matrix and with no shortcut. */
enum
{
  ROOMS = 9,
  FAR = 1000
};

typedef struct
{
  gboolean way[ROOMS][ROOMS], hidden[ROOMS], goal[ROOMS], has_hero[ROOMS];
  int sight[ROOMS], room[ROOMS];
} Maze;

static int
measure (const Maze *maze, const gboolean *targets, int from)
{
  int distance[ROOMS];

  for (int i = 0; i < ROOMS; i++)
    distance[i] = targets[i] && !maze->hidden[i] ? 0 : FAR;
  for (int i = 0; i < ROOMS * ROOMS * ROOMS; i++)
    if (maze->way[i % ROOMS][i / ROOMS % ROOMS])
      distance[i % ROOMS] = MIN (distance[i % ROOMS], distance[i / ROOMS % ROOMS] + 1);
  return distance[from];
}

static gboolean
has_prey (const Maze *maze, int here, int range)
{
  for (int i = 0; i < ROOMS; i++)
    if (maze->has_hero[i] &&
        (i == here || range == 2 || (range == 1 && maze->sight[i] == maze->sight[here])))
      return TRUE;
  return FALSE;
}

static int
walk (Maze *maze, int here, int toward, int speed, int range)
{
  const gboolean *targets = toward == 2 ? maze->goal : maze->has_hero;

  for (; speed > 0; speed--)
    {
      int distance = measure (maze, targets, here);
      int next = 0;

      if (distance == FAR || (toward != 1 && has_prey (maze, here, toward == 0 ? range : 0)))
        break;
      while (next < ROOMS &&
             !(maze->way[here][next] && maze->room[next] > 0 &&
               (measure (maze, targets, next) - distance) * (toward == 1 ? 1 : -1) > 0))
        next++;
      if (next == ROOMS)
        break;
      maze->room[here]++;
      maze->room[next]--;
      here = next;
    }
  return here;
}

static void
write_maze (GString *xml, Maze *maze, GRand *rand)
{
  static const char *const locks[] = {
    "", "", "attribute='vision' target='2'", "for='enemies'", "for='heroes'", "closed='true'"
  };

  for (int i = 0; i < ROOMS; i++)
    {
      maze->hidden[i] = i > 6 && g_rand_boolean (rand);
      maze->goal[i] = g_rand_int_range (rand, 0, 5) == 0;
      maze->sight[i] = g_rand_int_range (rand, 0, 4);
      maze->room[i] = g_rand_int_range (rand, 1, 5);
      g_string_append_printf (xml,
                              "<section id='s%d' hidden='%s' goal='%s' sight='v%d' spaces='%d'/>",
                              i, maze->hidden[i] ? "true" : "false",
                              maze->goal[i] ? "true" : "false", maze->sight[i], maze->room[i]);
    }
  for (int i = 0; i < ROOMS; i++)
    for (int k = 0; k < i; k++)
      {
        int lock = g_rand_int_range (rand, 0, 14);

        if (lock < 6)
          g_string_append_printf (xml, "<link from='s%d' to='s%d' %s/>", i, k, locks[lock]);
        maze->way[i][k] = maze->way[k][i] = lock < 4 && !maze->hidden[i] && !maze->hidden[k];
      }
}

static int
put (SmGame *game, Maze *maze, const char *command, GRand *rand)
{
  int place = g_rand_int_range (rand, 0, 7);
  g_autofree char *line = g_strdup_printf ("%ss%d", command, place);

  sm_test_play (game, line);
  maze->room[place]--;
  return place;
}

/* Returns how many of the enemies moved. */
static int
compare_walks (GRand *rand)
{
  static const char *const ranges[] = { "close", "sight", "any" };
  static const char *const aims[] = { "heroes", "away", "goal" };
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autoptr (SmGame) game = NULL;
  Maze maze = { 0 };
  int speed[3], range[3], from[3], to[3];
  int n_moved = 0;

  for (int i = 0; i < 3; i++)
    {
      speed[i] = g_rand_int_range (rand, 0, 4);
      range[i] = g_rand_int_range (rand, 0, 5) % 3;
      g_string_append_printf (
          xml,
          "<enemy id='%s' defences='1 1 1' health='1' attack='1' against='will' damage='0' speed='%d'>"
          "<tactic id='t' toward='%s' range='%s'/></enemy>",
          aims[i], speed[i], aims[i], ranges[range[i]]);
    }
  g_string_append (xml, "<mission id='m' actions='1'><map id='p'>");
  write_maze (xml, &maze, rand);
  g_string_append (
      xml, "</map><scene id='a' text='t' map='p'><option text='t' to='a'/></scene></mission>");

  game = sm_test_game (xml->str, SM_TEST_PARTY
                       "; hero add Cy scout; enemies auto-hit; mission m; hero set Cy health 0");
  maze.has_hero[put (game, &maze, "hero place Ada ", rand)] = TRUE;
  maze.has_hero[put (game, &maze, "hero place Bo ", rand)] = TRUE;
  put (game, &maze, "hero place Cy ", rand);
  from[0] = put (game, &maze, "enemy add heroes at=", rand);
  from[1] = put (game, &maze, "enemy add away at=", rand);
  from[2] = put (game, &maze, "enemy add goal at=", rand);
  for (int i = 0; i < 3; i++)
    {
      SmIntention shown =
          sm_enemy_foresee (sm_game_state (game)->enemies->pdata[i], sm_game_state (game));

      to[i] = walk (&maze, from[i], i, speed[i], range[i]);
      g_assert_cmpint (shown.to->entry.index, ==, to[i]);
      g_assert_cmpint (shown.prey != SM_NOBODY, ==, has_prey (&maze, to[i], range[i]));
      n_moved += to[i] != from[i];
    }

  sm_test_play (game, "round");
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (((const SmActor *) sm_game_state (game)->enemies->pdata[i])->at->entry.index,
                     ==, to[i]);
  return n_moved;
}

static void
test_walks_match_a_plain_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_mazes = g_test_slow () ? 10000 : 400;
  int n_moved = 0;

  for (int i = 0; i < n_mazes; i++)
    n_moved += compare_walks (rand);
  g_assert_cmpint (n_moved, >, n_mazes / 3);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/tactics/picks-follow-the-weights", test_picks_follow_the_weights);
  g_test_add_func ("/table/tactics/a-tactic-replaces-numbers", test_a_tactic_replaces_numbers);
  g_test_add_func ("/table/tactics/a-pause-repeats-nothing", test_a_pause_repeats_nothing);
  g_test_add_func ("/table/tactics/the-miniatures-come-first", test_the_miniatures_come_first);
  g_test_add_func ("/table/tactics/walks-match-a-plain-search", test_walks_match_a_plain_search);
  return g_test_run ();
}
