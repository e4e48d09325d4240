#include "sm-editor.h"

#include "sm-error.h"
#include "sm-recovery.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum
{
  MOST_PROBLEMS_TOLD = 4
};

struct _SmEditor
{
  GObject parent_instance;

  SmDraft *draft;
  char *origin;             /* of the pack that was last followed */
  GStrv files;              /* the draft's own, and those it extends */
  GPtrArray *monitors;      /* of those files */
  GCancellable *validating; /* while a worker does */
  char *recovery;           /* the file of the unsaved text */
  GBytes *kept;             /* what that holds, or NULL */
  guint keeping;
};

enum
{
  CHANGED,
  VALIDATED,
  NOTICE,
  FLUSH,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SmEditor, sm_editor, G_TYPE_OBJECT)

static gboolean
write_recovery (gpointer data)
{
  SmEditor *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;

  self->keeping = 0;
  if (!sm_recovery_update (self->recovery, self->draft, &error))
    {
      warning = g_strdup_printf (_("A crash would lose your edits, so save them soon. %s"),
                                 error->message);
      sm_editor_post (self, warning);
    }
  return G_SOURCE_REMOVE;
}

/* The disk waits until the change has been painted. */
static void
keep_soon (SmEditor *self)
{
  GBytes *unsaved = sm_draft_is_dirty (self->draft) ? sm_draft_text (self->draft) : NULL;

  if (unsaved == self->kept)
    return;
  g_bytes_unref (self->kept);
  self->kept = unsaved != NULL ? g_bytes_ref (unsaved) : NULL;
  if (self->keeping == 0)
    self->keeping = g_idle_add (write_recovery, self);
}

void
sm_editor_show (SmEditor *self, const char *spoken)
{
  keep_soon (self);
  g_signal_emit (self, signals[CHANGED], 0, spoken);
}

void
sm_editor_notify (SmEditor *self, const char *text)
{
  keep_soon (self);
  g_signal_emit (self, signals[NOTICE], 0, text, TRUE);
}

void
sm_editor_post (SmEditor *self, const char *text)
{
  keep_soon (self);
  g_signal_emit (self, signals[NOTICE], 0, text, FALSE);
}

static void
report_broken (SmEditor *self, const GError *error)
{
  g_auto (GStrv) lines = g_strsplit (error->message, "\n", MOST_PROBLEMS_TOLD + 1);
  g_autoptr (GString) text =
      g_string_new (_("The pack's file has problems, so the lab keeps the last good pack."));

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (text, "\n%s", i < MOST_PROBLEMS_TOLD ? lines[i] : "…");
  sm_editor_notify (self, text->str);
}

static void watch_files (SmEditor *self);

void
sm_editor_reload (SmEditor *self)
{
  g_autoptr (GError) error = NULL;
  gboolean has_changed = sm_draft_reload (self->draft, &error);

  if (g_error_matches (error, SM_ERROR, SM_ERROR_CONFLICT))
    sm_editor_notify (self, error->message);
  else if (error != NULL)
    report_broken (self, error);
  else if (has_changed)
    sm_editor_notify (self, _("The pack's file changed and has been reloaded."));
  watch_files (self);
}

static void
on_file_changed (SmEditor *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;
  g_signal_emit (self, signals[FLUSH], 0);
  sm_editor_reload (self);
}

/* A reload, or the undoing of one, may change which files the draft extends. */
static void
watch_files (SmEditor *self)
{
  g_auto (GStrv) files = sm_draft_list_files (self->draft);

  if (self->files != NULL &&
      g_strv_equal ((const char *const *) files, (const char *const *) self->files))
    return;
  g_ptr_array_set_size (self->monitors, 0);
  g_strfreev (self->files);
  self->files = g_steal_pointer (&files);
  for (guint i = 0; self->files[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (self->files[i]);
      GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

      if (monitor == NULL)
        continue;
      g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self,
                               G_CONNECT_SWAPPED);
      g_ptr_array_add (self->monitors, monitor);
    }
}

static void
set_draft (SmEditor *self, SmDraft *draft)
{
  g_cancellable_cancel (self->validating);
  g_clear_object (&self->validating);
  g_clear_pointer (&self->draft, sm_draft_free);
  self->draft = draft;
}

static void
sm_editor_finalize (GObject *object)
{
  SmEditor *self = SM_EDITOR (object);

  if (self->keeping != 0)
    sm_recovery_update (self->recovery, self->draft, NULL);
  g_clear_handle_id (&self->keeping, g_source_remove);
  set_draft (self, NULL);
  g_ptr_array_unref (self->monitors);
  g_strfreev (self->files);
  g_bytes_unref (self->kept);
  g_free (self->recovery);
  g_free (self->origin);
  G_OBJECT_CLASS (sm_editor_parent_class)->finalize (object);
}

static void
sm_editor_class_init (SmEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_editor_finalize;
  signals[CHANGED] = g_signal_new ("changed", SM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[VALIDATED] = g_signal_new ("validated", SM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", SM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[FLUSH] = g_signal_new ("flush", SM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sm_editor_init (SmEditor *self)
{
  self->recovery = sm_recovery_new_path ();
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
}

SmEditor *
sm_editor_new (void)
{
  return g_object_new (SM_TYPE_EDITOR, NULL);
}

SmDraft *
sm_editor_get_draft (SmEditor *self)
{
  return self->draft;
}

gboolean
sm_editor_follow (SmEditor *self, SmPack *pack)
{
  g_autoptr (GError) problem = NULL;
  gboolean moves_on =
      self->draft == NULL ||
      !(sm_draft_is_dirty (self->draft) || g_strcmp0 (pack->origin, self->origin) == 0 ||
        g_str_equal (pack->origin, sm_draft_path (self->draft)));

  if (moves_on)
    set_draft (self, sm_draft_new (pack, &problem));
  /* A draft that outlasts a change of pack stays once it is saved, with its undo. */
  g_free (self->origin);
  self->origin = g_strdup (pack->origin);
  watch_files (self);
  if (problem != NULL)
    report_broken (self, problem);
  return moves_on;
}

void
sm_editor_open (SmEditor *self, SmDraft *draft, const char *recovery)
{
  /* The file goes on being this draft's, so there is no moment without one. */
  if (recovery != NULL)
    {
      sm_editor_drop_recovery (self);
      g_free (self->recovery);
      self->recovery = g_strdup (recovery);
    }
  set_draft (self, draft);
  watch_files (self);
}

void
sm_editor_commit (SmEditor *self, SmEdit *edit)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *causes = NULL;

  if (sm_draft_commit (self->draft, edit, &error))
    {
      sm_editor_show (self, _("Changed."));
      return;
    }

  causes = sm_problems_drop_places (error->message);
  sm_editor_notify (self, causes);
}

char *
sm_editor_find_recovery (SmEditor *self)
{
  return sm_recovery_find (self->recovery);
}

void
sm_editor_drop_recovery (SmEditor *self)
{
  g_clear_handle_id (&self->keeping, g_source_remove);
  g_unlink (self->recovery);
}

static void
validate (GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  g_task_return_pointer (task, sm_validation_new (text, g_task_get_name (task)),
                         (GDestroyNotify) sm_validation_free);
}

/* Once it is cancelled, the editor may be gone. */
static void
on_validated (GObject *source, GAsyncResult *result, gpointer data)
{
  SmValidation *validation = g_task_propagate_pointer (G_TASK (result), NULL);
  SmEditor *self = data;

  if (validation == NULL)
    return;
  g_clear_object (&self->validating);
  sm_draft_accept (self->draft, validation);
  g_signal_emit (self, signals[VALIDATED], 0);
}

void
sm_editor_validate (SmEditor *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->validating != NULL || !sm_draft_needs_validation (self->draft))
    return;
  self->validating = g_cancellable_new ();
  task = g_task_new (NULL, self->validating, on_validated, self);
  /* The worker takes the path from here, as the draft may be gone by then. */
  g_task_set_name (task, sm_draft_path (self->draft));
  g_task_set_task_data (task, g_bytes_ref (sm_draft_text (self->draft)),
                        (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, validate);
}
