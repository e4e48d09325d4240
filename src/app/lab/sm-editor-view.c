#include "sm-editor-view.h"

#include "sm-card-editor.h"
#include "sm-duel.h"
#include "sm-field-editor.h"
#include "sm-findings.h"
#include "sm-form.h"
#include "sm-picker.h"
#include "sm-sidebar.h"
#include "sm-variant-card.h"

#include <glib/gi18n.h>

struct _SmEditorView
{
  SmLabView parent_instance;
  SmPicker *subject;
  GtkWidget *tune, *duplicate, *form;
  SmVariantCard *card;
  SmNote *note;
  char *outline;             /* that the form was built for */
  GPtrArray *fields, *cards; /* the editors in the form */
};

G_DEFINE_FINAL_TYPE (SmEditorView, sm_editor_view, SM_TYPE_LAB_VIEW)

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

static void add_fields (SmEditorView *self, GtkWidget *box, SmPlace place, const char *owner);

static void
add_field (SmEditorView *self,
           GtkWidget *box,
           SmPlace place,
           const SmField *field,
           const char *label,
           const char *owner)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", owner, label);

  g_ptr_array_add (self->fields,
                   sm_widget_add (box, sm_field_editor_new (sm_lab_view_get_lab (self), place,
                                                            field, label, name)));
}

static void
add_card (SmEditorView *self, GtkWidget *cards, SmPlace place)
{
  g_autofree char *title = g_strdup_printf (_("Card %u"), place.path[0] + 1);
  SmCardEditor *card = sm_widget_add (cards, sm_card_editor_new (place, title));

  g_ptr_array_add (self->cards, card);
  add_fields (self, sm_card_editor_get_fields (card), place, title);
}

/* A deck's children are cards. Any others are rows, each named by what its first field names. */
static void
add_children (
    SmEditorView *self, GtkWidget *box, SmPlace place, const SmList *children, const char *owner)
{
  gboolean are_cards = place.kind == SM_KIND_DECK && place.depth == 0;
  GtkWidget *cards = are_cards ? sm_widget_add (box, sm_wrap_new (14)) : NULL;

  place.depth++;
  for (guint i = 0; i < children->len; i++)
    {
      const SmEntry *child = children->at[i];
      const SmField *fields = child->shape->fields;

      place.path[place.depth - 1] = child->index;
      if (are_cards)
        add_card (self, cards, place);
      else
        add_field (self, box, place, &fields[1],
                   (*(const SmEntry **) sm_field_address (&fields[0], child))->name, owner);
    }
}

static void
add_fields (SmEditorView *self, GtkWidget *box, SmPlace place, const char *owner)
{
  const SmEntry *entry = sm_place_find (sm_lab_pack (sm_lab_view_get_lab (self)), place);

  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    if (field->label != NULL && field->type == SM_FIELD_CHILDREN)
      add_children (self, box, place, sm_field_address (field, entry), owner);
    else if (field->label != NULL && field->type != SM_FIELD_REFERENCE)
      add_field (self, box, place, field, _(field->label), owner);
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

static void
build_form (SmEditorView *self, SmPlace place, const SmEntry *entry)
{
  g_ptr_array_set_size (self->fields, 0);
  g_ptr_array_set_size (self->cards, 0);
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
          sm_widget_add (self->form, sm_label_new (part->name, "section"));
          add_fields (self, self->form, place, part->name);
        }
    }
}

/* The form is rebuilt only when its outline changes, so an edit leaves the focus where it is. */
static void
update_form (SmEditorView *self, SmPlace place)
{
  const SmPack *pack = sm_lab_pack (sm_lab_view_get_lab (self));
  const SmEntry *entry = sm_place_find (pack, place);
  g_autoptr (GString) outline = g_string_new (NULL);

  describe_outline (entry, outline);
  if (g_strcmp0 (outline->str, self->outline) != 0)
    {
      g_free (self->outline);
      self->outline = g_strdup (outline->str);
      build_form (self, place, entry);
    }
  for (guint i = 0; i < self->fields->len; i++)
    sm_field_editor_update (self->fields->pdata[i]);
  for (guint i = 0; i < self->cards->len; i++)
    sm_card_editor_update (self->cards->pdata[i], pack);
}

static SmPlace
pick_subject (SmEditorView *self)
{
  static const SmKind kinds[] = { SM_KIND_VARIANT, SM_KIND_PROFESSION, SM_KIND_ENEMY };
  const SmPack *pack = sm_lab_pack (sm_lab_view_get_lab (self));
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();
  SmPlace place = { 0 };
  guint i = 0;

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint j = 0; j < pack->of[kinds[k]].len; j++)
      g_ptr_array_add (subjects, (gpointer) pack->of[kinds[k]].at[j]);

  place.index =
      sm_picker_update (self->subject, sm_lab_view_get_lab (self), SM_PICK_SUBJECT, _("Edit: %s"),
                        NULL, &(SmList){ subjects->len, (gconstpointer *) subjects->pdata });
  while (i + 1 < G_N_ELEMENTS (kinds) && place.index >= pack->of[kinds[i]].len)
    place.index -= pack->of[kinds[i++]].len;
  place.kind = kinds[i];
  return place;
}

static void
update_note (SmEditorView *self, SmPlace place)
{
  SmLab *lab = sm_lab_view_get_lab (self);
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
    text = sm_findings_describe (pack, variant, NULL);
  sm_note_set (self->note, title, text);
}

static void
sm_editor_view_update (SmLabView *view, SmLab *lab)
{
  SmEditorView *self = SM_EDITOR_VIEW (view);
  SmPlace place = pick_subject (self);
  gboolean is_variant = place.kind == SM_KIND_VARIANT;

  if (is_variant)
    lab->picks[SM_PICK_VARIANT] = place.index;
  gtk_widget_set_visible (self->duplicate, is_variant);
  gtk_widget_set_visible (self->tune,
                          is_variant && sm_variant_method (sm_lab_variant (lab))->tunable);
  gtk_widget_set_visible (GTK_WIDGET (self->card), place.kind != SM_KIND_ENEMY);
  sm_variant_card_update (
      self->card, lab, sm_lab_variant (lab),
      place.kind == SM_KIND_PROFESSION ? sm_lab_pack (lab)->professions.at[place.index] : NULL,
      SM_UNSET);
  update_note (self, place);
  update_form (self, place);
}

static void
sm_editor_view_finalize (GObject *object)
{
  SmEditorView *self = SM_EDITOR_VIEW (object);

  g_free (self->outline);
  g_ptr_array_unref (self->fields);
  g_ptr_array_unref (self->cards);
  G_OBJECT_CLASS (sm_editor_view_parent_class)->finalize (object);
}

static void
sm_editor_view_class_init (SmEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_LAB_VIEW_CLASS (klass)->update = sm_editor_view_update;
  G_OBJECT_CLASS (klass)->finalize = sm_editor_view_finalize;
  g_type_ensure (SM_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-editor-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, subject);
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, tune);
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, duplicate);
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, card);
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, note);
  gtk_widget_class_bind_template_child (widget_class, SmEditorView, form);
}

static void
sm_editor_view_init (SmEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields = g_ptr_array_new ();
  self->cards = g_ptr_array_new ();
}
