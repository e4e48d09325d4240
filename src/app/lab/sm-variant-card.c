#include "sm-variant-card.h"

#include "sm-button.h"
#include "sm-heat-map.h"
#include "sm-tile.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmVariantCard
{
  GtkBox parent_instance;
  SmButton *title;
  SmHeatMap *heat_map;
  GtkLabel *tension;
};

G_DEFINE_FINAL_TYPE (SmVariantCard, sm_variant_card, GTK_TYPE_BOX)

static void
sm_variant_card_class_init (SmVariantCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_HEAT_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-variant-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, title);
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, heat_map);
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, tension);
}

static void
sm_variant_card_init (SmVariantCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sm_variant_card_new (void)
{
  return g_object_new (SM_TYPE_VARIANT_CARD, NULL);
}

void
sm_variant_card_update (SmVariantCard *self,
                        SmLab *lab,
                        const SmVariant *variant,
                        const SmProfession *profession,
                        int outcome)
{
  const SmPack *saved = sm_draft_saved_pack (sm_lab_draft (lab));
  const SmVariant *old_variant = sm_draft_is_dirty (sm_lab_draft (lab))
                                     ? sm_pack_lookup (saved, SM_KIND_VARIANT, variant->entry.id)
                                     : NULL;
  const SmProfession *old_profession =
      profession != NULL ? sm_pack_lookup (saved, SM_KIND_PROFESSION, profession->entry.id) : NULL;
  g_autoptr (GArray) map = sm_survey_map (sm_lab_pack (lab), variant, profession);
  g_autoptr (GArray) old_map =
      old_variant != NULL && (profession == NULL) == (old_profession == NULL)
          ? sm_survey_map (saved, old_variant, old_profession)
          : NULL;
  gboolean shows_cost =
      outcome == SM_UNSET && g_array_index (map, SmMapRow, 0).cells[0].cost != SM_UNSET;

  sm_button_set_text (self->title, variant->entry.name);
  sm_tile_set_selected (self->title, variant == sm_lab_variant (lab));
  sm_widget_set_action (self->title, "lab.pick",
                        g_variant_new ("(uu)", SM_PICK_VARIANT, variant->entry.index));
  sm_widget_name (self, variant->entry.name);
  sm_heat_map_set (self->heat_map, variant->entry.name, map, old_map, outcome);
  sm_label_take (self->tension,
                 g_strdup_printf (shows_cost ? _("Costs. Tension %.2f") : _("Tension %.2f of 1"),
                                  sm_lab_summary (lab, variant)->tension));
}
