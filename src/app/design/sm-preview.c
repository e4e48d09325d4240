#include "sm-preview.h"

#include "sm-form.h"
#include "sm-outline.h"
#include "sm-piece-view.h"
#include "sm-rules-text.h"
#include "sm-scene-map.h"
#include "sm-text.h"
#include "sm-variant-card.h"

#include <glib/gi18n.h>

struct _SmPreview
{
  GtkBox parent_instance;

  GtkWidget *piece, *card, *note, *map;
};

G_DEFINE_FINAL_TYPE (SmPreview, sm_preview, GTK_TYPE_BOX)

static void
note_use (const SmEntry *entry, gpointer data)
{
  gconstpointer *part = data;

  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_REFERENCE &&
        *(gconstpointer *) sm_field_address (field, entry) == *part)
      *part = NULL;
}

static gboolean
uses (const SmVariant *variant, gconstpointer part)
{
  sm_entry_walk (variant, note_use, &part);
  return part == NULL;
}

static const SmVariant *
find_variant (SmLab *lab, const SmEntry *entry)
{
  const SmList *variants = &sm_lab_pack (lab)->variants;

  if (lab->place.kind == SM_KIND_VARIANT)
    return (const SmVariant *) entry;
  if (lab->place.kind != SM_KIND_DIE && lab->place.kind != SM_KIND_DECK)
    return NULL;
  if (uses (sm_lab_variant (lab), entry))
    return sm_lab_variant (lab);
  for (guint i = 0; i < variants->len; i++)
    if (uses (variants->at[i], entry))
      return variants->at[i];
  return NULL;
}

static char *
describe_fight (SmLab *lab, const SmEnemyKind *enemy)
{
  SmPack *pack = sm_lab_pack (lab);
  const SmProfession *fighter =
      pack->professions.len > 0
          ? pack->professions.at[sm_lab_pick (lab, SM_PICK_FIGHTER, pack->professions.len)]
          : NULL;
  const SmFight *fight =
      fighter != NULL
          ? sm_odds_cache_get_fight (
                lab->odds, (SmOddsQuery){ pack, pack->default_variant, fighter, NULL, enemy })
          : NULL;
  g_autofree char *odds = NULL;

  if (fight == NULL || fight->problem != NULL)
    return g_strdup (fighter != NULL && fight == NULL ? _("Counting…") : "");
  odds = sm_duel_describe (&fight->duel);
  return g_strdup_printf ("%s · %s: %s", pack->default_variant->entry.name, fighter->entry.name,
                          odds);
}

static void
show_note (SmPreview *self, SmLab *lab, const SmEntry *entry, const SmVariant *variant)
{
  g_autofree char *title =
      variant == NULL ? g_strdup (entry->name)
      : variant->deck == NULL
          ? g_strdup (variant->entry.name)
          : g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", sm_deck_size (variant->deck)),
                             variant->entry.name, sm_deck_size (variant->deck));
  const SmProfile *profile = variant != NULL ? sm_lab_profile (lab, variant, NULL) : NULL;
  g_autofree char *rules = variant != NULL ? g_strdup (profile != NULL ? profile->findings : "")
                                           : sm_describe_rules (entry);
  g_autoptr (GString) text = g_string_new (rules);

  if (entry->shape == &sm_enemy_shape)
    sm_text_take (text, "\n", describe_fight (lab, (const SmEnemyKind *) entry));
  sm_note_set (SM_NOTE (self->note), title, text->str);
  gtk_widget_set_visible (self->note, variant != NULL || text->len > 0);
}

static void
show_map (SmPreview *self, SmLab *lab)
{
  SmEdit *edit = sm_lab_view (lab);
  g_autoptr (GArray) stops =
      sm_outline_mission (sm_element_top (sm_edit_locate (edit, lab->place)));
  g_autofree guint *levels = g_new (guint, stops->len);
  g_autoptr (GPtrArray) notes = NULL;

  for (guint i = 0; i < stops->len; i++)
    levels[i] = g_array_index (stops, SmOutlineStop, i).level;
  notes = sm_scene_map_lay_out (SM_SCENE_MAP (self->map), levels, stops->len);
  for (guint i = 0; i < stops->len; i++)
    {
      const SmOutlineStop *stop = &g_array_index (stops, SmOutlineStop, i);
      SmPlace place = sm_edit_place (edit, stop->scene);
      g_autofree char *name = sm_element_name (stop->scene);
      g_autoptr (GString) ways = g_string_new (NULL);

      for (guint j = 0; j < stop->ways->len; j++)
        {
          guint to = g_array_index (stop->ways, guint, j);

          sm_scene_map_join (SM_SCENE_MAP (self->map), notes->pdata[i], notes->pdata[to]);
          sm_text_take (ways, ", ",
                        sm_element_name (g_array_index (stops, SmOutlineStop, to).scene));
        }
      sm_note_set (notes->pdata[i], name, "");
      sm_widget_name_printf (notes->pdata[i], "%s. %s: %s", name, _("Leads to"),
                             ways->len > 0 ? ways->str : _("None"));
      sm_widget_set_class (notes->pdata[i], "good", stop->ending == SM_ENDING_WON);
      sm_widget_set_class (notes->pdata[i], "bad", stop->ending == SM_ENDING_LOST);
      sm_widget_set_class (notes->pdata[i], "here", sm_place_contains (&place, &lab->place));
    }
}

/* The map is drawn from the draft itself. All else needs a pack that has no problems. */
const SmVariant *
sm_preview_show (SmPreview *self, SmLab *lab)
{
  SmPlace place = lab->place;
  const xmlNode *element =
      place.kind < SM_N_KINDS ? sm_edit_locate (sm_lab_view (lab), place) : NULL;
  const SmList *entries =
      element != NULL && sm_draft_count_diagnostics (sm_lab_draft (lab), SM_SEVERITY_ERROR) == 0
          ? &sm_lab_pack (lab)->of[place.kind]
          : NULL;
  const SmEntry *entry =
      entries != NULL && place.index < entries->len ? entries->at[place.index] : NULL;
  const SmVariant *variant = entry != NULL ? find_variant (lab, entry) : NULL;
  gboolean is_profession = entry != NULL && place.kind == SM_KIND_PROFESSION;
  gboolean is_card = entry != NULL && place.kind == SM_KIND_DECK && place.depth > 0 &&
                     place.path[0] < ((const SmDeck *) entry)->cards.len;
  g_autoptr (SmPiece) piece =
      is_card ? sm_deck_to_piece ((const SmDeck *) entry, place.path[0], NULL) : NULL;

  if (variant != NULL)
    lab->picks[SM_PICK_VARIANT] = variant->entry.index;
  gtk_widget_set_visible (self->map, element != NULL && place.kind == SM_KIND_MISSION);
  gtk_widget_set_visible (self->card, variant != NULL || is_profession);
  gtk_widget_set_visible (self->piece, is_card);
  if (gtk_widget_get_visible (self->map))
    show_map (self, lab);
  if (gtk_widget_get_visible (self->card))
    sm_variant_card_update (SM_VARIANT_CARD (self->card), lab,
                            variant != NULL ? variant : sm_lab_pack (lab)->default_variant,
                            is_profession ? (const SmProfession *) entry : NULL, SM_UNSET);
  if (is_card)
    sm_piece_view_set_piece (SM_PIECE_VIEW (self->piece), piece);
  if (entry != NULL)
    show_note (self, lab, entry, variant);
  else
    gtk_widget_hide (self->note);
  return variant;
}

static void
sm_preview_class_init (SmPreviewClass *klass)
{
}

static void
sm_preview_init (SmPreview *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
  gtk_widget_add_css_class (GTK_WIDGET (self), "preview");
  self->piece = sm_widget_add (self, sm_piece_view_new ());
  self->card = sm_widget_add (self, sm_variant_card_new ());
  self->note = sm_widget_add (self, sm_note_new ());
  self->map = sm_widget_add (self, g_object_new (SM_TYPE_SCENE_MAP, NULL));
}
