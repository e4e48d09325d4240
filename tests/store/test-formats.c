/* Never make a fixture anew: each stands for the games that people have already saved. */
#include "sm-test.h"

#include <sqlite3.h>
#include <sys/wait.h>

#define GAME sm_test_scratch ("game")

static GBytes *
copy_fixture (const char *name)
{
  g_autofree char *path = g_strdup_printf ("tests/store/fixtures/%s.shipmate", name);
  GBytes *bytes = sm_test_read (sm_test_source (path));

  g_assert_true (g_file_set_contents (GAME, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return bytes;
}

/* The user_version stands in bytes 60 to 63 of the file. */
static int
read_version (void)
{
  g_autoptr (GBytes) bytes = sm_test_read (GAME);

  return ((const guchar *) g_bytes_get_data (bytes, NULL))[63];
}

static void
log_event (gint64 step, const SmEvent *event, gpointer text)
{
  g_autofree char *summary = sm_event_summarize (event);

  g_string_append_printf (text, "%s\n", summary);
}

static void
log_rating (const SmRating *rating, gpointer text)
{
  g_string_append_printf (text, "%s %d %d %s\n", rating->variant, rating->speed, rating->tension,
                          rating->note);
}

static void
test_format_1 (void)
{
  g_autoptr (GBytes) bytes = copy_fixture ("format-1");
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (SmGame) game = sm_test_open (GAME);

  g_assert_cmpint (sm_game_step (game), ==, 9);
  sm_assert_state (
      game,
      "variant=choice scene=edge heroes.0.name=Ada heroes.0.tokens=7 heroes.1.name=Zoë heroes.1.health=9 "
      "enemies.0.label=A enemies.0.health=5 decks.choices.hand=4 decks.choices.draw=20 open.kind=attack");
  g_assert_true (sm_game_read_log (game, 0, 9, log_event, log, NULL));
  g_assert_true (sm_game_read_ratings (game, log_rating, log, NULL));
  g_assert_cmpstr (log->str, ==,
                   "A new game of Reference begins\n"
                   "Ada joins as Scout\n"
                   "Zoë joins as Engineer\n"
                   "The mission begins: The lift shaft\n"
                   "Drone A appears\n"
                   "The variant is now Tokens\n"
                   "Ada, Physique 2 against 5 – Spend how much?\n"
                   "Ada, Physique 2 against 5 – Success\n"
                   "The variant is now Choose a card\n"
                   "Ada attacks Drone A (Pistol) – Which card? Ada 4 against Drone A 3\n"
                   "tokens 5 2 Quick but flat\n");
  sm_test_play (game, "undo; undo; undo; redo");
  sm_assert_said (game, "You pay 3 tokens.");
  sm_test_play (game, "redo; redo; redo; redo");
  sm_assert_state (game, "round=2 open=null decks.choices.discard=4");
  g_assert_false (sm_game_can_redo (game));
}

static void
test_looking_changes_nothing (void)
{
  static const char *const commands[] = { "show game", "show game --format json", "report game",
                                          "play game" };
  g_autoptr (GBytes) before = copy_fixture ("format-1");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (SmTestRun) run =
          sm_test_cli ("log\nmoves\nshow\nround\ncopy other\n", "%s", commands[i]);
      g_autoptr (GBytes) after = sm_test_read (GAME);

      g_assert_cmpint (run.status, ==, 0);
      g_assert_true (g_bytes_equal (before, after));
    }
}

/* Drones A and B have hit, and C's attack waits for the table. */
static void
finish_enemy_turn (SmGame *game)
{
  sm_assert_state (game, "open.label=C heroes.0.health=8 heroes.1.health=9");
  sm_test_play (game, "choose failure");
  sm_assert_said (game, "2 hurt");
  sm_test_play (game, "undo; undo; undo");
  sm_assert_state (game, "heroes.0.health=9 last=null");
}

static void
test_paused_enemy_turn (void)
{
  for (int rates_first = 0; rates_first < 2; rates_first++)
    {
      g_autoptr (GBytes) bytes = copy_fixture ("format-1-enemy-turn");
      g_autoptr (SmGame) game = sm_test_open (GAME);

      g_assert_cmpint (read_version (), ==, 1);
      g_assert_true (!rates_first || sm_game_rate (game, 1, 1, "", NULL));
      finish_enemy_turn (game);
      g_assert_cmpint (read_version (), ==, 3);

      sm_test_play (game, "redo; again");
      sm_assert_state (game, "last.label=A");
    }
}

static int writes_left;

static ssize_t
write_or_die (int file, const void *data, size_t size, off_t offset)
{
  if (writes_left-- == 0)
    (void) raise (SIGKILL);
  return pwrite (file, data, size, offset);
}

/* Returns whether the first change to the game was killed at that write. */
static gboolean
kill_at_write (int write)
{
  const char *path = GAME;
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      sqlite3_vfs *files = sqlite3_vfs_find (NULL);

      writes_left = write;
      files->xSetSystemCall (files, "pwrite", (sqlite3_syscall_ptr) write_or_die);
      files->xSetSystemCall (files, "pwrite64", (sqlite3_syscall_ptr) write_or_die);
      _exit (!sm_game_rate (sm_test_open (path), 1, 1, "", NULL));
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) || status == 0);
  return WIFSIGNALED (status);
}

static void
test_killed_while_migrating (void)
{
  int write = 0;

  for (gboolean was_killed = TRUE; was_killed; write++)
    {
      g_autoptr (GBytes) bytes = copy_fixture ("format-1-enemy-turn");
      g_autoptr (SmGame) game = NULL;

      was_killed = kill_at_write (write);
      game = sm_test_open (GAME);
      g_assert_cmpint (read_version (), ==, was_killed ? 1 : 3);
      finish_enemy_turn (game);
    }
  g_assert_cmpint (write, >, 10);
}

/* A playtest report keeps revisions apart, so these must stay as format 1 saved them. */
static void
test_revisions_stay (void)
{
  static const char *const revisions[] = { "13bcf050", "4e76c6da", "bc3fa501", "e862015d",
                                           "7fbea6fe", "40ac4eba", "f1e33b50", "dc2b3afe" };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);

  for (guint i = 0; i < G_N_ELEMENTS (revisions); i++)
    g_assert_cmpstr (((const SmVariant *) pack->variants.at[i])->revision, ==, revisions[i]);
}

typedef struct
{
  SmEntry entry;
  int old, number;
  gboolean flag;
  SmList list;
} Grown;

static void
test_new_field_at_its_default (void)
{
  static const SmField fields[] = {
    { SM_FIELD ("old", NUMBER, Grown, old), .required = TRUE },
    { SM_FIELD ("number", NUMBER, Grown, number), .fallback = 3 },
    { SM_FIELD ("flag", FLAG, Grown, flag) },
    { SM_FIELD ("list", REFERENCES, Grown, list) },
    { NULL },
  };
  static const SmShape shape = { "grown", "Grown", sizeof (Grown), .fields = fields };
  Grown grown = { { .shape = &shape }, .number = 3 };
  g_autoptr (GString) print = g_string_new (NULL);

  sm_entry_fingerprint (&grown, print);
  grown.number = 4;
  sm_entry_fingerprint (&grown, print);
  g_assert_cmpstr (print->str, ==, "(grown old=0)(grown old=0 number=4)");
}

/* In the second round on tests/reference/evening.xml, with a hit that may still be re-rolled. */
static void
test_format_2 (void)
{
  g_autoptr (GBytes) bytes = copy_fixture ("format-2");
  g_autoptr (SmGame) game = sm_test_open (GAME);

  sm_assert_state (game, "scene=dock round=2 counters={rescued:0,air:5,lock:0} heroes.0.actions=0 "
                         "heroes.0.abilities={second-look:1} heroes.1.abilities={patch:1,jam:0} "
                         "enemies.0.health=3 enemies.1.stages={burning:1}");
  sm_assert_refused (game, "option 2 Bo", "once a mission");
  sm_test_play (game, "ability Ann second-look; roll 1 1 / 11");
  sm_assert_state (game, "enemies.0.health=5 heroes.0.abilities={second-look:0}");
  sm_test_play (game, "undo; undo; undo; undo; undo");
  sm_assert_state (game, "round=1 counters.air=6 enemies.1.stages={burning:2}");
}

/* A shared game with a phone's step in it, in an enemy turn that has wounded Ada and waits for Bo.
 */
static void
test_shared_format_2 (void)
{
  g_autoptr (GBytes) bytes = copy_fixture ("format-2-shared");
  g_autoptr (SmGame) game = sm_test_open (GAME);
  SmReceipt kept = { "first", .name = "Ada" };

  g_assert_true (sm_game_start_ledger (game, NULL));
  g_assert_true (
      sm_game_keep_receipt (game, &(SmReceipt){ "next", "Bo", .answer = (char *) "{}" }, NULL));
  g_assert_true (sm_game_find_receipt (game, &kept, NULL));
  sm_assert_json (kept.answer, "ok=true step=7");
  g_free (kept.answer);

  sm_test_play (game, "choose failure");
  sm_assert_said (game, "2 hurt");
}

/* On tests/reference/evening.xml, in an enemy turn that has wounded Ann and waits for Bo's dice. */
static void
test_format_3 (void)
{
  g_autoptr (GBytes) bytes = copy_fixture ("format-3");
  g_autoptr (SmGame) game = sm_test_open (GAME);

  sm_assert_state (game, "scene=dock round=1 heroes.0.taken=1 heroes.1.taken=0 heroes.1.boost=2");
  sm_test_play (game, "roll 1 1 / 11");
  sm_assert_said (game, "2 hurt");
}

/* On tests/reference/maps.xml, where Ann's climb to the gantry waits for her dice. */
static void
test_map_in_format_3 (void)
{
  g_autoptr (GBytes) bytes = copy_fixture ("format-3-map");
  g_autoptr (SmGame) game = sm_test_open (GAME);

  sm_assert_state (
      game,
      "map.hidden=[] map.closed=[] heroes.1.at=baggage heroes.1.walks=0 enemies.1.tactic=dash decks.loot.out=1");
  sm_test_play (game, "roll 12 1 / 2");
  sm_assert_state (game, "heroes.0.at=gantry");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/store/formats/format-1", test_format_1);
  g_test_add_func ("/store/formats/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func ("/store/formats/paused-enemy-turn", test_paused_enemy_turn);
  g_test_add_func ("/store/formats/killed-while-migrating", test_killed_while_migrating);
  g_test_add_func ("/store/formats/revisions-stay", test_revisions_stay);
  g_test_add_func ("/store/formats/new-field-at-its-default", test_new_field_at_its_default);
  g_test_add_func ("/store/formats/format-2", test_format_2);
  g_test_add_func ("/store/formats/shared-format-2", test_shared_format_2);
  g_test_add_func ("/store/formats/format-3", test_format_3);
  g_test_add_func ("/store/formats/map-in-format-3", test_map_in_format_3);
  return g_test_run ();
}
