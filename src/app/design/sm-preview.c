#include "sm-preview.h"

#include "sm-artwork-view.h"
#include "sm-captions.h"
#include "sm-field-editor.h"
#include "sm-file-chooser.h"
#include "sm-form.h"
#include "sm-picture.h"
#include "sm-print.h"
#include "sm-scene-diagram.h"
#include "sm-table-view.h"
#include "sm-text.h"
#include "sm-variant-card.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SmPreview
{
  GtkBox parent_instance;

  GtkWidget *hint, *printed, *cards, *odds, *note, *fights, *scenes;
  SmSceneDiagram *diagram;

  SmLab *lab;
  SmPack *pack; /* that the next two are of */
  const SmEntry *drawn;
  GPtrArray *artworks;
  guint saving; /* the position of one of those */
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

/* An enemy meets each profession, and so does a weapon, against the pack's first enemy. */
static void
show_fights (SmPreview *self, const SmEntry *entry)
{
  SmPack *pack = sm_lab_pack (self->lab);
  const SmItem *weapon =
      entry != NULL && entry->shape == &sm_item_shape && ((const SmItem *) entry)->against != NULL
          ? (const SmItem *) entry
          : NULL;
  const SmEnemyKind *enemy = entry != NULL && entry->shape == &sm_enemy_shape
                                 ? (const SmEnemyKind *) entry
                             : weapon != NULL && pack->enemies.len > 0 ? pack->enemies.at[0]
                                                                       : NULL;
  g_autofree char *heading = weapon != NULL && enemy != NULL
                                 ? g_strdup_printf (_("Against %s"), enemy->entry.name)
                                 : g_strdup (_("To defeat it"));
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (SM_STRV (heading, _("Attacks")));

  for (guint i = 0; enemy != NULL && i < MIN (pack->professions.len, SM_MAX_HEROES); i++)
    {
      const SmProfession *profession = pack->professions.at[i];
      const SmFight *fight = sm_odds_cache_get_fight (
          self->lab->odds, (SmOddsQuery){ pack, pack->default_variant, profession, weapon, enemy });

      if (fight != NULL && fight->problem != NULL)
        continue;
      sm_sheet_add_text (sheet, profession->entry.name);
      sm_sheet_take_text (sheet, fight == NULL ? g_strdup ("…")
                                 : isinf (fight->duel.expected_attacks)
                                     ? g_strdup (_("Never"))
                                     : g_strdup_printf ("%.1f", fight->duel.expected_attacks));
    }
  sm_table_view_show (self->fights, sheet);
}

static void
show_findings (SmPreview *self, const SmVariant *variant)
{
  g_autofree char *title =
      variant->deck == NULL
          ? g_strdup (variant->entry.name)
          : g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", sm_deck_size (variant->deck)),
                             variant->entry.name, sm_deck_size (variant->deck));
  const SmProfile *profile = sm_lab_profile (self->lab, variant, NULL);

  sm_note_set (SM_NOTE (self->note), title, profile != NULL ? profile->findings : "");
}

static GtkWidget *
make_card (void)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  sm_widget_add (card, sm_artwork_view_new ());
  gtk_widget_add_css_class (sm_widget_add (card, sm_button_new (_("Save picture"), NULL, NULL)),
                            "flat");
  return card;
}

/* Shows what @entry prints as or, if that is nothing, what holds it. */
static void
show_artworks (SmPreview *self, const SmEntry *entry)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->artworks);
  SmPack *pack = sm_lab_pack (self->lab);
  GtkWidget *card;

  self->artworks = entry == self->drawn && pack == self->pack && old != NULL ? g_ptr_array_ref (old)
                                                                             : sm_artworks_new ();
  if (self->artworks == old)
    return;
  g_clear_pointer (&self->pack, sm_pack_unref);
  self->pack = sm_pack_ref (pack);
  self->drawn = entry;
  for (; entry != NULL && self->artworks->len == 0; entry = entry->parent)
    g_ptr_array_extend_and_steal (self->artworks,
                                  sm_draw_entry (pack, pack->default_variant, entry));
  card = sm_widget_sync_children (self->cards, self->artworks->len, make_card);
  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      sm_artwork_view_show (SM_ARTWORK_VIEW (gtk_widget_get_first_child (card)),
                            self->artworks->pdata[i]);
      sm_widget_set_action (gtk_widget_get_last_child (card), "preview.save",
                            g_variant_new_uint32 (i));
    }
  gtk_widget_set_visible (self->printed, self->artworks->len > 0);
}

/* It stands here, and not under its field, so that it pushes nothing about. */
static void
show_hint (SmPreview *self, const xmlNode *element)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *hint = NULL;

  for (const SmField *field = element != NULL ? sm_element_shape (element)->fields : NULL;
       field != NULL && field->name != NULL && hint == NULL; field++)
    hint =
        field->label != NULL ? sm_field_make_hint (field, sm_lab_edit (self->lab), element) : NULL;
  text = g_string_new (hint);
  if (element != NULL && sm_lab_sound_pack (self->lab) == NULL)
    sm_text_append (
        text, "\n",
        _("Cards, odds and warnings come back when the pack's problems are mended. Ctrl+J lists them."));
  sm_paragraph_set_text (SM_PARAGRAPH (self->hint), text->str);
}

/* The diagram is drawn from the draft itself. All else needs a pack that has no problems. */
const SmVariant *
sm_preview_show (SmPreview *self, SmLab *lab)
{
  const xmlNode *element =
      lab->place.kind < SM_N_KINDS ? sm_edit_locate (sm_lab_edit (lab), lab->place) : NULL;
  const SmEntry *top = element != NULL
                           ? sm_edit_find_entry (sm_lab_edit (lab), sm_lab_sound_pack (lab),
                                                 sm_element_top (element))
                           : NULL;
  const SmEntry *entry =
      top != NULL ? sm_edit_find_entry (sm_lab_edit (lab), sm_lab_pack (lab), element) : NULL;
  const SmVariant *variant = top != NULL ? find_variant (lab, top) : NULL;
  gboolean is_profession = top != NULL && lab->place.kind == SM_KIND_PROFESSION;

  self->lab = lab;
  if (variant != NULL)
    {
      lab->picks[SM_PICK_VARIANT] = variant->entry.index;
      show_findings (self, variant);
    }
  gtk_widget_set_visible (self->note, variant != NULL);
  gtk_widget_set_visible (self->odds, variant != NULL || is_profession);
  if (gtk_widget_get_visible (self->odds))
    sm_variant_card_update (SM_VARIANT_CARD (self->odds), lab,
                            variant != NULL ? variant : sm_lab_pack (lab)->default_variant,
                            is_profession ? (const SmProfession *) top : NULL, SM_UNSET);
  gtk_widget_set_visible (self->scenes, element != NULL && lab->place.kind == SM_KIND_MISSION &&
                                            sm_element_shape (element) != &sm_map_shape &&
                                            sm_scene_diagram_show (self->diagram, lab));
  show_artworks (self, entry != NULL ? entry : top);
  show_fights (self, top);
  show_hint (self, element);
  return variant;
}

gboolean
sm_preview_has_diagram (SmPreview *self)
{
  return gtk_widget_get_visible (self->scenes);
}

static void
on_picture_chosen (gpointer data, const char *path)
{
  SmPreview *self = data;
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *done = g_strdup_printf (_("The picture is saved in “%s”."), shown);
  g_autoptr (GError) error = NULL;

  if (self->saving < self->artworks->len)
    sm_editor_notify (self->lab->editor,
                      sm_picture_save_artwork (path, self->artworks->pdata[self->saving], &error)
                          ? done
                          : error->message);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *value)
{
  SmPreview *self = SM_PREVIEW (widget);
  g_autofree char *name = NULL;

  self->saving = g_variant_get_uint32 (value);
  name = g_strconcat (((const SmArtwork *) self->artworks->pdata[self->saving])->id, ".png", NULL);
  sm_choose_file (self, _("Save picture"), ".png", NULL, name, on_picture_chosen, self);
}

static void
sm_preview_finalize (GObject *object)
{
  g_clear_pointer (&SM_PREVIEW (object)->artworks, g_ptr_array_unref);
  g_clear_pointer (&SM_PREVIEW (object)->pack, sm_pack_unref);
  G_OBJECT_CLASS (sm_preview_parent_class)->finalize (object);
}

static void
sm_preview_class_init (SmPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_preview_finalize;
  g_type_ensure (SM_TYPE_SCENE_DIAGRAM);
  g_type_ensure (SM_TYPE_TABLE_VIEW);
  g_type_ensure (SM_TYPE_VARIANT_CARD);
  g_type_ensure (SM_TYPE_NOTE);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPreview, hint);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, printed);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, cards);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, odds);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, note);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, fights);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, scenes);
  gtk_widget_class_bind_template_child (widget_class, SmPreview, diagram);
  gtk_widget_class_install_action (widget_class, "preview.save", "u", on_save);
}

static void
sm_preview_init (SmPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
