/* Asks what a die or a deck should play like, and searches for it on another thread. */
#include "sm-dialog.h"
#include "sm-lab-widgets.h"
#include "sm-tuning.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  SmDialog *dialog;
  SmLab *lab;
  GtkWidget *form, *models, *score, *target, *success, *wants_critical, *critical, *size;
  GtkWidget *progress, *stop, *result, *apply;
  SmPack *pack; /* what the form was made from; the file may be reloaded meanwhile */
  const SmVariant *variant;
  GTask *task; /* the latest search, which owns its SmTuning */
} Tuner;

static int
read_spin (GtkWidget *spin)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
}

/* The models' buttons are in the order of the pack's variants; the last is for a wish. */
static GArray *
read_wishes (Tuner *self)
{
  GArray *wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));
  SmWish wish = { read_spin (self->score), read_spin (self->target),
                  read_spin (self->success) / 100.0, NAN };
  guint picked = 0;

  for (GtkWidget *check = gtk_widget_get_first_child (self->models);
       !gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
       check = gtk_widget_get_next_sibling (check))
    picked++;
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->wants_critical)))
    wish.critical = read_spin (self->critical) / 100.0;

  if (picked < self->pack->variants.len)
    sm_wishes_add_like (wishes, self->pack, self->pack->variants.at[picked]);
  else
    g_array_append_val (wishes, wish);
  return wishes;
}

static gboolean
require_same_pack (Tuner *self)
{
  if (self->pack != sm_lab_pack (self->lab))
    sm_session_notify (self->lab->session,
                       _("The pack has changed meanwhile. Close this and tune again."));
  return self->pack == sm_lab_pack (self->lab);
}

static void
set_searching (Tuner *self, gboolean searching)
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
  Tuner *self = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar),
                                 sm_tuning_get_progress (g_task_get_task_data (self->task)));
  return gtk_widget_get_visible (bar);
}

static void
search (GTask *task, gpointer dialog, gpointer tuning, GCancellable *cancellable)
{
  sm_tuning_run (tuning, cancellable, NULL);
  g_task_return_boolean (task, TRUE);
}

/* A stopped search shows the best that it had found. */
static void
on_searched (GObject *dialog, GAsyncResult *task, gpointer data)
{
  Tuner *self = data;
  g_autofree char *text = NULL;

  if (self->task == NULL)
    return;

  text = sm_tuning_describe (g_task_get_task_data (self->task));
  sm_note_update (self->result, _("Result"), text);
  set_searching (self, FALSE);
  sm_session_announce (self->lab->session, text);
}

static void
on_search (Tuner *self)
{
  g_autoptr (GArray) wishes = read_wishes (self);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  SmTuning *tuning =
      require_same_pack (self)
          ? sm_tuning_new (self->lab->draft, self->variant, wishes, read_spin (self->size), &error)
          : NULL;

  if (error != NULL)
    sm_session_notify (self->lab->session, error->message);
  if (tuning == NULL)
    return;

  g_clear_object (&self->task);
  self->task = g_task_new (self->dialog, cancellable, on_searched, self);
  g_task_set_task_data (self->task, tuning, (GDestroyNotify) sm_tuning_free);
  g_task_run_in_thread (self->task, search);
  set_searching (self, TRUE);
  gtk_widget_add_tick_callback (self->progress, on_tick, self, NULL);
}

static void
on_stop (Tuner *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

static void
on_apply (Tuner *self)
{
  g_autoptr (GError) error = NULL;
  SmLab *lab = self->lab;

  if (!require_same_pack (self))
    return;

  if (!sm_tuning_apply (g_task_get_task_data (self->task), lab->draft, &error))
    sm_session_notify (lab->session, error->message);
  else
    {
      gtk_window_destroy (GTK_WINDOW (self->dialog));
      sm_lab_publish (lab, _("Changed."));
    }
}

static void
on_closed (Tuner *self)
{
  on_stop (self);
  g_clear_object (&self->task);
  g_clear_pointer (&self->pack, sm_pack_unref);
}

static void
on_wish_edited (GtkWidget *models)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (gtk_widget_get_last_child (models)), TRUE);
}

static GtkWidget *
add (Tuner *self, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (self->form), child);
  return child;
}

static GtkWidget *
add_spin (Tuner *self, const char *name, int min, int max, int value)
{
  return gtk_widget_get_last_child (
      add (self, sm_row_new (name, sm_spin_new (name, min, max, value))));
}

static GtkWidget *
add_wish_spin (Tuner *self, const char *name, int max, int value)
{
  GtkWidget *spin = add_spin (self, name, 0, max, value);

  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_wish_edited), self->models);
  return spin;
}

static void
add_models (Tuner *self)
{
  const SmList *variants = &self->pack->variants;
  guint first = self->variant->entry.index == 0 ? 1 : 0;

  self->models = add (self, sm_wrap_new (14));
  for (guint i = 0; i <= variants->len; i++)
    {
      GtkWidget *check = sm_check_new (i < variants->len ? ((const SmEntry *) variants->at[i])->name
                                                         : _("These chances:"),
                                       NULL, NULL);

      g_object_set (check, "group", gtk_widget_get_first_child (self->models), "active", i == first,
                    "visible", i != self->variant->entry.index, NULL);
      sm_wrap_add (self->models, check);
    }
}

void
sm_show_tuning (GtkWindow *parent, SmLab *lab)
{
  const SmVariant *variant = sm_lab_variant (lab);
  g_autofree char *title = g_strdup_printf (_("Make “%s” play like…"), variant->entry.name);
  SmDialog *dialog = sm_dialog_new (parent, lab->session, title);
  Tuner *self = sm_dialog_keep (dialog, g_new (Tuner, 1));

  *self = (Tuner){ dialog, lab, .pack = sm_pack_ref (sm_lab_pack (lab)), .variant = variant };
  self->result = sm_dialog_add (dialog, sm_note_new ());
  self->apply = sm_dialog_add (
      dialog, sm_dialog_button_new (_("Use this mix"), G_CALLBACK (on_apply), self));
  self->progress = sm_dialog_add (dialog, gtk_progress_bar_new ());
  self->stop = sm_dialog_add (
      dialog, sm_dialog_button_new (_("Stop searching"), G_CALLBACK (on_stop), self));
  sm_widget_name (self->progress, _("Searching"));

  self->form = sm_dialog_add (dialog, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class (self->form, "stack");
  add_models (self);
  self->score = add_wish_spin (self, _("Score"), SM_MAX_SCORE, 3);
  self->target = add_wish_spin (self, _("Target"), SM_MAX_SCORE, 2);
  self->success = add_wish_spin (self, _("Successes, in percent"), 100, 65);
  self->wants_critical = add (self, sm_check_new (_("Criticals matter too"), NULL, NULL));
  self->critical = add_wish_spin (self, _("Criticals, in percent"), 100, 20);
  g_object_bind_property (self->wants_critical, "active", gtk_widget_get_parent (self->critical),
                          "visible", G_BINDING_SYNC_CREATE);
  self->size = add_spin (
      self, variant->deck != NULL ? _("Cards in the deck") : _("Faces on the die"), 1,
      variant->deck != NULL ? SM_MAX_CARDS : SM_MAX_FACES, sm_tuning_present_size (variant));
  add (self, sm_dialog_button_new (_("Search"), G_CALLBACK (on_search), self));

  g_signal_connect_swapped (dialog, "unrealize", G_CALLBACK (on_closed), self);
  set_searching (self, FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
}
