#include "sm-add-enemy-dialog.h"

#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmAddEnemyDialog
{
  SmDialog parent_instance;
  GtkWidget *kinds, *obstacle, *form, *defences, *targets;
  SmEntryRow *name;
  SmSpinRow *health, *attack, *damage;
  SmPack *pack; /* whose defences the form lists */
};

G_DEFINE_FINAL_TYPE (SmAddEnemyDialog, sm_add_enemy_dialog, SM_TYPE_DIALOG)

static void
on_add_typed (SmAddEnemyDialog *self)
{
  const SmEntry *against = self->pack->defences.at[sm_check_button_find_active (self->targets)];
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_strv_builder_add_many (builder, "enemy", "new", sm_entry_row_read (self->name),
                           SM_NUMBER (sm_spin_row_read (self->health)),
                           SM_NUMBER (sm_spin_row_read (self->attack)), against->id,
                           SM_NUMBER (sm_spin_row_read (self->damage)), NULL);
  for (GtkWidget *row = gtk_widget_get_first_child (self->defences); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    g_strv_builder_add (builder, SM_NUMBER (sm_spin_row_read (SM_SPIN_ROW (row))));
  words = g_strv_builder_end (builder);
  sm_dialog_finish (self, (const char *const *) words);
}

static void
add_kind (SmAddEnemyDialog *self, const SmEnemyKind *kind)
{
  g_autofree char *text = g_strdup_printf (_("%s: health %d, attack %d"), kind->entry.name,
                                           kind->health, kind->attack);

  sm_widget_add (self->kinds,
                 sm_button_new (text, "dialog.finish", SM_WORDS ("enemy", "add", kind->entry.id)));
}

static void
add_defence (SmAddEnemyDialog *self, const SmEntry *defence)
{
  g_autofree char *text = g_strdup_printf (_("It attacks %s"), defence->name);
  SmSpinRow *row =
      sm_widget_add (self->defences, g_object_new (SM_TYPE_SPIN_ROW, "title", defence->name, NULL));

  sm_spin_row_set (row, 0, SM_MAX_SCORE, 2);
  sm_check_button_add_radio (self->targets, text);
}

static void
sm_add_enemy_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmAddEnemyDialog *self = SM_ADD_ENEMY_DIALOG (dialog);

  self->pack = sm_pack_ref (sm_session_get_state (session)->pack);
  for (guint i = 0; i < self->pack->enemies.len; i++)
    add_kind (self, self->pack->enemies.at[i]);
  for (guint i = 0; i < self->pack->defences.len; i++)
    add_defence (self, self->pack->defences.at[i]);
  gtk_widget_set_visible (self->kinds, self->pack->enemies.len > 0);
  gtk_widget_set_visible (self->form, self->pack->defences.len > 0);
  gtk_widget_set_visible (self->obstacle, self->pack->defences.len == 0);
}

static void
sm_add_enemy_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SM_ADD_ENEMY_DIALOG (object)->pack, sm_pack_unref);
  G_OBJECT_CLASS (sm_add_enemy_dialog_parent_class)->finalize (object);
}

static void
sm_add_enemy_dialog_class_init (SmAddEnemyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_add_enemy_dialog_fill;
  G_OBJECT_CLASS (klass)->finalize = sm_add_enemy_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SM_RESOURCE ("sm-add-enemy-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, obstacle);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, health);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, defences);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, attack);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, damage);
  gtk_widget_class_bind_template_child (widget_class, SmAddEnemyDialog, targets);
  gtk_widget_class_bind_template_callback (widget_class, on_add_typed);
}

static void
sm_add_enemy_dialog_init (SmAddEnemyDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_entry_row_set (self->name, _("Enemy"));
  sm_spin_row_set (self->health, 1, SM_MAX_HEALTH, 4);
  sm_spin_row_set (self->attack, 0, SM_MAX_SCORE, 2);
  sm_spin_row_set (self->damage, 0, SM_MAX_HEALTH, 1);
}
