#include "sm-field-editor.h"

#include "sm-form.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmFieldEditor
{
  AdwBin parent_instance;
  SmLab *lab;
  SmPlace place;
  const SmField *field;
  char *name;
  GtkWidget *control;
  void (*show) (SmFieldEditor *self, const SmEntry *entry);
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SmFieldEditor, sm_field_editor, ADW_TYPE_BIN)

const SmEntry *
sm_place_find (const SmPack *pack, SmPlace place)
{
  const SmEntry *entry =
      place.index < pack->of[place.kind].len ? pack->of[place.kind].at[place.index] : NULL;

  for (guint level = 0; entry != NULL && level < place.depth; level++)
    {
      const SmField *field = entry->shape->fields;
      const SmList *children;

      while (field->name != NULL && field->type != SM_FIELD_CHILDREN)
        field++;
      children = sm_field_address (field, entry);
      entry = NULL;
      for (guint i = 0; field->name != NULL && i < children->len; i++)
        if (((const SmEntry *) children->at[i])->index == place.path[level])
          entry = children->at[i];
    }
  return entry;
}

static char *
read_value (const SmFieldEditor *self, const SmEntry *entry)
{
  char *text = self->field->type == SM_FIELD_TEXT
                   ? g_strdup (*(const char **) sm_field_address (self->field, entry))
                   : sm_field_to_string (self->field, entry);

  return text != NULL ? text : g_strdup ("");
}

void
sm_field_editor_update (SmFieldEditor *self)
{
  g_return_if_fail (SM_IS_FIELD_EDITOR (self));

  self->is_showing = TRUE;
  self->show (self, sm_place_find (sm_lab_pack (self->lab), self->place));
  self->is_showing = FALSE;
}

static void
commit (SmFieldEditor *self, const char *value)
{
  g_autofree char *current = NULL;
  g_autoptr (SmEdit) edit = NULL;

  /* An editor on its way out may stand for a place that is gone. */
  if (self->is_showing || !gtk_widget_get_mapped (self->control))
    return;

  current = read_value (self, sm_place_find (sm_lab_pack (self->lab), self->place));
  if (g_str_equal (current, value))
    return;

  edit = sm_draft_begin (self->lab->draft);
  sm_edit_set (edit, self->place, self->field->name, value);
  sm_lab_commit (self->lab, edit);
}

/* What was typed is now an edit of the pack, or gone, so Ctrl+Z must not find it in the field. */
static void
forget_typing (gpointer editable)
{
  gtk_editable_set_enable_undo (editable, FALSE);
  gtk_editable_set_enable_undo (editable, TRUE);
}

static void
show_text (SmFieldEditor *self, const SmEntry *entry)
{
  g_autofree char *text = read_value (self, entry);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->control))))
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  forget_typing (self->control);
}

static void
on_text (SmFieldEditor *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control)));

  commit (self, text);
}

/* The label follows its control, so that the two stay together however wide the row is. */
static GtkWidget *
make_row (GtkWidget *control, const char *label)
{
  GtkWidget *row = sm_wrap_new (0);

  gtk_widget_set_hexpand (sm_widget_add (row, control), FALSE);
  sm_widget_add (row, sm_label_new (label, NULL));
  return row;
}

static GtkWidget *
make_text (SmFieldEditor *self, const char *label)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  gboolean is_long = self->field->type == SM_FIELD_TEXT || self->field->type == SM_FIELD_FACES;
  GtkWidget *row;

  self->control = sm_entry_new ();
  self->show = show_text;
  g_signal_connect_swapped (self->control, "activate", G_CALLBACK (on_text), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_text), self);
  gtk_widget_add_controller (self->control, focus);
  if (!is_long)
    g_object_set (self->control, "width-chars", 6, "max-width-chars", 6, NULL);
  row = is_long ? sm_form_row_new (label, self->control) : make_row (self->control, label);
  sm_widget_name (self->control, self->name);
  return row;
}

static void
show_flag (SmFieldEditor *self, const SmEntry *entry)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control),
                               *(const gboolean *) sm_field_address (self->field, entry));
}

static void
on_flag (SmFieldEditor *self)
{
  commit (self, gtk_check_button_get_active (GTK_CHECK_BUTTON (self->control)) ? "true" : "false");
}

/* The control has a row for each number, with a spin button at its start. */
static void
show_numbers (SmFieldEditor *self, const SmEntry *entry)
{
  gconstpointer value = sm_field_address (self->field, entry);
  const int *number =
      self->field->type == SM_FIELD_NUMBER ? value : ((const SmNumbers *) value)->at;

  for (GtkWidget *row = gtk_widget_get_first_child (self->control); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (gtk_widget_get_first_child (row)), *number++);
      forget_typing (gtk_widget_get_first_child (row));
    }
}

static void
on_numbers (SmFieldEditor *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (GtkWidget *row = gtk_widget_get_first_child (self->control); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    sm_text_append_printf (
        text, " ", "%d",
        gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (gtk_widget_get_first_child (row))));
  commit (self, text->str);
}

static void
make_numbers (SmFieldEditor *self, const char *label, const SmList *per)
{
  self->control = sm_wrap_new (G_MAXINT8);
  self->show = show_numbers;
  for (guint i = 0; i < (per != NULL ? per->len : 1); i++)
    {
      const char *own = per != NULL ? ((const SmEntry *) per->at[i])->name : NULL;
      GtkWidget *spin = sm_spin_new (self->field->min, self->field->max);

      sm_widget_name (spin, own != NULL ? own : self->name);
      sm_widget_add (self->control, make_row (spin, own != NULL ? own : label));
      g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_numbers), self);
    }
}

static const char *const *
list_keywords (const SmFieldEditor *self)
{
  return self->field->type == SM_FIELD_FACES ? sm_symbol_ids : self->field->keywords;
}

/* A word's button moves it on to the next word. The last two shorten and lengthen the list. */
static void
on_word (GtkWidget *button, SmFieldEditor *self)
{
  const SmNumbers *words =
      sm_field_address (self->field, sm_place_find (sm_lab_pack (self->lab), self->place));
  const char *const *keywords = list_keywords (self);
  g_autoptr (GString) text = g_string_new (NULL);
  guint pressed = sm_widget_position (button);
  guint length;

  length = words->len + (pressed == words->len + 1) - (pressed == words->len);
  for (guint i = 0; i < length; i++)
    {
      int word = words->at[MIN (i, words->len - 1)] + (i == pressed && pressed < words->len);

      sm_text_append (text, " ", keywords[keywords[word] != NULL ? word : 0]);
    }
  commit (self, text->str);
}

static void
show_words (SmFieldEditor *self, const SmEntry *entry)
{
  const SmNumbers *words = sm_field_address (self->field, entry);
  GtkWidget *button = sm_widget_sync_children (self->control, words->len + 2, sm_button_new_blank);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      g_signal_handlers_disconnect_by_data (button, self);
      g_signal_connect (button, "clicked", G_CALLBACK (on_word), self);
      if (i >= words->len)
        {
          sm_button_set_text (button, i == words->len ? "−" : "+");
          sm_widget_name_printf (button, i == words->len ? _("Shorten: %s") : _("Lengthen: %s"),
                                 self->name);
        }
      else
        {
          gboolean is_face = self->field->type == SM_FIELD_FACES;
          g_autofree char *word = is_face ? sm_die_name_face ((const SmDie *) entry, words->at[i])
                                          : g_strdup (sm_outcome_name ((SmOutcome) words->at[i]));

          sm_button_set_text (button,
                              is_face ? word : sm_outcome_symbol ((SmOutcome) words->at[i]));
          sm_widget_name_printf (button, "%s %u: %s", self->name, i + 1, word);
        }
    }
}

/* Makes the control that suits the field, and returns it or the row that labels it. */
static GtkWidget *
make_content (SmFieldEditor *self, const char *label)
{
  const SmField *field = self->field;
  gconstpointer value =
      sm_field_address (field, sm_place_find (sm_lab_pack (self->lab), self->place));

  if (field->type == SM_FIELD_FLAG)
    {
      self->control = sm_check_button_new (label);
      self->show = show_flag;
      sm_widget_name (self->control, self->name);
      g_signal_connect_swapped (self->control, "toggled", G_CALLBACK (on_flag), self);
    }
  else if (field->type == SM_FIELD_NUMBER && field->fallback != SM_UNSET)
    make_numbers (self, label, NULL);
  else if (field->type == SM_FIELD_NUMBERS && self->place.depth == 0)
    make_numbers (self, label, ((const SmNumbers *) value)->per);
  else if (field->keywords == sm_outcome_ids ||
           (field->type == SM_FIELD_FACES && ((const SmFaces *) value)->symbolic))
    {
      self->control = sm_wrap_new (field->type == SM_FIELD_FACES ? 5 : 2.8);
      self->show = show_words;
    }
  else
    return make_text (self, label);
  return self->control;
}

static void
sm_field_editor_finalize (GObject *object)
{
  g_free (SM_FIELD_EDITOR (object)->name);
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
}

SmFieldEditor *
sm_field_editor_new (
    SmLab *lab, SmPlace place, const SmField *field, const char *label, const char *name)
{
  SmFieldEditor *self = g_object_new (SM_TYPE_FIELD_EDITOR, NULL);

  self->lab = lab;
  self->place = place;
  self->field = field;
  self->name = g_strdup (name);
  adw_bin_set_child (ADW_BIN (self), make_content (self, label));
  return self;
}
