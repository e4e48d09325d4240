/* The numbers, dice and cards of a variant, a profession or an enemy, beside the odds they move. */
#include "sm-duel.h"
#include "sm-field-editor.h"
#include "sm-findings.h"
#include "sm-lab-widgets.h"
#include "sm-sidebar.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

typedef struct
{
  SmLabView view;
  GtkWidget *subject, *duplicate, *tune, *card, *note, *form;
} EditorView;

/* The entry that a variant's @field names, if that is a die or a deck. */
static const SmEntry *
find_part (const SmEntry *entry, const SmField *field, SmPlace *place)
{
  const SmEntry *part = field->type == SM_FIELD_REFERENCE && field->label != NULL
                            ? *(const SmEntry **) sm_field_address (field, entry)
                            : NULL;

  if (part != NULL)
    *place = (SmPlace){ sm_kind_from_element (field->refers), .index = part->index };
  return part;
}

static void add_fields (EditorView *self, GtkWidget *box, SmPlace place, const char *owner);

static void
add_card (EditorView *self, GtkWidget *cards, SmPlace place)
{
  g_autofree char *title = g_strdup_printf (_("Card %u"), place.path[0] + 1);
  GtkWidget *panel = sm_wrap_add (cards, sm_panel_new ());
  GtkWidget *buttons = sm_wrap_new (5);

  sm_wrap_add (panel, sm_card_preview_new (self->view.lab, place));
  add_fields (self, panel, place, title);
  sm_wrap_add (panel, buttons);
  sm_widget_name_printf (
      sm_wrap_add (buttons, sm_button_new (_("New like it"), "lab.copy-card",
                                           g_variant_new ("(uu)", place.index, place.path[0]))),
      "%s: %s", title, _("New like it"));
  sm_widget_name_printf (
      sm_wrap_add (buttons, sm_button_new (_("Remove"), "lab.remove-card",
                                           g_variant_new ("(uu)", place.index, place.path[0]))),
      "%s: %s", title, _("Remove"));
}

/* A deck's children are cards. Any others are rows, each named by what its first field names. */
static void
add_children (
    EditorView *self, GtkWidget *box, SmPlace place, const SmList *children, const char *owner)
{
  gboolean are_cards = place.kind == SM_KIND_DECK && place.depth == 0;
  GtkWidget *cards = are_cards ? sm_wrap_add (box, sm_wrap_new (14)) : NULL;

  place.depth++;
  for (guint i = 0; i < children->len; i++)
    {
      const SmEntry *child = children->at[i];
      const SmField *fields = child->shape->fields;

      place.path[place.depth - 1] = child->index;
      if (are_cards)
        add_card (self, cards, place);
      else
        {
          const char *label = (*(const SmEntry **) sm_field_address (&fields[0], child))->name;
          g_autofree char *name = g_strdup_printf ("%s: %s", owner, label);

          sm_wrap_add (box, sm_field_editor_new (self->view.lab, place, &fields[1], label, name));
        }
    }
}

static void
add_fields (EditorView *self, GtkWidget *box, SmPlace place, const char *owner)
{
  const SmEntry *entry = sm_place_find (sm_lab_pack (self->view.lab), place);

  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s: %s", owner, field->label != NULL ? _(field->label) : "");

      if (field->type == SM_FIELD_CHILDREN)
        add_children (self, box, place, sm_field_address (field, entry), owner);
      else if (field->label != NULL && field->type != SM_FIELD_REFERENCE)
        sm_wrap_add (box,
                     sm_field_editor_new (self->view.lab, place, field, _(field->label), name));
    }
}

/* Appends what decides which controls an entry needs, as opposed to what they show. */
static void
describe_outline (const SmEntry *entry, GString *outline)
{
  g_string_append_printf (outline, "(%s %u", entry->shape->element, entry->index);
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      gconstpointer value = sm_field_address (field, entry);
      SmPlace place;
      const SmEntry *part = find_part (entry, field, &place);

      if (part != NULL)
        describe_outline (part, outline);
      else if (field->type == SM_FIELD_NUMBERS)
        g_string_append_printf (outline, " %u", ((const SmNumbers *) value)->len);
      else if (field->type == SM_FIELD_FACES)
        g_string_append_printf (outline, " %d", ((const SmFaces *) value)->symbolic);
      for (guint i = 0; field->type == SM_FIELD_CHILDREN && i < ((const SmList *) value)->len; i++)
        describe_outline (((const SmList *) value)->at[i], outline);
    }
  g_string_append_printf (outline, "%s)", entry->name != NULL ? entry->name : "");
}

/* The form is rebuilt only when its outline changes, so an edit leaves the focus where it is. */
static void
update_form (EditorView *self, SmPlace place)
{
  const SmEntry *entry = sm_place_find (sm_lab_pack (self->view.lab), place);
  g_autoptr (GString) outline = g_string_new (NULL);

  describe_outline (entry, outline);
  if (g_str_equal (outline->str, gtk_widget_get_name (self->form)))
    {
      sm_field_editors_update (self->form);
      return;
    }

  gtk_widget_set_name (self->form, outline->str);
  /* Hidden, the old editors commit nothing as they lose the focus. */
  gtk_widget_hide (self->form);
  sm_widget_unparent_children (self->form);
  gtk_widget_show (self->form);
  add_fields (self, self->form, place, entry->name);
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      const SmEntry *part = find_part (entry, field, &place);

      if (part != NULL)
        {
          sm_wrap_add (self->form, sm_label_new (part->name, "section"));
          add_fields (self, self->form, place, part->name);
        }
    }
}

static SmPlace
pick_subject (EditorView *self)
{
  static const SmKind kinds[] = { SM_KIND_VARIANT, SM_KIND_PROFESSION, SM_KIND_ENEMY };
  const SmPack *pack = sm_lab_pack (self->view.lab);
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();
  SmPlace place = { 0 };
  guint i = 0;

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint j = 0; j < pack->of[kinds[k]].len; j++)
      g_ptr_array_add (subjects, (gpointer) pack->of[kinds[k]].at[j]);

  place.index =
      sm_picker_update (self->subject, self->view.lab, SM_PICK_SUBJECT, _("Edit: %s"), NULL,
                        &(SmList){ subjects->len, (gconstpointer *) subjects->pdata });
  while (i + 1 < G_N_ELEMENTS (kinds) && place.index >= pack->of[kinds[i]].len)
    place.index -= pack->of[kinds[i++]].len;
  place.kind = kinds[i];
  return place;
}

static void
update_note (EditorView *self, SmPlace place)
{
  SmLab *lab = self->view.lab;
  const SmVariant *variant = sm_lab_variant (lab);
  g_autofree char *title =
      variant->deck != NULL
          ? g_strdup_printf (ngettext ("%s, %u card", "%s, %u cards", sm_deck_size (variant->deck)),
                             variant->entry.name, sm_deck_size (variant->deck))
          : g_strdup (variant->entry.name);
  g_autofree char *text = NULL;
  SmPack *pack = sm_lab_pack (lab);
  SmDuel duel;

  if (place.kind == SM_KIND_ENEMY && pack->professions.len > 0)
    {
      const SmProfession *fighter =
          pack->professions.at[sm_lab_pick (lab, SM_PICK_FIGHTER, pack->professions.len)];
      g_autofree char *fight =
          sm_duel_fight (&duel, pack, variant, fighter, NULL, pack->enemies.at[place.index], NULL)
              ? sm_duel_describe (&duel)
              : NULL;

      text = g_strjoin (": ", fighter->entry.name, fight, NULL);
    }
  else
    text = sm_findings_describe (pack, variant);
  sm_note_update (self->note, title, text);
}

static void
update (gpointer data)
{
  EditorView *self = data;
  SmLab *lab = self->view.lab;
  SmPlace place = pick_subject (self);
  gboolean is_variant = place.kind == SM_KIND_VARIANT;

  if (is_variant)
    lab->picks[SM_PICK_VARIANT] = place.index;
  gtk_widget_set_visible (self->duplicate, is_variant);
  gtk_widget_set_visible (self->tune,
                          is_variant && sm_variant_method (sm_lab_variant (lab))->tunable);
  gtk_widget_set_visible (self->card, place.kind != SM_KIND_ENEMY);
  sm_variant_card_update (
      self->card, lab, sm_lab_variant (lab),
      place.kind == SM_KIND_PROFESSION ? sm_lab_pack (lab)->professions.at[place.index] : NULL,
      SM_UNSET);
  update_note (self, place);
  update_form (self, place);
}

SmLabView *
sm_editor_view_new (SmLab *lab)
{
  EditorView *self = sm_lab_view_new (sizeof *self, lab, update);
  GtkWidget *buttons = sm_lab_view_add (self, sm_wrap_new (0));
  GtkWidget *odds = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->subject = sm_wrap_add (buttons, sm_picker_new ());
  self->tune = sm_wrap_add (buttons, sm_button_new (_("Make it play like…"), "lab.tune", NULL));
  self->duplicate = sm_wrap_add (buttons, sm_button_new (_("Duplicate"), "lab.duplicate", NULL));

  gtk_widget_add_css_class (odds, "stack");
  self->card = sm_wrap_add (odds, sm_variant_card_new ());
  self->note = sm_wrap_add (odds, sm_note_new ());
  self->form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (self->form, "stack");
  gtk_widget_set_vexpand (sm_lab_view_add (self, sm_sidebar_new (odds, self->form)), TRUE);
  return &self->view;
}
