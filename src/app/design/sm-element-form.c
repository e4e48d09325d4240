#include "sm-element-form.h"

#include "sm-element-list.h"
#include "sm-field-editor.h"
#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmElementForm
{
  GtkBox parent_instance;

  SmPlace place;
  const SmShape *shape;
  SmParagraph *diagnostics;
  GPtrArray *editors, *lists;
};

G_DEFINE_FINAL_TYPE (SmElementForm, sm_element_form, GTK_TYPE_BOX)

static GtkWidget *
add_group (SmElementForm *self, const char *title)
{
  GtkWidget *group = sm_widget_add (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (group, "group");
  sm_widget_add (group, sm_label_new (title, "group-title"));
  return sm_widget_add (group, sm_boxed_new ());
}

/* A number for each attribute or defence makes a group of its own. */
static void
add_editor (SmElementForm *self, SmLab *lab, GtkWidget **rows, const SmField *field)
{
  if (field->type != SM_FIELD_NUMBERS && *rows == NULL)
    *rows = add_group (self, _(self->shape->label));
  g_ptr_array_add (
      self->editors,
      sm_widget_add (field->type == SM_FIELD_NUMBERS ? add_group (self, _(field->label)) : *rows,
                     sm_field_editor_new (lab, self->place, field)));
}

static void
build (SmElementForm *self, SmLab *lab, gboolean is_row)
{
  GtkWidget *rows = NULL;

  g_ptr_array_set_size (self->editors, 0);
  g_ptr_array_set_size (self->lists, 0);
  sm_widget_unparent_children (self);
  self->diagnostics = sm_widget_add (self, sm_paragraph_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->diagnostics), "diagnostic");

  if (self->shape->named)
    add_editor (self, lab, &rows, &sm_name_field);
  /* A row's first field says whose it is, which is its title. */
  for (const SmField *field = self->shape->fields + is_row; field->name != NULL; field++)
    if (field->label != NULL && field->type != SM_FIELD_CHILDREN)
      add_editor (self, lab, &rows, field);
  for (const SmField *field = self->shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      g_ptr_array_add (self->lists, sm_widget_add (self, sm_element_list_new (field)));
}

void
sm_element_form_show (SmElementForm *self, SmLab *lab, SmPlace place)
{
  const xmlNode *element = sm_edit_locate (sm_lab_edit (lab), place);
  const SmField *holder = sm_element_field (element);
  g_autofree char *diagnostics = sm_draft_list_diagnostics (sm_lab_draft (lab), place, NULL);

  if (self->shape != sm_element_shape (element) || !sm_place_equal (&self->place, &place))
    {
      self->shape = sm_element_shape (element);
      self->place = place;
      build (self, lab, holder != NULL && holder->refers != NULL);
    }
  sm_paragraph_set_text (self->diagnostics, diagnostics);
  for (guint i = 0; i < self->editors->len; i++)
    sm_field_editor_update (self->editors->pdata[i]);
  for (guint i = 0; i < self->lists->len; i++)
    sm_element_list_show (self->lists->pdata[i], lab, place);
}

void
sm_element_form_focus (SmElementForm *self, const SmField *field)
{
  GtkWidget *target = self->editors->len > 0 ? self->editors->pdata[0] : GTK_WIDGET (self);

  for (guint i = 0; i < self->editors->len; i++)
    if (sm_field_editor_get_field (self->editors->pdata[i]) == field)
      target = self->editors->pdata[i];
  sm_widget_focus_first (target);
}

static void
sm_element_form_finalize (GObject *object)
{
  g_ptr_array_unref (SM_ELEMENT_FORM (object)->editors);
  g_ptr_array_unref (SM_ELEMENT_FORM (object)->lists);
  G_OBJECT_CLASS (sm_element_form_parent_class)->finalize (object);
}

static void
sm_element_form_class_init (SmElementFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_element_form_finalize;
}

static void
sm_element_form_init (SmElementForm *self)
{
  self->editors = g_ptr_array_new ();
  self->lists = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "stack");
}
