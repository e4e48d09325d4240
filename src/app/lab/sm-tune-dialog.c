#include "sm-tune-dialog.h"

#include "sm-form.h"
#include "sm-tuning.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SmTuneDialog
{
  SmDialog parent_instance;
  GtkWidget *result, *apply, *progress, *stop, *form, *models, *kept;
  SmSpinRow *score, *target, *success, *critical, *size;
  GtkCheckButton *wants_critical;
  GtkWidget *own_wish; /* the last of the models */
  GArray *wishes;      /* those kept besides the one in the form */
  SmLab *lab;
  SmPack *pack; /* what the form was made from; the file may be reloaded meanwhile */
  const SmVariant *variant;
  GTask *task; /* the latest search, which owns its SmTuning */
};

G_DEFINE_FINAL_TYPE (SmTuneDialog, sm_tune_dialog, SM_TYPE_DIALOG)

static SmWish
read_wish (SmTuneDialog *self)
{
  return (SmWish){ sm_spin_row_read (self->score), sm_spin_row_read (self->target),
                   sm_spin_row_read (self->success) / 100.0,
                   gtk_check_button_get_active (self->wants_critical)
                       ? sm_spin_row_read (self->critical) / 100.0
                       : NAN };
}

/* It takes the place of one for the same check. */
static void
add_wish (GArray *wishes, SmWish wish)
{
  for (guint i = wishes->len; i-- > 0;)
    if (g_array_index (wishes, SmWish, i).score == wish.score &&
        g_array_index (wishes, SmWish, i).target == wish.target)
      g_array_remove_index (wishes, i);
  g_array_append_val (wishes, wish);
}

/* The models' buttons are in the order of the pack's variants; the last is for wishes. */
static SmTuning *
make_tuning (SmTuneDialog *self, GError **error)
{
  guint picked = sm_check_button_find_active (self->models);
  gboolean has_model = picked < self->pack->variants.len;
  g_autoptr (GArray) wishes =
      has_model ? g_array_new (FALSE, FALSE, sizeof (SmWish)) : g_array_copy (self->wishes);

  if (!has_model)
    add_wish (wishes, read_wish (self));
  else if (!sm_wishes_add_like (wishes, self->pack, self->variant, self->pack->variants.at[picked],
                                gtk_check_button_get_active (self->wants_critical), error))
    return NULL;
  return sm_tuning_new (sm_lab_draft (self->lab), self->variant, wishes,
                        sm_spin_row_read (self->size), error);
}

static gboolean
require_same_pack (SmTuneDialog *self)
{
  if (self->pack != sm_lab_pack (self->lab))
    sm_editor_notify (self->lab->editor,
                      _("The pack has changed meanwhile. Close this and tune again."));
  return self->pack == sm_lab_pack (self->lab);
}

static void
set_searching (SmTuneDialog *self, gboolean searching)
{
  gtk_widget_set_visible (self->progress, searching);
  gtk_widget_set_visible (self->stop, searching);
  gtk_widget_set_visible (self->result, !searching && self->task != NULL);
  gtk_widget_set_visible (self->apply, !searching && self->task != NULL);
  if (self->task != NULL)
    gtk_widget_grab_focus (searching ? self->stop : self->result);
  gtk_widget_set_visible (self->form, !searching);
}

static gboolean
on_tick (GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
  SmTuneDialog *self = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar),
                                 sm_tuning_get_progress (g_task_get_task_data (self->task)));
  return gtk_widget_get_visible (bar);
}

static void
search (GTask *task, gpointer source, gpointer tuning, GCancellable *cancellable)
{
  sm_tuning_run (tuning, cancellable, NULL);
  g_task_return_boolean (task, TRUE);
}

/* A stopped search shows the best that it had found. */
static void
on_searched (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autoptr (SmTuneDialog) self = data;
  g_autofree char *text = NULL;

  if (self->task == NULL)
    return;

  text = sm_tuning_describe (g_task_get_task_data (self->task));
  sm_note_set (SM_NOTE (self->result), _("Result"), text);
  set_searching (self, FALSE);
  sm_session_announce (self->lab->session, text);
}

static void
on_search (SmTuneDialog *self)
{

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  SmTuning *tuning = require_same_pack (self) ? make_tuning (self, &error) : NULL;

  if (error != NULL)
    sm_editor_notify (self->lab->editor, error->message);
  if (tuning == NULL)
    return;

  /* The worker may drop the task last, so the task must not be what keeps a widget alive. */
  g_clear_object (&self->task);
  self->task = g_task_new (NULL, cancellable, on_searched, g_object_ref (self));
  g_task_set_task_data (self->task, tuning, (GDestroyNotify) sm_tuning_free);
  g_task_run_in_thread (self->task, search);
  set_searching (self, TRUE);
  gtk_widget_add_tick_callback (self->progress, on_tick, self, NULL);
}

static void
on_stop (SmTuneDialog *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

static void
on_apply (SmTuneDialog *self)
{
  g_autoptr (GError) error = NULL;
  SmLab *lab = self->lab;

  if (!require_same_pack (self))
    return;

  if (!sm_tuning_apply (g_task_get_task_data (self->task), sm_lab_draft (lab), &error))
    sm_editor_notify (lab->editor, error->message);
  else
    {
      gtk_window_destroy (GTK_WINDOW (self));
      sm_editor_show (lab->editor, _("Changed."));
    }
}

static void
on_wish_edited (SmTuneDialog *self)
{
  if (self->own_wish != NULL)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->own_wish), TRUE);
}

static void show_wishes (SmTuneDialog *self);

static void
on_drop_wish (GtkWidget *button, SmTuneDialog *self)
{
  g_array_remove_index (self->wishes, sm_widget_position (button));
  gtk_widget_grab_focus (sm_form_row_get_control (self->score));
  show_wishes (self);
}

static void
show_wishes (SmTuneDialog *self)
{
  GtkWidget *button = sm_widget_sync_children (self->kept, self->wishes->len, sm_button_new_blank);

  for (const SmWish *wish = (SmWish *) self->wishes->data; button != NULL;
       wish++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *chances = g_strdup_printf (
          isnan (wish->critical) ? _("%.0f%%") : _("%.0f%%, and %.0f%% critical"),
          100 * wish->success, 100 * wish->critical);
      g_autofree char *text = g_strdup_printf (_("Drop the wish for %d against %d: %s"),
                                               wish->score, wish->target, chances);

      sm_button_set_text (button, text);
      g_signal_handlers_disconnect_by_data (button, self);
      g_signal_connect (button, "clicked", G_CALLBACK (on_drop_wish), self);
    }
  gtk_widget_set_visible (self->kept, self->wishes->len > 0);
}

static void
on_keep_wish (SmTuneDialog *self)
{
  add_wish (self->wishes, read_wish (self));
  on_wish_edited (self);
  show_wishes (self);
  gtk_widget_grab_focus (sm_form_row_get_control (self->score));
}

/* Every other variant is a model, and the first of them is picked. */
static void
add_models (SmTuneDialog *self)
{
  GtkWidget *own = NULL;

  for (guint i = 0; i < self->pack->variants.len; i++)
    {
      const SmEntry *model = self->pack->variants.at[i];
      GtkWidget *radio = sm_check_button_add_radio (self->models, model->name);

      if (model == &self->variant->entry)
        own = radio;
    }
  self->own_wish = sm_check_button_add_radio (self->models, _("These chances:"));
  gtk_widget_set_visible (own, FALSE);
  if (self->variant->entry.index == 0)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_widget_get_next_sibling (own)), TRUE);
}

static void
sm_tune_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmTuneDialog *self = SM_TUNE_DIALOG (dialog);
  const SmVariant *variant = sm_lab_variant (self->lab);
  g_autofree char *title = g_strdup_printf (_("Make “%s” play like…"), variant->entry.name);

  self->pack = sm_pack_ref (sm_lab_pack (self->lab));
  self->variant = variant;
  gtk_window_set_title (GTK_WINDOW (self), title);
  add_models (self);
  show_wishes (self);
  sm_form_row_set_title (self->size,
                         variant->deck != NULL ? _("Cards in the deck") : _("Faces on the die"));
  sm_spin_row_set (self->size, 1, variant->deck != NULL ? SM_MAX_CARDS : SM_MAX_FACES,
                   sm_tuning_present_size (variant));
}

static void
sm_tune_dialog_unrealize (GtkWidget *widget)
{
  SmTuneDialog *self = SM_TUNE_DIALOG (widget);

  on_stop (self);
  g_clear_object (&self->task);
  g_clear_pointer (&self->pack, sm_pack_unref);
  GTK_WIDGET_CLASS (sm_tune_dialog_parent_class)->unrealize (widget);
}

static void
sm_tune_dialog_finalize (GObject *object)
{
  g_array_unref (SM_TUNE_DIALOG (object)->wishes);
  G_OBJECT_CLASS (sm_tune_dialog_parent_class)->finalize (object);
}

static void
sm_tune_dialog_class_init (SmTuneDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_tune_dialog_finalize;
  SM_DIALOG_CLASS (klass)->fill = sm_tune_dialog_fill;
  widget_class->unrealize = sm_tune_dialog_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-tune-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, result);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, models);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, kept);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, score);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, target);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, success);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, wants_critical);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, critical);
  gtk_widget_class_bind_template_child (widget_class, SmTuneDialog, size);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_wish_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_wish);
}

static void
sm_tune_dialog_init (SmTuneDialog *self)
{
  self->wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_name (self->progress, _("Searching"));
  sm_spin_row_set (self->score, 0, SM_MAX_SCORE, 3);
  sm_spin_row_set (self->target, 0, SM_MAX_SCORE, 2);
  sm_spin_row_set (self->success, 0, 100, 65);
  sm_spin_row_set (self->critical, 0, 100, 20);
  set_searching (self, FALSE);
}

void
sm_tune_dialog_show (SmLab *lab)
{
  SmTuneDialog *self = sm_dialog_new (SM_TYPE_TUNE_DIALOG, lab->window, lab->session);

  self->lab = lab;
  sm_dialog_present (self);
}
