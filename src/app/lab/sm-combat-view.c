/* A hero with a weapon against an enemy, under every variant. */
#include "sm-duel.h"
#include "sm-lab-widgets.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

typedef struct
{
  SmLabView view;
  GtkWidget *fighter, *weapon, *enemy, *obstacle, *notes;
} CombatView;

static void
update (gpointer data)
{
  CombatView *self = data;
  SmLab *lab = self->view.lab;
  SmPack *pack = sm_lab_pack (lab);
  g_autoptr (GPtrArray) weapons = g_ptr_array_new ();
  gboolean can_fight = pack->professions.len > 0 && pack->enemies.len > 0;
  guint fighter = sm_picker_update (self->fighter, lab, SM_PICK_FIGHTER, _("Hero: %s"), NULL,
                                    &pack->professions);
  guint enemy =
      sm_picker_update (self->enemy, lab, SM_PICK_ENEMY, _("Enemy: %s"), NULL, &pack->enemies);
  GtkWidget *note =
      sm_widget_sync_children (self->notes, can_fight ? pack->variants.len : 0, sm_note_new);
  guint weapon;

  for (guint i = 0; i < pack->items.len; i++)
    if (((const SmItem *) pack->items.at[i])->against != NULL)
      g_ptr_array_add (weapons, (gpointer) pack->items.at[i]);
  weapon = sm_picker_update (self->weapon, lab, SM_PICK_WEAPON, _("Weapon: %s"),
                             (const char *const[]){ _("The hero's own"), NULL },
                             &(SmList){ weapons->len, (gconstpointer *) weapons->pdata });
  gtk_widget_set_visible (self->obstacle, !can_fight);

  for (guint i = 0; note != NULL; i++, note = gtk_widget_get_next_sibling (note))
    {
      const SmVariant *variant = pack->variants.at[i];
      g_autoptr (GError) error = NULL;
      SmDuel duel;
      gboolean ok = sm_duel_fight (&duel, pack, variant, pack->professions.at[fighter],
                                   weapon > 0 ? weapons->pdata[weapon - 1] : NULL,
                                   pack->enemies.at[enemy], &error);
      g_autofree char *title =
          g_strjoin (" · ", variant->entry.name, ok ? duel.means->name : NULL, NULL);
      g_autofree char *text = ok ? sm_duel_describe (&duel) : g_strdup (error->message);

      sm_note_update (note, title, text);
    }
}

SmLabView *
sm_combat_view_new (SmLab *lab)
{
  CombatView *self = sm_lab_view_new (sizeof *self, lab, update);
  GtkWidget *pickers = sm_lab_view_add (self, sm_wrap_new (0));

  self->fighter = sm_wrap_add (pickers, sm_picker_new ());
  self->weapon = sm_wrap_add (pickers, sm_picker_new ());
  self->enemy = sm_wrap_add (pickers, sm_picker_new ());
  self->obstacle = sm_lab_view_add (
      self,
      sm_paragraph_new (_("A fight needs a profession and an enemy, and this pack lacks one.")));
  self->notes = sm_lab_view_add (self, sm_wrap_new (20));
  sm_lab_view_add (
      self,
      sm_paragraph_new (
          _("Each attack is taken on a fresh deck, with full pools and the suggested choice.")));
  return &self->view;
}
