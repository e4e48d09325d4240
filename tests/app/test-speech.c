/* Speech, through a real speech-dispatcher that writes down what it would say. */
#include "sm-ui.h"

#include "sm-child.h"

#include <glib/gstdio.h>
#include <signal.h>

#define PARTY "hero add Ada scout; enemy add warden"
#define TROUBLE "Speech is not working"

static GSubprocess *speaker;
static gsize heard; /* how much of the speaker's file has been matched */

static const char *
speech_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "speech", name, NULL);

  return g_intern_string (path);
}

static void
stop_speaker (gpointer unused)
{
  if (speaker == NULL)
    return;
  (void) g_remove (speech_file ("hold"));
  g_subprocess_force_exit (speaker);
  g_subprocess_wait (speaker, NULL, NULL);
  g_clear_object (&speaker);
}

static gboolean
is_listening (void)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (speech_file ("socket"));
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, NULL);

  return connection != NULL;
}

static void
start_speaker (void)
{
  heard = 0;
  speaker = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL,
                              sm_test_source ("tests/app/speech-daemon"), NULL);
  g_test_queue_destroy (stop_speaker, NULL);
  SM_AWAIT (is_listening ());
}

static gboolean
hears (const char *part)
{
  g_autofree char *said = sm_test_read_text (speech_file ("said"));
  const char *found = strstr (said + heard, part);

  if (found != NULL)
    heard = (gsize) (found - said) + strlen (part);
  return found != NULL;
}

static void
assert_spoken (const char *keys, const char *part)
{
  sm_ui_keys (keys);
  g_test_message ("Listening for “%s”", part);
  SM_AWAIT (hears (part));
}

static void
test_verdicts (void)
{
  g_autofree char *said = NULL;

  start_speaker ();
  sm_ui_start ("hero add Ada scout; mission halcyon; enemy add warden; resolver dice");
  assert_spoken ("i F2", "0|Speech is on.");
  assert_spoken ("v 2 1 2 4 1 0", "|Ada succeeds.\n");
  assert_spoken ("r", "|Ada succeeds. Your 12 beats the obstacle's 10.");
  assert_spoken ("F5", "Health 9 of 9");
  assert_spoken ("F6", "Warden A");
  assert_spoken ("F7", "The freighter Halcyon");
  assert_spoken ("v 2", "highest 2 faces");
  assert_spoken ("F8", "highest 2 faces");
  g_settings_set_int (sm_ui_settings (), "speech-rate", 60);
  assert_spoken ("Escape p", "60|Physique");
  assert_spoken ("F2 i F2", "Speech is on.");

  said = sm_test_read_text (speech_file ("said"));
  g_assert_null (strstr (said, "|Intelligence"));
}

static void
test_interruption (void)
{
  start_speaker ();
  sm_ui_start (PARTY "; resolver table");
  g_assert_true (g_file_set_contents (speech_file ("hold"), "", 0, NULL));
  assert_spoken ("F2 v 2 3", "|Ada succeeds.");
  assert_spoken ("v 2 1", "|Ada fails critically.");
}

static void
count_trouble (SmSession *session, const char *text, int *count)
{
  *count += strstr (text, TROUBLE) != NULL;
}

/* Plays on with speech out of order. A verdict that waited for a hung daemon would never come. */
static void
assert_told_once (void)
{
  g_autofree char *name = NULL;
  int told = 0;
  gint64 step = sm_ui_step ();

  g_signal_connect (sm_ui_session (), "announce", G_CALLBACK (count_trouble), &told);
  sm_ui_keys ("2");
  g_assert_cmpint (sm_ui_step (), ==, step + 1);
  SM_AWAIT (told > 0);
  sm_assert_shown (TROUBLE);

  sm_ui_keys ("2 2 2 2 2 2 2 2");
  g_assert_cmpint (sm_ui_step (), ==, step + 9);
  g_assert_false (sm_ui_shows (TROUBLE));

  /* A screen reader gets the verdict again, now that nothing else says it. */
  name = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (sm_window_get_announcer (sm_ui_window ())), GTK_ACCESSIBLE_PROPERTY_LABEL,
      "");
  sm_assert_contains (name, "Ada ");
  g_assert_cmpint (told, ==, 1);
  g_signal_handlers_disconnect_by_data (sm_ui_session (), &told);
}

static void
test_missing (void)
{
  sm_ui_start (PARTY);
  g_settings_set_boolean (sm_ui_settings (), "speech", TRUE);
  assert_told_once ();
}

static void
test_dead (void)
{
  start_speaker ();
  sm_ui_start (PARTY);
  assert_spoken ("F2", "Speech is on.");
  stop_speaker (NULL);
  assert_told_once ();

  start_speaker ();
  assert_spoken ("p", "|Physique");
}

static void
test_hung (void)
{
  start_speaker ();
  sm_ui_start (PARTY);
  assert_spoken ("F2", "Speech is on.");
  g_subprocess_send_signal (speaker, SIGSTOP);
  assert_told_once ();
}

static void
test_quit_while_hung (void)
{
  g_auto (SmChild) child = sm_child_start ("probed-shipmate", NULL);

  start_speaker ();
  sm_xdotool_finish (sm_xdotool_start ("key F2"));
  SM_AWAIT (hears ("Speech is on."));
  g_subprocess_send_signal (speaker, SIGSTOP);
  sm_xdotool_finish (sm_xdotool_start ("key 2 ctrl+q"));
  g_assert_true (g_subprocess_wait_check (child.process, NULL, NULL));
}

static void
test_focus_and_typing (void)
{
  start_speaker ();
  sm_ui_start (PARTY "; variant tracks");
  assert_spoken ("F2", "Speech is on.");
  assert_spoken ("Left", "|Rest. Do nothing");
  assert_spoken ("Escape F3", "Round 1. Ada 9 of 9.");
  assert_spoken ("F4", "|The variant is now Spend and roll. Warden A, appears.");
  assert_spoken ("plus v 2", "percent. The arrows give the others.");
  assert_spoken ("Escape Tab", "|Check");
  assert_spoken ("ctrl+h", "|Add a hero. Name (optional), field");
  assert_spoken ("z", "|z\n");
  assert_spoken ("BackSpace", "|z erased");
  assert_spoken ("Tab", "|Scout: Physique 2");
  assert_spoken ("Escape m", "|Party and mission. Scout: Ada, checked, Physique");
  assert_spoken ("Escape ctrl+comma", "|Preferences.");
  assert_spoken ("Escape F10", "|New game");
  assert_spoken ("Down", "|New game, same party");
  assert_spoken ("Escape ctrl+l", "The variant is now");
  assert_spoken ("Escape ctrl+2", "|Decks");
  assert_spoken ("ctrl+1 F9", "|Nobody can re");
}

/* Presses @key, and returns what is said to that. */
static char *
listen_to (const char *key)
{
  gsize start = heard;
  g_autofree char *said = NULL;

  assert_spoken (key, "\n");
  said = sm_test_read_text (speech_file ("said"));
  return g_strndup (said + start, heard - start);
}

/* The screen and the state play no part in what is pressed. */
static void
test_mission_by_ear (void)
{
  g_autofree char *said = NULL;

  start_speaker ();
  sm_ui_start_on (SM_TEST_OLD_PACK, "hero add Ada security");
  assert_spoken ("F2", "Speech is on.\n");
  said = listen_to ("Return");
  while (strstr (said, "Start the campaign") == NULL)
    {
      g_free (said);
      said = listen_to ("Tab");
    }
  assert_spoken ("Return", "Go aboard. Next: Ada.\n");

  while (strstr (said, " in round ") == NULL)
    {
      gboolean must_pick =
          strstr (said, "No move is marked") != NULL || strstr (said, ". Not now: ") != NULL;

      g_free (said);
      said = listen_to (must_pick ? "Down" : "Return");
    }
  sm_assert_contains (said, "Ada dealt ");
  g_assert_true (sm_state_mission_is_over (sm_ui_state ()));
  g_assert_cmpint (sm_ui_step (), >, 15);
}

/* Both defences cost nothing, so neither is asked about. */
static void
test_unasked_defences (void)
{
  start_speaker ();
  sm_ui_start (PARTY "; enemy add warden; hero set Ada fortitude 9; variant tokens");
  assert_spoken ("F2 e", "|All safe.\n");
  assert_spoken ("r", "|All safe. Warden A, misses Ada. Warden B misses Ada.");
}

static void
test_cardboard_by_ear (void)
{
  start_speaker ();
  sm_ui_start ("hero add Ada scout; hero add Bo engineer; resolver table");
  assert_spoken ("F2 ctrl+e d r o Tab 3 Return", "|Drone A, B, C appear.");
  assert_spoken ("F6", "Aimed at Ada. Drone A, B, C: Fortitude 2");
  assert_spoken ("Right", "|Attack. Drone A, 4 left");
  assert_spoken ("F8", "Likewise B. Likewise C. Left and Right lead to: Check, Defend");
  assert_spoken ("Return 3", "|Ada hits Drone A: 2 damage, 2 left.\n");
  assert_spoken ("d", "|Defend against which enemy? Drone A, B, C.");
  assert_spoken ("a 3", "|Drone A, misses Ada.");
  assert_spoken ("t b", "|Whom does Drone B attack? 1, Ada. 2, Bo. 0, Nobody.");
  assert_spoken ("2 t c 0", "|Drone C sits out.");
  assert_spoken ("e 2", "|1 hurt. Bo minus 1");
  assert_spoken ("n", "|Round 2 begins.");
  assert_spoken ("x 2", "|Bo: Health is now 8.");
  assert_spoken ("ctrl+z", "|Undone: Bo: Health is now 8");
  assert_spoken ("c 1 b l i n Return", "|Ada is now Blinded.");
  assert_spoken ("n e 2 2", "|2 hurt. Ada minus 1");
  assert_spoken ("F3", "|Round 3. Ada 8 of 9. Blinded");
}

static void
test_map_by_ear (void)
{
  start_speaker ();
  sm_ui_start_on (SM_TEST_MAPS,
                  "hero add Ada scout; enemies auto-hit; resolver table; mission pump");
  assert_spoken ("F2 l", "|Ada is in 1 Airlock. Ways: 2 Long hall. 1 free walk.\n");
  assert_spoken ("s", "|Ada sees Biter A, in Pump room. Nobody is about to attack Ada.\n");
  assert_spoken ("g", "Unlock the hatch: 2 links away, by 2 Long hall.");
  assert_spoken ("5", "|5 Gantry (Physique 2): 2 links away, by 2 Long hall.\n");

  assert_spoken ("o Right", "2 Long hall. In sight.");
  assert_spoken ("Right", "3 Pump room: Biter A");
  assert_spoken ("Up", "Link: closed. 6 Unexplored.");
  assert_spoken ("Home Right Return", "|Ada walks to Long hall.");
  assert_spoken ("s", "Coming for Ada: Biter A.");
  assert_spoken ("w 4", "A locker: A vest, and something that ticks.");
  assert_spoken ("n", "Pump room to Long hall.");
  assert_spoken ("w 2", "|Ada walks to Long hall");
  assert_spoken ("w 3", "|Ada walks to Pump room");
  assert_spoken ("1", "The way between Pump room and Unexplored 6 opens.");
  assert_spoken ("w 6", "It is warm in here.");
  assert_spoken ("2", "The pump runs.");
  sm_assert_state (sm_ui_game (), "result=won");
}

static void
test_lab (void)
{
  start_speaker ();
  sm_ui_start (PARTY);
  assert_spoken ("F2 ctrl+3", "|Lab");
  assert_spoken ("Tab Tab", "|Chance of: Any success, menu");
  assert_spoken ("Tab Tab Tab", "|Go First dice, selected");
  assert_spoken ("Tab", "Scores down, targets across");
}

static void
test_design (void)
{
  start_speaker ();
  sm_ui_start (PARTY);
  assert_spoken ("F2 ctrl+4", "|Design");
  sm_lab_go (sm_ui_lab (), (SmPlace){ SM_KIND_ABILITY, .index = 0 },
             sm_shape_find_field (&sm_ability_shape, "range"));
  sm_ui_settle ();
  assert_spoken ("Tab", "a formula with: ");
  assert_spoken ("q", "|q");
  assert_spoken ("minus", "minus");
  sm_ui_keys ("BackSpace");
  assert_spoken ("Return", "1 problem");
  assert_spoken ("shift+Tab Tab", "is neither a counter");
  assert_spoken ("shift+Tab space", "Range.");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/speech/missing", test_missing);
  g_test_add_func ("/app/speech/verdicts", test_verdicts);
  g_test_add_func ("/app/speech/interruption", test_interruption);
  g_test_add_func ("/app/speech/dead", test_dead);
  g_test_add_func ("/app/speech/hung", test_hung);
  g_test_add_func ("/app/speech/quit-while-hung", test_quit_while_hung);
  g_test_add_func ("/app/speech/focus-and-typing", test_focus_and_typing);
  g_test_add_func ("/app/speech/mission-by-ear", test_mission_by_ear);
  g_test_add_func ("/app/speech/unasked-defences", test_unasked_defences);
  g_test_add_func ("/app/speech/map-by-ear", test_map_by_ear);
  g_test_add_func ("/app/speech/lab", test_lab);
  g_test_add_func ("/app/speech/design", test_design);
  g_test_add_func ("/app/speech/cardboard-by-ear", test_cardboard_by_ear);
  return g_test_run ();
}
