#include "sm-pick-dialog.h"

#include "sm-controls.h"
#include "sm-entry-form.h"
#include "sm-form.h"
#include "sm-icon-button.h"
#include "sm-improvised.h"
#include "sm-move-button.h"
#include "sm-text.h"
#include "sm-whole-board.h"

#include <glib/gi18n.h>

struct _SmPickDialog
{
  SmDialog parent_instance;
  SmEntryRow *name;
  SmSpinRow *count;
  GtkWidget *list, *picks, *invent, *keep, *form, *fields;

  SmKind kind;
  guint actor;
  SmPack *pack;        /* that the picks and the fields were made from */
  GPtrArray *controls; /* of the picks */
  int best;            /* the one that Enter takes, or SM_UNSET */
};

G_DEFINE_FINAL_TYPE (SmPickDialog, sm_pick_dialog, SM_TYPE_DIALOG)

static GPtrArray *
list_picks (SmPickDialog *self)
{
  const SmState *state = sm_session_get_state (sm_dialog_get_session (self));

  return sm_view_picks (state, self->kind, sm_state_actor (state, self->actor));
}

static void
take (SmPickDialog *self, const SmControl *pick)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_strv_builder_addv (builder, (const char **) pick->command);
  if (self->kind == SM_KIND_ENEMY)
    g_strv_builder_add (builder, SM_NUMBER (sm_spin_row_read (self->count)));
  words = g_strv_builder_end (builder);
  sm_dialog_finish (self, (const char *const *) words);
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *value)
{
  SmPickDialog *self = SM_PICK_DIALOG (widget);

  take (self, sm_controls_get (self->controls, g_variant_get_uint32 (value)));
}

static void
on_typed (SmPickDialog *self)
{
  g_autofree char *name = sm_text_trim (sm_entry_row_read (self->name));
  g_autofree char *invent =
      *name != '\0' ? g_strdup_printf (_("New: %s"), name) : g_strdup (_("Type in a new one"));
  GtkWidget *button = gtk_widget_get_first_child (self->picks);
  int best_fit = 0;

  self->best = SM_UNSET;
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmEntry *entry = sm_controls_get (self->controls, i)->entry;
      int fit = sm_text_rank (entry->name, name);

      gtk_widget_set_visible (button, fit > 0);
      if (fit > best_fit && *name != '\0')
        self->best = (int) i;
      best_fit = MAX (best_fit, fit);
    }
  for (button = gtk_widget_get_first_child (self->picks); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    sm_widget_set_class (button, "selected", (int) sm_widget_position (button) == self->best);
  sm_icon_button_set_text (self->invent, invent);
  sm_widget_set_class (self->invent, "selected", *name != '\0' && self->best == SM_UNSET);
}

static void
on_invent (SmPickDialog *self)
{
  if (self->kind == SM_KIND_ENEMY && self->pack->defences.len == 0)
    {
      sm_session_notify (sm_dialog_get_session (self),
                         _("This pack has no defences, so it cannot have enemies."));
      return;
    }
  gtk_widget_set_visible (self->list, FALSE);
  gtk_widget_set_visible (self->form, TRUE);
  sm_widget_focus_first (sm_text_is_blank (sm_entry_row_read (self->name)) ? GTK_WIDGET (self->name)
                                                                           : self->fields);
  sm_dialog_fit (self);
}

static void
on_entered (SmPickDialog *self)
{
  if (self->best != SM_UNSET && gtk_widget_get_visible (self->list))
    take (self, sm_controls_get (self->controls, (guint) self->best));
  else if (!sm_text_is_blank (sm_entry_row_read (self->name)))
    on_invent (self);
}

static void
on_submit (SmPickDialog *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GPtrArray) picks = NULL;
  g_auto (GStrv) words = NULL;

  g_strv_builder_add_many (builder, "improvise", sm_kind_element (self->kind),
                           sm_entry_row_read (self->name), NULL);
  sm_entry_form_read (self->fields, builder);
  words = g_strv_builder_end (builder);
  if (!sm_session_run (sm_dialog_get_session (self), (const char *const *) words))
    return;

  picks = list_picks (self);
  for (guint i = picks->len; i-- > 0;)
    if (sm_text_equal (((const SmEntry *) sm_controls_get (picks, i)->entry)->name,
                       sm_entry_row_read (self->name)))
      {
        take (self, sm_controls_get (picks, i));
        return;
      }
}

static gboolean
on_form_key (SmPickDialog *self, guint keyval)
{
  gboolean is_enter = sm_key_is_enter (keyval);

  if (is_enter)
    on_submit (self);
  return is_enter;
}

static void
sm_pick_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmPickDialog *self = SM_PICK_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmActor *actor = sm_state_actor (state, self->actor);
  g_autoptr (GPtrArray) improvised = sm_pack_list_improvised (state->pack);
  g_autofree char *name = actor != NULL ? sm_actor_title (actor) : NULL;
  g_autofree char *title = g_strdup_printf (self->kind == SM_KIND_ENEMY  ? _("Add an enemy")
                                            : self->kind == SM_KIND_ITEM ? _("An item for %s")
                                                                         : _("Conditions of %s"),
                                            name);
  GtkWidget *button;

  self->pack = sm_pack_ref (state->pack);
  self->controls = list_picks (self);
  button = sm_widget_sync_children (self->picks, self->controls->len, sm_move_button_new);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_move_button_set (SM_MOVE_BUTTON (button), sm_controls_get (self->controls, i), TRUE);
      sm_widget_set_action (button, "pick.take", g_variant_new_uint32 (i));
    }
  sm_entry_form_fill (self->fields, self->pack, self->kind);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_set_visible (GTK_WIDGET (self->count), self->kind == SM_KIND_ENEMY);
  gtk_widget_set_visible (self->keep, improvised->len > 0);
  g_signal_connect_object (sm_form_row_get_control (self->name), "changed", G_CALLBACK (on_typed),
                           self, G_CONNECT_SWAPPED);
  on_typed (self);
  gtk_widget_grab_focus (sm_form_row_get_control (self->name));
}

static void
sm_pick_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SM_PICK_DIALOG (object)->pack, sm_pack_unref);
  g_clear_pointer (&SM_PICK_DIALOG (object)->controls, g_ptr_array_unref);
  G_OBJECT_CLASS (sm_pick_dialog_parent_class)->finalize (object);
}

static void
sm_pick_dialog_class_init (SmPickDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_pick_dialog_finalize;
  SM_DIALOG_CLASS (klass)->fill = sm_pick_dialog_fill;
  gtk_widget_class_install_action (widget_class, "pick.take", "u", on_pick);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-pick-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, count);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, picks);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, invent);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, keep);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SmPickDialog, fields);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_invent);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
sm_pick_dialog_init (SmPickDialog *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sm_spin_row_set (self->count, 1, SM_MAX_ENEMIES, 1);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_form_key), self);
  gtk_widget_add_controller (self->fields, keys);
  g_signal_connect_swapped (gtk_editable_get_delegate (sm_form_row_get_control (self->count)),
                            "activate", G_CALLBACK (on_entered), self);
}

void
sm_pick_dialog_show (GtkWindow *parent, SmSession *session, SmKind kind, guint actor)
{
  SmPickDialog *self = sm_dialog_new (SM_TYPE_PICK_DIALOG, parent, session);

  self->kind = kind;
  self->actor = actor;
  sm_dialog_present (self);
}
