#include "sm-variant-card.h"

#include "sm-button.h"
#include "sm-chart-view.h"
#include "sm-lab-view.h"
#include "sm-tile.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmVariantCard
{
  GtkBox parent_instance;
  SmButton *title;
  SmChartView *heat_map;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (SmVariantCard, sm_variant_card, GTK_TYPE_BOX)

static void
sm_variant_card_class_init (SmVariantCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-variant-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, title);
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, heat_map);
  gtk_widget_class_bind_template_child (widget_class, SmVariantCard, caption);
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
  SmPack *saved = sm_draft_saved_pack (sm_lab_draft (lab));
  const SmVariant *old_variant = sm_draft_is_dirty (sm_lab_draft (lab))
                                     ? sm_pack_lookup (saved, SM_KIND_VARIANT, variant->entry.id)
                                     : NULL;
  const SmProfession *old_profession =
      profession != NULL ? sm_pack_lookup (saved, SM_KIND_PROFESSION, profession->entry.id) : NULL;
  gboolean has_old = old_variant != NULL && (profession == NULL) == (old_profession == NULL);
  const SmProfile *old =
      has_old ? sm_odds_cache_get_profile (lab->odds,
                                           (SmOddsQuery){ saved, old_variant, old_profession })
              : NULL;
  const SmProfile *profile = sm_lab_profile (lab, variant, profession);
  gboolean is_counting = profile == NULL || (has_old && old == NULL);

  sm_button_set_text (self->title, variant->entry.name);
  sm_widget_set_selected (self->title, variant == sm_lab_variant (lab));
  sm_widget_set_action (self->title, "lab.pick",
                        g_variant_new ("(uu)", SM_PICK_VARIANT, variant->entry.index));
  sm_widget_name (self, variant->entry.name);
  sm_widget_set_counting (self->heat_map, is_counting);
  if (!is_counting)
    sm_chart_view_take (self->heat_map, sm_profile_chart (profile, old, outcome));
  gtk_widget_set_visible (GTK_WIDGET (self->heat_map), sm_chart_view_get (self->heat_map) != NULL);
  sm_label_show (self->caption,
                 is_counting ? _("Counting…") : sm_chart_view_get (self->heat_map)->caption);
}
