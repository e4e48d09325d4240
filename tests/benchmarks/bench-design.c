/* From a press or a letter on the Design page to the paint that shows it. */
#include "sm-bench.h"
#include "sm-ui.h"

#define FRAME_MS (1000.0 / 60)

enum
{
  EDITS = 41,
  REST_MS = 50
};

static void
note_time (gint64 *time)
{
  *time = g_get_monotonic_time ();
}

/* The shipped game, and eleven more copies of most of its entries. */
static const char *
write_large_pack (void)
{
  g_autoptr (GBytes) shipped = sm_test_read (sm_test_source ("data/packs/shipmate.xml"));
  g_autoptr (SmEdit) edit = sm_edit_new (shipped, "shipmate.xml", NULL);
  g_autoptr (GBytes) large = NULL;
  static const SmKind kinds[] = { SM_KIND_MISSION,   SM_KIND_ENEMY, SM_KIND_ITEM, SM_KIND_ABILITY,
                                  SM_KIND_CONDITION, SM_KIND_DECK,  SM_KIND_DIE };

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = sm_edit_list (edit, kinds[k])->len; i-- > 0;)
      for (int copy = 0; copy < 11; copy++)
        sm_edit_duplicate (edit, sm_edit_list (edit, kinds[k])->pdata[i], NULL);
  large = sm_edit_finish (edit);
  g_assert_cmpuint (g_bytes_get_size (large), >, 10 * g_bytes_get_size (shipped));
  return sm_test_write ("large.xml", g_bytes_get_data (large, NULL));
}

/* 1,000 enemies, and a mission of 200 scenes that each lead two ways. */
static const char *
write_long_lists (void)
{
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autofree char *xml = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (
        entries,
        "<enemy name='Foe %d' defences='1 2 3' health='4' attack='2' against='will' damage='1'/>\n",
        i);
  g_string_append (entries, "<mission name='Long'>");
  for (int i = 0; i < 199; i++)
    g_string_append_printf (
        entries,
        "<scene id='s%d' text='A room.'><check text='On' attribute='vision' target='2' success='s%d' failure='s%d'/></scene>\n",
        i, MIN (i + 3, 199), i + 1);
  g_string_append (entries, "<scene id='s199' text='Out.' ending='won'/></mission>");
  xml = sm_test_mod_xml (entries->str);
  return sm_test_write ("long.xml", xml);
}

/* In milliseconds, to the end of the next paint. */
static double
time_paint (void (*act) (int number), int number)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (sm_ui_window ()));
  gint64 painted = 0;
  gint64 start;

  sm_ui_settle ();
  g_usleep (REST_MS * G_TIME_SPAN_MILLISECOND);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);
  start = g_get_monotonic_time ();
  act (number);
  while (painted < start)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  return (double) (painted - start) / G_TIME_SPAN_MILLISECOND;
}

/* Every other letter comes just as the earlier ones are taken in, which is the worst moment. */
static void
type_letter (int number)
{
  GtkWidget *focus = gtk_window_get_focus (sm_ui_top ());

  if (number % 2 == 1)
    sm_lab_flush (sm_ui_lab ());
  g_signal_emit_by_name (focus, "insert-at-cursor", "x");
}

static void
judge_typing (const char *what, SmPlace place, const SmField *field, int frames)
{
  g_autofree char *worst = g_strconcat (what, ", as a pause ends", NULL);
  double samples[2][EDITS];

  sm_lab_go (sm_ui_lab (), place, field);
  for (int i = 0; i < 2 * EDITS; i++)
    samples[i % 2][i / 2] = time_paint (type_letter, i);
  sm_bench_judge (what, sm_bench_median (samples[0], EDITS), FRAME_MS, "ms", frames);
  sm_bench_judge (worst, sm_bench_median (samples[1], EDITS), FRAME_MS, "ms", frames);
}

static void
bench_typing (void)
{
  sm_ui_launch (write_large_pack ());
  sm_ui_keys ("ctrl+4");
  judge_typing ("A letter painted, against one frame", (SmPlace){ SM_KIND_MISSION, 11, 1, { 4 } },
                sm_shape_find_field (&sm_scene_shape, "text"), 2);
}

static void
open_list (int number)
{
  sm_lab_go (sm_ui_lab (),
             (SmPlace){ number % 2 == 0 ? SM_KIND_ENEMY : SM_N_KINDS,
                        number % 2 == 0 ? SM_WHOLE_LIST : 0 },
             NULL);
}

static void
bench_long_lists (void)
{
  double samples[2][EDITS];
  guint mission;

  sm_ui_launch (write_long_lists ());
  sm_ui_keys ("ctrl+4");
  for (int i = 0; i < 2 * EDITS; i++)
    samples[i % 2][i / 2] = time_paint (open_list, i);
  sm_bench_judge ("Opening 1,000 enemies, against one frame", sm_bench_median (samples[0], EDITS),
                  FRAME_MS, "ms", 3);
  mission = sm_lab_pack (sm_ui_lab ())->missions.len - 1;
  judge_typing ("A letter in the name of a mission of 200 scenes",
                (SmPlace){ SM_KIND_MISSION, mission }, &sm_name_field, 3);
  judge_typing ("A letter in one of its scenes", (SmPlace){ SM_KIND_MISSION, mission, 1, { 100 } },
                sm_shape_find_field (&sm_scene_shape, "text"), 3);
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);

  g_test_add_func ("/bench/design/typing", bench_typing);
  g_test_add_func ("/bench/design/long-lists", bench_long_lists);
  return g_test_run ();
}
