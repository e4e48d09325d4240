#include "sm-condition-row.h"

#include "sm-button.h"
#include "sm-describe.h"
#include "sm-rules-text.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmConditionRow
{
  GtkBox parent_instance;
  GtkCheckButton *borne;
  GtkWidget *worsen; /* shown only while there is a further stage to reach */
  GVariant *toggle;  /* NULL while the row is being filled in */
};

G_DEFINE_FINAL_TYPE (SmConditionRow, sm_condition_row, GTK_TYPE_BOX)

static void
on_toggled (SmConditionRow *self)
{
  g_autoptr (GVariant) words = self->toggle != NULL ? g_variant_ref (self->toggle) : NULL;

  if (words != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), "win.run", words);
}

static void
sm_condition_row_finalize (GObject *object)
{
  g_clear_pointer (&SM_CONDITION_ROW (object)->toggle, g_variant_unref);
  G_OBJECT_CLASS (sm_condition_row_parent_class)->finalize (object);
}

static void
sm_condition_row_class_init (SmConditionRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_condition_row_finalize;
}

static void
sm_condition_row_init (SmConditionRow *self)
{
  self->borne = sm_widget_add (self, sm_check_button_new (""));
  self->worsen = sm_widget_add (self, gtk_button_new_with_label ("+"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->borne), TRUE);
  gtk_widget_set_valign (self->worsen, GTK_ALIGN_CENTER);
  g_signal_connect_object (self->borne, "toggled", G_CALLBACK (on_toggled), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
create_row (void)
{
  return g_object_new (SM_TYPE_CONDITION_ROW, NULL);
}

static GVariant *
make_command (const SmActor *actor, const char *way, const SmCondition *condition)
{
  return actor->is_enemy
             ? SM_WORDS ("enemy", "condition", ((const SmEnemy *) actor)->label, way,
                         condition->entry.id)
             : SM_WORDS ("condition", ((const SmHero *) actor)->name, way, condition->entry.id);
}

static void
show_condition (SmConditionRow *self, const SmCondition *condition, const SmActor *actor)
{
  int stage = sm_actor_stage (actor, condition);
  g_autofree char *text = sm_describe_stage (condition, stage);
  g_autofree char *rules = sm_describe_rules (&condition->entry);
  g_autofree char *whole = g_strjoin ("\n", text, stage > 0 && *rules != '\0' ? rules : NULL, NULL);

  g_clear_pointer (&self->toggle, g_variant_unref);
  sm_check_button_set_text (SM_CHECK_BUTTON (self->borne), whole);
  gtk_check_button_set_active (self->borne, stage > 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->borne), rules);
  self->toggle = g_variant_ref_sink (make_command (actor, stage > 0 ? "remove" : "add", condition));

  if (gtk_widget_has_focus (self->worsen) && stage == condition->stages)
    gtk_widget_grab_focus (GTK_WIDGET (self->borne));
  gtk_widget_set_visible (self->worsen, stage > 0 && stage < condition->stages);
  sm_widget_name_printf (self->worsen, _("One more stage of %s"), condition->entry.name);
  sm_widget_set_action (self->worsen, "win.run", make_command (actor, "add", condition));
}

void
sm_condition_rows_update (GtkWidget *box, const SmPack *pack, const SmActor *actor)
{
  GtkWidget *row = sm_widget_sync_children (box, pack->conditions.len, create_row);

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    show_condition (SM_CONDITION_ROW (row), pack->conditions.at[i], actor);
}
