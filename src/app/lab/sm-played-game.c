#include "sm-played-game.h"

#include "sm-question-dialog.h"
#include "sm-trial.h"
#include "sm-window.h"

#include <glib/gi18n.h>

typedef struct
{
  SmSetup setup;
  guint number;
  GtkWindow *window; /* the main thread's alone */
} Request;

static Request *
request_copy (const Request *self)
{
  sm_pack_ref (self->setup.pack);
  return g_memdup2 (self, sizeof *self);
}

static void
request_free (gpointer self)
{
  sm_pack_unref (((Request *) self)->setup.pack);
  g_free (self);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (g_get_num_processors ());
  g_autoptr (SmTrial) trial = sm_trial_new (&request->setup, pool, NULL);
  GError *error = NULL;
  SmGame *game = sm_trial_record (trial, request->number, &error);
  char *undone;

  while (game != NULL && sm_game_step (game) > 1 &&
         (undone = sm_game_travel (game, -1, NULL, NULL)) != NULL)
    g_free (undone);
  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) sm_game_free);
  else
    g_task_return_error (task, error);
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SmGame) game = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  if (game != NULL)
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), "page",
                                      g_variant_new_string ("play"));
      sm_session_set_game (sm_window_get_session (window), g_steal_pointer (&game));
    }
  sm_session_notify (
      sm_window_get_session (window),
      error != NULL
          ? error->message
          : _("This is the computer's game. Redo (Ctrl+Y) shows each next step. Your own is under Recent games."));
}

static void
on_confirmed (gpointer data, guint position)
{
  const Request *request = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_played, g_object_ref (request->window));

  g_task_set_task_data (task, request_copy (request), request_free);
  g_task_run_in_thread (task, work);
  sm_session_notify (sm_window_get_session (SM_WINDOW (request->window)),
                     _("Playing that game again…"));
}

void
sm_played_game_open (GtkWindow *window, SmSession *session, const SmSetup *setup, guint number)
{
  sm_confirm_leaving (window, session, _("Open the computer's game"), on_confirmed,
                      request_copy (&(Request){ *setup, number, window }), request_free);
}
