/* From a letter typed on the Design page to the paint that shows it. */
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

/* Every other letter comes just as the earlier ones are taken in, which is the worst moment. */
static void
bench_typing (void)
{
  double samples[2][EDITS];
  gint64 painted = 0;
  GdkFrameClock *clock;
  GtkEditable *text;

  sm_ui_launch (write_large_pack ());
  sm_ui_keys ("ctrl+4");
  sm_lab_go (sm_ui_lab (), (SmPlace){ SM_KIND_MISSION, 11, 1, { 4 } }, NULL);
  sm_ui_settle ();
  text = GTK_EDITABLE (sm_ui_find ("Text"));
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (sm_ui_window ()));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);
  for (int i = 0; i < 2 * EDITS; i++)
    {
      gint64 start;

      sm_ui_settle ();
      g_usleep (REST_MS * G_TIME_SPAN_MILLISECOND);
      start = g_get_monotonic_time ();
      if (i % 2 == 1)
        sm_lab_flush (sm_ui_lab ());
      gtk_editable_insert_text (text, "x", 1, &(int){ 0 });
      while (painted < start)
        g_main_context_iteration (NULL, TRUE);
      samples[i % 2][i / 2] = (double) (painted - start) / G_TIME_SPAN_MILLISECOND;
    }
  g_signal_handlers_disconnect_by_data (clock, &painted);
  sm_bench_judge ("A letter painted, against one frame", sm_bench_median (samples[0], EDITS),
                  FRAME_MS, "ms", 2);
  sm_bench_judge ("The same as a pause ends", sm_bench_median (samples[1], EDITS), FRAME_MS, "ms",
                  2);
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);

  g_test_add_func ("/bench/design/typing", bench_typing);
  return g_test_run ();
}
