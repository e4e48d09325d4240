#include "sm-field-editor.h"

#include "sm-form.h"
#include "sm-formula-names.h"
#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-word-picker.h"

#include <glib/gi18n.h>

struct _SmFieldEditor
{
  GtkBox parent_instance;

  SmLab *lab;
  SmPlace place;
  const SmField *field;

  GtkWidget *control;
  GtkLabel *diagnostic;
  void (*show) (SmFieldEditor *self, const xmlNode *element, const char *name);
  gboolean is_showing;

  char *value;        /* as the draft last had it, which the entry may have moved on from */
  gboolean is_typing; /* the latest edit is this entry's, and more typing amends it */
};

G_DEFINE_FINAL_TYPE (SmFieldEditor, sm_field_editor, GTK_TYPE_BOX)

static xmlNode *
find_element (const SmFieldEditor *self)
{
  return sm_edit_locate (sm_lab_edit (self->lab), self->place);
}

static gboolean
is_prose (const SmField *field, const SmShape *shape)
{
  return (g_str_equal (field->name, "text") && shape != &sm_option_shape &&
          shape != &sm_check_shape) ||
         g_str_equal (field->name, "description");
}

static GtkTextBuffer *
get_buffer (const SmFieldEditor *self)
{
  return GTK_IS_TEXT_VIEW (self->control) ? gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control))
                                          : NULL;
}

static char *
read_text (const SmFieldEditor *self)
{
  char *text;

  g_object_get (get_buffer (self) != NULL ? (gpointer) get_buffer (self) : self->control, "text",
                &text, NULL);
  return text;
}

static void
set_value (SmFieldEditor *self, const char *value)
{
  SmEdit *edit = sm_lab_edit (self->lab);
  xmlNode *element = find_element (self);
  g_autofree char *old = element != NULL ? sm_element_get (element, self->field->name) : NULL;
  g_autofree char *trimmed = sm_text_trim (value);

  if (old == NULL || g_str_equal (old, trimmed))
    return;
  element = sm_edit_own (edit, element);
  if (!sm_element_retranslate (element, self->field->name, trimmed))
    sm_element_set (element, self->field->name, trimmed);
  g_free (self->value);
  self->value = *trimmed != '\0' ? sm_element_get (element, self->field->name) : g_strdup ("");
  sm_draft_record (sm_lab_draft (self->lab), self->is_typing, &self->lab->place);
  self->is_typing = GTK_IS_ENTRY (self->control) || get_buffer (self) != NULL;
  sm_editor_show (self->lab->editor, NULL);
}

static void
commit_text (gpointer data)
{
  SmFieldEditor *self = data;
  const xmlNode *element = find_element (self);
  g_autofree char *text = read_text (self);
  g_autofree char *formula = self->field->type == SM_FIELD_FORMULA && element != NULL
                                 ? sm_formula_to_ids (sm_lab_edit (self->lab), element, text)
                                 : NULL;

  set_value (self, formula != NULL ? formula : text);
}

/* An entry is often emptied only to be filled anew, which must not cost its translations. */
static void
on_text_changed (SmFieldEditor *self)
{
  g_autofree char *text = read_text (self);

  if (!self->is_showing)
    sm_lab_defer (self->lab, commit_text, self, !sm_text_is_blank (text));
}

static void
on_text_done (SmFieldEditor *self)
{
  sm_lab_flush (self->lab);
  self->is_typing = FALSE;
}

char *
sm_field_make_hint (const SmField *field, const SmEdit *edit, const xmlNode *element)
{
  g_autofree char *words = field->type == SM_FIELD_FORMULA || field->is_template
                               ? sm_edit_list_words (edit, element)
                               : NULL;

  if (words != NULL)
    return g_strdup_printf (field->is_template ? _("Formulas in braces may use: %s.")
                                               : _("A number, or a formula with: %s."),
                            words);
  return field->type == SM_FIELD_FACES
             ? g_strdup (_("Numbers, or the words blank, open and filled."))
             : NULL;
}

static void
show_text (SmFieldEditor *self, const xmlNode *element, const char *name)
{
  g_autofree char *value = sm_element_get (element, self->field->name);

  if (g_strcmp0 (value, self->value) != 0)
    {
      g_autofree char *named = self->field->type == SM_FIELD_FORMULA
                                   ? sm_formula_to_names (sm_lab_edit (self->lab), element, value)
                                   : NULL;

      g_object_set (get_buffer (self) != NULL ? (gpointer) get_buffer (self) : self->control,
                    "text", named != NULL ? named : value, NULL);
      self->is_typing = FALSE;
      g_free (self->value);
      self->value = g_strdup (value);
    }
  sm_widget_name (self->control, name);
}

static void
describe (SmFieldEditor *self, GtkWidget *control, const char *hint)
{
  g_autofree char *text =
      g_strstrip (g_strjoin (" ", gtk_label_get_text (self->diagnostic), hint, NULL));
  GtkWidget *inner = GTK_IS_EDITABLE (control)
                         ? GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (control)))
                         : control;

  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (inner), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

/* A pack's text has no line breaks, so Enter only parts the words. */
static gboolean
on_prose_key (SmFieldEditor *self, guint key)
{
  gboolean is_enter = sm_key_is_enter (key);

  if (is_enter)
    {
      gtk_text_buffer_insert_at_cursor (get_buffer (self), " ", -1);
      on_text_done (self);
    }
  return is_enter;
}

static void
make_text (SmFieldEditor *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  if (is_prose (self->field, sm_element_shape (find_element (self))))
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      self->control = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                    "accepts-tab", FALSE, NULL);
      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_prose_key), self);
      gtk_widget_add_controller (self->control, keys);
      gtk_text_buffer_set_enable_undo (get_buffer (self), FALSE);
      g_signal_connect_swapped (get_buffer (self), "changed", G_CALLBACK (on_text_changed), self);
    }
  else
    {
      self->control = sm_entry_new ();
      g_object_set (self->control, "enable-undo", FALSE, NULL);
      g_signal_connect_swapped (self->control, "changed", G_CALLBACK (on_text_changed), self);
      sm_widget_set_class (self->control, "formula", self->field->type == SM_FIELD_FORMULA);
      g_signal_connect_swapped (self->control, "activate", G_CALLBACK (on_text_done), self);
    }
  self->show = show_text;
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_text_done), self);
  gtk_widget_add_controller (self->control, focus);
}

static void
show_flag (SmFieldEditor *self, const xmlNode *element, const char *name)
{
  g_autofree char *value = sm_element_get (element, self->field->name);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control), sm_text_is_true (value));
  sm_widget_name (self->control, name);
}

static void
on_flag (SmFieldEditor *self)
{
  if (!self->is_showing)
    set_value (self, gtk_check_button_get_active (GTK_CHECK_BUTTON (self->control)) ? "true" : "");
}

static void
on_number (GtkSpinButton *spin, SmFieldEditor *self)
{
  xmlNode *element = find_element (self);
  g_auto (GStrv) numbers = NULL;
  guint position;

  if (self->is_showing || element == NULL)
    return;
  if (self->field->type == SM_FIELD_NUMBER)
    {
      set_value (self, SM_ASCII_NUMBER (gtk_spin_button_get_value_as_int (spin)));
      return;
    }
  numbers = sm_edit_get_numbers (sm_lab_edit (self->lab), element, self->field);
  position = sm_widget_position (gtk_widget_get_parent (GTK_WIDGET (spin)));
  g_free (numbers[position]);
  numbers[position] = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (spin));
  sm_edit_set_numbers (sm_lab_edit (self->lab), element, self->field, numbers);
  sm_lab_record (self->lab, NULL);
}

static void
commit_number (gpointer spin)
{
  gtk_spin_button_update (spin);
}

/* Half a number may be out of range, so it does not count after a pause. */
static void
on_number_typed (GtkSpinButton *spin, SmFieldEditor *self)
{
  if (!self->is_showing)
    sm_lab_defer (self->lab, commit_number, spin, FALSE);
}

/* GTK would take what it can of the text, and say nothing. */
static int
on_number_read (GtkSpinButton *spin, double *value, SmFieldEditor *self)
{
  g_autoptr (GError) error = NULL;
  int number;

  if (sm_text_to_int_in (gtk_editable_get_text (GTK_EDITABLE (spin)), _(self->field->label),
                         self->field->min, self->field->max, &number, &error))
    *value = number;
  else
    {
      *value = gtk_spin_button_get_value (spin);
      sm_editor_post (self->lab->editor, error->message);
      sm_session_announce (self->lab->session, error->message);
    }
  return TRUE;
}

static GtkWidget *
make_spin (SmFieldEditor *self)
{
  GtkWidget *spin = sm_spin_new (self->field->min, self->field->max);

  gtk_editable_set_alignment (GTK_EDITABLE (spin), 1);
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), FALSE);
  g_signal_connect (spin, "input", G_CALLBACK (on_number_read), self);
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_number), self);
  g_signal_connect (spin, "changed", G_CALLBACK (on_number_typed), self);
  return spin;
}

/* What is half typed stays, unless the draft's number has changed under it. */
static void
show_spin (const SmFieldEditor *self, GtkWidget *spin, const char *text)
{
  int number = self->field->required ? self->field->min : self->field->fallback;

  sm_text_to_int (text, &number);
  if (number != gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin)))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), number);
}

static void
show_number (SmFieldEditor *self, const xmlNode *element, const char *name)
{
  g_autofree char *value = sm_element_get (element, self->field->name);

  show_spin (self, self->control, value);
  sm_widget_name (self->control, name);
}

static GtkWidget *
make_cell (void)
{
  GtkWidget *cell = sm_wrap_new (0);

  gtk_widget_set_hexpand (sm_widget_add (cell, sm_label_new (NULL, "title")), TRUE);
  return cell;
}

static void
show_numbers (SmFieldEditor *self, const xmlNode *element, const char *name)
{
  const GPtrArray *owners =
      sm_edit_list (sm_lab_edit (self->lab), sm_kind_from_element (self->field->refers));
  g_auto (GStrv) numbers = sm_edit_get_numbers (sm_lab_edit (self->lab), element, self->field);
  GtkWidget *cell = sm_widget_sync_children (self->control, owners->len, make_cell);

  for (guint i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling (cell))
    {
      g_autofree char *owner = sm_element_name (owners->pdata[i]);

      if (!GTK_IS_SPIN_BUTTON (gtk_widget_get_last_child (cell)))
        sm_widget_add (cell, make_spin (self));
      sm_label_show (GTK_LABEL (gtk_widget_get_first_child (cell)), owner);
      show_spin (self, gtk_widget_get_last_child (cell), numbers[i]);
      sm_widget_name_printf (gtk_widget_get_last_child (cell), "%s: %s", name, owner);
    }
}

static void
show_words (SmFieldEditor *self, const xmlNode *element, const char *name)
{
  sm_word_picker_update (SM_WORD_PICKER (self->control), name);
}

static void
make_control (SmFieldEditor *self)
{
  const SmField *field = self->field;

  if (field->type == SM_FIELD_FLAG)
    {
      self->control = sm_check_button_new (_(field->label));
      self->show = show_flag;
      g_signal_connect_swapped (self->control, "toggled", G_CALLBACK (on_flag), self);
    }
  else if (field->type == SM_FIELD_NUMBER && field->fallback != SM_UNSET)
    {
      self->control = make_spin (self);
      self->show = show_number;
    }
  else if (field->type == SM_FIELD_NUMBERS)
    {
      self->control = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      gtk_widget_add_css_class (GTK_WIDGET (self), "numbers");
      self->show = show_numbers;
    }
  else if (field->keywords != NULL || field->refers != NULL)
    {
      self->control = sm_word_picker_new (self->lab, self->place, field);
      self->show = show_words;
    }
  else
    make_text (self);
  if (field->absence != NULL && GTK_IS_ENTRY (self->control))
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->control), _(field->absence));
}

void
sm_field_editor_update (SmFieldEditor *self)
{
  const xmlNode *element = find_element (self);
  g_autofree char *hint = sm_field_make_hint (self->field, sm_lab_edit (self->lab), element);
  GtkWidget *first = SM_IS_WORD_PICKER (self->control) ? NULL : self->control;

  self->is_showing = TRUE;
  self->show (self, element, _(self->field->label));
  self->is_showing = FALSE;
  sm_label_take (self->diagnostic,
                 sm_draft_list_diagnostics (sm_lab_draft (self->lab), self->place, self->field));
  describe (self, first != NULL ? first : gtk_widget_get_first_child (self->control), hint);
}

const SmField *
sm_field_editor_get_field (SmFieldEditor *self)
{
  return self->field;
}

static void
sm_field_editor_finalize (GObject *object)
{
  g_free (SM_FIELD_EDITOR (object)->value);
  G_OBJECT_CLASS (sm_field_editor_parent_class)->finalize (object);
}

static void
sm_field_editor_class_init (SmFieldEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_field_editor_finalize;
}

static void
sm_field_editor_init (SmFieldEditor *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "field");
}

GtkWidget *
sm_field_editor_new (SmLab *lab, SmPlace place, const SmField *field)
{
  SmFieldEditor *self = g_object_new (SM_TYPE_FIELD_EDITOR, NULL);
  gboolean is_list = field->type == SM_FIELD_REFERENCES || field->type == SM_FIELD_KEYWORDS;
  GtkWidget *line;

  self->lab = lab;
  self->place = place;
  self->field = field;
  make_control (self);
  line = field->type == SM_FIELD_FLAG || field->type == SM_FIELD_NUMBERS
             ? NULL
             : sm_widget_add (self, sm_wrap_new (0));
  if (line != NULL)
    gtk_widget_set_hexpand (sm_widget_add (line, sm_label_new (_(field->label), "title")),
                            !GTK_IS_ENTRY (self->control));
  sm_widget_add (line == NULL || is_list || get_buffer (self) != NULL ? GTK_WIDGET (self) : line,
                 self->control);
  self->diagnostic = sm_widget_add (self, sm_label_new (NULL, "diagnostic"));
  return GTK_WIDGET (self);
}
