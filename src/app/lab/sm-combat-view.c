#include "sm-combat-view.h"

#include "sm-form.h"
#include "sm-picker.h"
#include "sm-table-view.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmCombatView
{
  SmLabView parent_instance;
  SmPicker *fighter, *weapon, *enemy;
  GtkWidget *obstacle, *table;
};

G_DEFINE_FINAL_TYPE (SmCombatView, sm_combat_view, SM_TYPE_LAB_VIEW)

static void
sm_combat_view_update (SmLabView *view, SmLab *lab)
{
  SmCombatView *self = SM_COMBAT_VIEW (view);
  SmPack *pack = sm_lab_pack (lab);
  g_autoptr (GPtrArray) weapons = g_ptr_array_new ();
  gboolean can_fight = pack->professions.len > 0 && pack->enemies.len > 0;
  guint fighter = sm_picker_update (self->fighter, lab, SM_PICK_FIGHTER, _("Hero: %s"), NULL,
                                    &pack->professions);
  guint enemy =
      sm_picker_update (self->enemy, lab, SM_PICK_ENEMY, _("Enemy: %s"), NULL, &pack->enemies);
  g_autoptr (SmSheet) sheet = sm_duel_sheet_new ();
  const GError counting = { .message = (char *) _("Counting…") };
  guint weapon;

  for (guint i = 0; i < pack->items.len; i++)
    if (((const SmItem *) pack->items.at[i])->against != NULL)
      g_ptr_array_add (weapons, (gpointer) pack->items.at[i]);
  weapon = sm_picker_update (self->weapon, lab, SM_PICK_WEAPON, _("Weapon: %s"),
                             SM_STRV (_("The hero's own")),
                             &(SmList){ weapons->len, (gconstpointer *) weapons->pdata });
  gtk_widget_set_visible (self->obstacle, !can_fight);

  for (guint i = 0; can_fight && i < pack->variants.len; i++)
    {
      const SmFight *fight = sm_odds_cache_get_fight (
          lab->odds,
          (SmOddsQuery){ pack, pack->variants.at[i], pack->professions.at[fighter],
                         weapon > 0 ? weapons->pdata[weapon - 1] : NULL, pack->enemies.at[enemy] });

      sm_duel_sheet_add (sheet, pack->variants.at[i], fight != NULL ? &fight->duel : NULL,
                         fight != NULL ? fight->problem : &counting);
    }
  sm_table_view_show (self->table, sheet);
}

static void
sm_combat_view_class_init (SmCombatViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_combat_view_update;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-combat-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmCombatView, fighter);
  gtk_widget_class_bind_template_child (widget_class, SmCombatView, weapon);
  gtk_widget_class_bind_template_child (widget_class, SmCombatView, enemy);
  gtk_widget_class_bind_template_child (widget_class, SmCombatView, obstacle);
  gtk_widget_class_bind_template_child (widget_class, SmCombatView, table);
}

static void
sm_combat_view_init (SmCombatView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
