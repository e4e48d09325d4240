#include "sm-word-picker.h"

#include "sm-captions.h"
#include "sm-question-dialog.h"
#include "sm-text.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmWordPicker
{
  SmWrap parent_instance;

  SmLab *lab;
  SmPlace place;
  const SmField *field;

  guint position;    /* of the word that is being picked */
  GPtrArray *offers; /* the word for each answer; NULL stands for a new entry */
};

G_DEFINE_FINAL_TYPE (SmWordPicker, sm_word_picker, SM_TYPE_WRAP)

static gboolean
is_list (const SmWordPicker *self)
{
  return self->field->type == SM_FIELD_REFERENCES || self->field->type == SM_FIELD_KEYWORDS;
}

static xmlNode *
find_element (const SmWordPicker *self)
{
  return sm_edit_locate (sm_lab_edit (self->lab), self->place);
}

static GStrv
list_words (const SmWordPicker *self)
{
  g_autofree char *value = sm_element_get (find_element (self), self->field->name);

  return sm_text_split (value);
}

/* What the field may name if that can be made here: a scene or a map only within a mission. */
static const SmShape *
find_new_shape (const SmWordPicker *self)
{
  SmKind kind;

  if (self->field->refers == NULL)
    return NULL;
  kind = sm_kind_from_element (self->field->refers);

  if (kind < SM_N_KINDS)
    return sm_kind_shape (kind);
  if (self->place.kind != SM_KIND_MISSION)
    return NULL;
  return sm_field_refers_to (self->field, "scene") ? &sm_scene_shape
         : sm_field_refers_to (self->field, "map") ? &sm_map_shape
                                                   : NULL;
}

static void
set_word (SmWordPicker *self, const char *word)
{
  g_autoptr (GString) value = g_string_new (NULL);
  g_auto (GStrv) words = list_words (self);

  for (guint i = 0; i < MAX (g_strv_length (words), self->position + 1); i++)
    if (i == self->position ? *word != '\0' : is_list (self) && i < g_strv_length (words))
      sm_text_append (value, " ", i == self->position ? word : words[i]);
  sm_edit_set (sm_lab_edit (self->lab), find_element (self), self->field->name, value->str);
  sm_lab_record (self->lab, NULL);
}

/* The form may have gone while a question was open. */
static gboolean
is_there (SmWordPicker *self)
{
  return gtk_widget_get_root (GTK_WIDGET (self)) != NULL && find_element (self) != NULL;
}

static void
on_named (gpointer data, const char *name)
{
  SmWordPicker *self = data;
  SmEdit *edit = sm_lab_edit (self->lab);
  const SmShape *shape = find_new_shape (self);
  g_autofree char *id = NULL;
  xmlNode *made;

  if (!is_there (self))
    return;
  made = sm_edit_add (edit,
                      shape == &sm_scene_shape || shape == &sm_map_shape
                          ? sm_element_top (find_element (self))
                          : NULL,
                      shape, name);
  id = sm_xml_id (made);
  set_word (self, id);
  sm_lab_go (self->lab, sm_edit_place (edit, made), NULL);
}

/* A link gets its id once something names it. */
static void
pick_link (SmWordPicker *self, guint position)
{
  SmEdit *edit = sm_lab_edit (self->lab);
  g_autoptr (GPtrArray) links =
      sm_edit_list_choices (edit, find_element (self), self->field->refers);
  g_autofree char *title =
      position < links->len ? sm_edit_title (edit, links->pdata[position]) : NULL;
  g_autofree char *id = title != NULL ? sm_xml_id (links->pdata[position]) : NULL;

  if (title != NULL && id == NULL)
    id = sm_edit_identify_link (edit, links->pdata[position], title);
  if (id != NULL)
    set_word (self, id);
}

/* Effects take story decks, and variants all others. */
static gboolean
suits (const xmlNode *choice, const xmlNode *user)
{
  g_autoptr (GPtrArray) cards =
      sm_element_shape (choice) == &sm_deck_shape ? sm_element_list (choice, NULL) : NULL;

  return cards == NULL || cards->len == 0 ||
         (sm_element_shape (cards->pdata[0]) == &sm_story_card_type.shape) ==
             sm_shape_is_effect (sm_element_shape (user));
}

static void
on_picked (gpointer data, guint answer)
{
  SmWordPicker *self = data;

  if (self->offers->pdata[answer] == NULL)
    sm_lab_name_new (self->lab, find_new_shape (self), NULL, on_named, g_object_ref (self),
                     g_object_unref);
  else if (is_there (self) && sm_field_refers_to (self->field, "link"))
    pick_link (self, answer);
  else if (is_there (self))
    set_word (self, self->offers->pdata[answer]);
}

static void
offer (SmWordPicker *self, GPtrArray *labels, char *label, char *word)
{
  g_ptr_array_add (labels, label);
  g_ptr_array_add (self->offers, word);
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *value)
{
  SmWordPicker *self = SM_WORD_PICKER (widget);
  const SmField *field = self->field;
  const SmShape *shape = find_new_shape (self);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) choices =
      field->refers != NULL
          ? sm_edit_list_choices (sm_lab_edit (self->lab), find_element (self), field->refers)
          : NULL;
  g_auto (GStrv) words = list_words (self);
  gboolean is_filled = g_variant_get_uint32 (value) < g_strv_length (words);
  g_autofree char *standing = NULL;

  self->position = g_variant_get_uint32 (value);
  g_ptr_array_set_size (self->offers, 0);
  for (guint i = 0; field->keywords != NULL && field->keywords[i] != NULL; i++)
    if (field->keywords != sm_occasion_ids ||
        sm_occasion_fits ((int) i, sm_xml_name (find_element (self)->parent)))
      offer (self, labels, g_strdup (_(field->meanings[i])), g_strdup (field->keywords[i]));
  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      g_autofree char *id = sm_xml_id (choices->pdata[i]);

      if ((id != NULL || sm_field_refers_to (field, "link")) &&
          suits (choices->pdata[i], find_element (self)))
        offer (self, labels, sm_edit_title (sm_lab_edit (self->lab), choices->pdata[i]),
               g_strdup (id != NULL ? id : ""));
    }
  if (shape != NULL)
    offer (self, labels, g_strdup_printf (_("New: %s"), _(shape->label)), NULL);
  if (is_filled && (is_list (self) ||
                    (!field->required && (field->refers != NULL || field->fallback == SM_UNSET))))
    offer (self, labels,
           g_strdup (is_list (self)           ? _("Remove")
                     : field->absence != NULL ? _(field->absence)
                                              : _("None")),
           g_strdup (""));
  if (is_filled)
    standing = sm_edit_describe_word (sm_lab_edit (self->lab), find_element (self), field,
                                      words[self->position]);
  sm_ask (self, self->lab->session,
          (SmQuestion){ _(field->label), NULL, (const char *const *) labels->pdata, on_picked,
                        g_object_ref (self), g_object_unref, .standing = standing,
                        .is_searched = TRUE });
}

/* What an empty field means. */
static const char *
describe_nothing (const SmField *field)
{
  if (field->required)
    return _("Pick…");
  if (field->absence != NULL)
    return _(field->absence);
  return field->refers == NULL && field->fallback != SM_UNSET ? _(field->meanings[field->fallback])
                                                              : _("None");
}

void
sm_word_picker_update (SmWordPicker *self, const char *name)
{
  SmEdit *edit = sm_lab_edit (self->lab);
  const xmlNode *element = find_element (self);
  g_auto (GStrv) words = list_words (self);
  guint n_words = is_list (self) ? g_strv_length (words) : 1;
  const xmlNode *named = self->field->type == SM_FIELD_REFERENCE && words[0] != NULL
                             ? sm_edit_resolve (edit, element, self->field->refers, words[0])
                             : NULL;
  GtkWidget *button = sm_widget_sync_children (self, n_words + (is_list (self) || named != NULL),
                                               sm_button_new_blank);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_autofree char *text = i == n_words ? g_strdup (named != NULL ? "›" : _("Add…"))
                              : words[i] != NULL
                                  ? sm_edit_describe_word (edit, element, self->field, words[i])
                                  : g_strdup (describe_nothing (self->field));
      g_autofree char *target = i == n_words && named != NULL ? sm_element_name (named) : NULL;
      g_autofree char *label = self->field->type == SM_FIELD_KEYWORDS && i < n_words
                                   ? g_strdup_printf ("%u: %s", i + 1, text)
                                   : g_strdup (text);

      g_autofree char *shown =
          g_strconcat (label, i < n_words && !is_list (self) ? "\u00A0▾" : NULL, NULL);

      sm_button_set_text (button, shown);
      sm_widget_set_class (button, "flat", i == n_words);
      if (target != NULL)
        {
          sm_widget_name_printf (button, _("Open %s"), target);
          sm_widget_set_action (button, "design.go",
                                sm_place_to_variant (sm_edit_place (edit, named)));
          continue;
        }
      sm_widget_name_printf (button, "%s: %s", name, label);
      sm_widget_set_action (button, "words.pick", g_variant_new_uint32 (i));
    }
}

static void
sm_word_picker_finalize (GObject *object)
{
  g_ptr_array_unref (SM_WORD_PICKER (object)->offers);
  G_OBJECT_CLASS (sm_word_picker_parent_class)->finalize (object);
}

static void
sm_word_picker_class_init (SmWordPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_word_picker_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "words.pick", "u", on_pick);
}

static void
sm_word_picker_init (SmWordPicker *self)
{
  self->offers = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_add_css_class (GTK_WIDGET (self), "chips");
}

GtkWidget *
sm_word_picker_new (SmLab *lab, SmPlace place, const SmField *field)
{
  SmWordPicker *self = g_object_new (SM_TYPE_WORD_PICKER, NULL);

  self->lab = lab;
  self->place = place;
  self->field = field;
  return GTK_WIDGET (self);
}
