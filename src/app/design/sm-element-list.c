#include "sm-element-list.h"

#include "sm-captions.h"
#include "sm-element-form.h"
#include "sm-face.h"
#include "sm-form.h"
#include "sm-phrase.h"
#include "sm-question-dialog.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_FORMS = 16
};

/* In ems. */
#define KIND_WIDTH 11.0
#define ITEM_WIDTH 21.0

struct _SmElementList
{
  GtkBox parent_instance;

  GtkWidget *items, *add;
  const SmField *field;
  SmLab *lab;
  SmPlace place;
  gboolean has_forms;
  const SmShape *adding; /* while its name is being asked for */
};

G_DEFINE_FINAL_TYPE (SmElementList, sm_element_list, GTK_TYPE_BOX)

static gboolean
is_leaf (const SmShape *shape)
{
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      return FALSE;
  return TRUE;
}

static GPtrArray *
list_elements (const SmElementList *self)
{
  SmEdit *edit = sm_lab_view (self->lab);

  return self->field != NULL
             ? sm_element_list (sm_edit_locate (edit, self->place), self->field)
             : g_ptr_array_copy ((GPtrArray *) sm_edit_list (edit, self->place.kind), NULL, NULL);
}

/* The shapes that could be added. A deck's cards are all of one. */
static GPtrArray *
list_shapes (const SmElementList *self)
{
  g_autoptr (GPtrArray) present = list_elements (self);
  GPtrArray *shapes = g_ptr_array_new ();

  if (self->field != NULL && self->field->shapes == NULL && present->len > 0)
    g_ptr_array_add (shapes, (gpointer) sm_element_shape (present->pdata[0]));
  else if (self->field != NULL && self->field->shapes == NULL &&
           self->place.kind == SM_KIND_MISSION)
    g_ptr_array_add (shapes, (gpointer) &sm_story_card_type.shape);
  else if (self->field != NULL)
    sm_field_list_shapes (self->field, shapes);
  else if (self->place.kind != SM_KIND_VARIANT)
    g_ptr_array_add (shapes, (gpointer) sm_kind_shape (self->place.kind));
  else
    for (guint i = 0; sm_methods[i] != NULL; i++)
      g_ptr_array_add (shapes, (gpointer) &sm_methods[i]->shape);
  return shapes;
}

static void
add_named (gpointer data, const char *name)
{
  g_autoptr (SmElementList) self = g_object_ref (data);
  SmEdit *edit = sm_lab_view (self->lab);
  xmlNode *parent = self->field != NULL ? sm_edit_locate (edit, self->place) : NULL;
  g_autoptr (GPtrArray) present = NULL;
  g_autofree char *title = NULL;
  xmlNode *added;
  guint index = 0;

  if (gtk_widget_get_root (data) == NULL)
    return;
  /* A die has its faces as a list or one by one, never both. */
  if (self->adding == &sm_face_shape)
    sm_edit_spell_out_faces (edit, parent);
  added = sm_edit_add (edit, parent, self->adding, name);
  title = sm_edit_title (edit, added);
  sm_lab_record (self->lab, title);
  present = list_elements (self);
  g_ptr_array_find (present, added, &index);
  if (self->has_forms)
    {
      GtkWidget *panel = gtk_widget_get_first_child (self->items);

      while (index-- > 0)
        panel = gtk_widget_get_next_sibling (panel);
      sm_element_form_focus (SM_ELEMENT_FORM (gtk_widget_get_last_child (panel)), NULL);
    }
  else
    sm_lab_go (self->lab, sm_edit_place (edit, added), NULL);
}

static void
add_shape (gpointer data, guint position)
{
  SmElementList *self = data;
  g_autoptr (GPtrArray) shapes = gtk_widget_get_root (data) != NULL ? list_shapes (self) : NULL;

  if (shapes == NULL || position >= shapes->len)
    return;
  self->adding = shapes->pdata[position];
  sm_lab_name_new (self->lab, self->adding, NULL, add_named, g_object_ref (self), g_object_unref);
}

void
sm_element_list_add (SmElementList *self)
{
  g_autoptr (GPtrArray) shapes = NULL;
  g_autofree const char **labels = NULL;

  sm_lab_flush (self->lab);
  if (self->field != NULL && self->field->refers != NULL)
    {
      sm_edit_complete_rows (sm_lab_view (self->lab), NULL);
      sm_lab_record (self->lab, _("Every card has a row for each profession."));
      return;
    }
  shapes = list_shapes (self);
  labels = g_new0 (const char *, shapes->len + 1);
  for (guint i = 0; i < shapes->len; i++)
    labels[i] = _(((const SmShape *) shapes->pdata[i])->label);
  if (shapes->len == 1)
    add_shape (self, 0);
  else
    sm_ask (
        self, self->lab->session,
        (SmQuestion){ _("Add…"), NULL, labels, add_shape, g_object_ref (self), g_object_unref });
}

static GtkWidget *
make_item (void)
{
  GtkWidget *button = gtk_button_new ();
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_START, NULL);

  sm_widget_add (lines, sm_label_new (NULL, NULL));
  sm_widget_add (lines, sm_label_new (NULL, "note"));
  sm_widget_add (lines, sm_label_new (NULL, "diagnostic"));
  gtk_button_set_child (GTK_BUTTON (button), lines);
  gtk_widget_add_css_class (button, "move");
  gtk_widget_add_css_class (button, "way");
  return button;
}

static void
show_item (const SmElementList *self,
           GtkWidget *button,
           SmPlace place,
           const char *title,
           const char *note)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  g_autofree char *tally = sm_draft_tally_diagnostics (sm_lab_draft (self->lab), place);
  const char *const lines[] = { title, note, tally };
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++, label = gtk_widget_get_next_sibling (label))
    {
      sm_label_show (GTK_LABEL (label), lines[i]);
      if (*lines[i] != '\0')
        sm_text_append (name, ", ", lines[i]);
    }
  sm_widget_name (button, name->str);
  sm_widget_set_action (button, "design.go", sm_place_to_variant (place));
}

static void
show_kinds (SmElementList *self)
{
  static const SmKind order[SM_N_KINDS] = { SM_KIND_MISSION, SM_KIND_PROFESSION, SM_KIND_ENEMY,
                                            SM_KIND_ITEM,    SM_KIND_ABILITY,    SM_KIND_CONDITION,
                                            SM_KIND_COUNTER, SM_KIND_VARIANT,    SM_KIND_DIE,
                                            SM_KIND_DECK,    SM_KIND_ATTRIBUTE,  SM_KIND_DEFENCE,
                                            SM_KIND_SKILL,   SM_KIND_UNDER };
  GtkWidget *button = sm_widget_sync_children (self->items, SM_N_KINDS, make_item);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    show_item (self, button, (SmPlace){ order[i], .index = SM_WHOLE_LIST },
               sm_kind_title (order[i]),
               SM_NUMBER ((int) sm_edit_list (sm_lab_view (self->lab), order[i])->len));
}

static GtkWidget *
make_panel (void)
{
  GtkWidget *panel =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                    (const char *[]){ "vertical", "panel", "note", NULL }, NULL);

  gtk_widget_add_css_class (sm_widget_add (panel, sm_button_new_blank ()), "flat");
  sm_widget_add (panel, sm_element_form_new ());
  return panel;
}

static void
show_panel (const SmElementList *self, GtkWidget *panel, SmPlace place, const char *title)
{
  GtkWidget *button = gtk_widget_get_first_child (panel);
  g_autofree char *text = g_strdup_printf ("%s ▾", title);

  sm_button_set_text (button, text);
  sm_widget_name_printf (button, _("%s: move, duplicate or delete"), title);
  sm_widget_set_action (button, "design.arrange", sm_place_to_variant (place));
  sm_element_form_show (SM_ELEMENT_FORM (gtk_widget_get_last_child (panel)), self->lab, place,
                        title);
}

static void
show_elements (SmElementList *self)
{
  SmEdit *edit = sm_lab_view (self->lab);
  g_autoptr (GPtrArray) elements = list_elements (self);
  gboolean has_forms = self->field != NULL && elements->len <= MOST_FORMS &&
                       (elements->len == 0 || is_leaf (sm_element_shape (elements->pdata[0])));
  GtkWidget *item;

  if (has_forms != self->has_forms)
    sm_widget_unparent_children (self->items);
  self->has_forms = has_forms;
  item = sm_widget_sync_children (self->items, elements->len, has_forms ? make_panel : make_item);
  for (guint i = 0; item != NULL; i++, item = gtk_widget_get_next_sibling (item))
    {
      SmPlace place = sm_edit_place (edit, elements->pdata[i]);
      g_autofree char *title = sm_edit_title (edit, elements->pdata[i]);
      g_autofree char *summary = has_forms ? NULL : sm_edit_summarize (edit, elements->pdata[i]);

      if (has_forms)
        show_panel (self, item, place, title);
      else
        show_item (self, item, place, title, summary);
    }
  gtk_widget_set_visible (self->items, elements->len > 0);
}

void
sm_element_list_show (SmElementList *self, SmLab *lab, SmPlace place)
{
  gboolean is_pack = place.kind == SM_N_KINDS;

  self->lab = lab;
  self->place = place;
  gtk_widget_set_visible (self->add, !is_pack);
  gtk_widget_set_visible (self->items, TRUE);
  sm_wrap_set_cell (SM_WRAP (self->items), is_pack ? KIND_WIDTH : ITEM_WIDTH);
  (is_pack ? show_kinds : show_elements) (self);
  if (!is_pack)
    sm_widget_name_printf (self->add, _("Add to: %s"),
                           self->field != NULL ? _(self->field->label)
                                               : sm_kind_title (place.kind));
}

static void
sm_element_list_class_init (SmElementListClass *klass)
{
}

static void
sm_element_list_init (SmElementList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
}

GtkWidget *
sm_element_list_new (const SmField *field)
{
  SmElementList *self = g_object_new (SM_TYPE_ELEMENT_LIST, NULL);
  GtkWidget *heading = sm_widget_add (self, sm_wrap_new (0));

  self->field = field;
  if (field != NULL)
    gtk_widget_set_hexpand (sm_widget_add (heading, sm_label_new (_(field->label), "section")),
                            TRUE);
  self->add = sm_widget_add (heading, sm_button_new (_("Add…"), NULL, NULL));
  self->items = sm_widget_add (self, sm_wrap_new (ITEM_WIDTH));
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (sm_element_list_add), self);
  return GTK_WIDGET (self);
}
