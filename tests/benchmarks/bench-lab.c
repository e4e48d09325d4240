/* From an edit in the lab to the paint that shows it, with every heat map in view. */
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

static void
bench_edit (void)
{
  double samples[EDITS];
  gint64 painted = 0;
  GdkFrameClock *clock;
  SmLab *lab;

  sm_ui_start ("hero add Ada scout");
  sm_ui_keys ("ctrl+3");
  lab = sm_ui_lab ();
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (sm_ui_window ()));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);

  /* Each edit gives a deck that has not been seen, so nothing comes from a cache. */
  for (int i = 0; i < EDITS; i++)
    {
      g_autoptr (SmEdit) edit = NULL;
      gint64 start;

      sm_ui_settle ();
      g_usleep (REST_MS * G_TIME_SPAN_MILLISECOND);
      start = g_get_monotonic_time ();
      edit = sm_draft_begin (lab->draft);
      sm_edit_set (edit, (SmPlace){ SM_KIND_DECK, .depth = 1 }, "copies", SM_NUMBER (20 + i));
      sm_lab_commit (lab, edit);
      while (painted < start)
        g_main_context_iteration (NULL, TRUE);
      samples[i] = (double) (painted - start) / G_TIME_SPAN_MILLISECOND;
    }
  g_signal_handlers_disconnect_by_data (clock, &painted);
  g_assert_true (sm_lab_save (lab));
  sm_bench_judge ("An edit redrawn, against one frame", sm_bench_median (samples, EDITS), FRAME_MS,
                  "ms", 2);
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/bench/lab/edit", bench_edit);
  return g_test_run ();
}
