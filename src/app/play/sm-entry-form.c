#include "sm-entry-form.h"

#include "sm-form.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* Health comes last, as it may have two digits and so cannot move on by itself. */
static const struct
{
  const char *field;
  SmKind kind;
  int usual;
} asked[] = {
  { "against", SM_KIND_ENEMY, 0 },       { "attack", SM_KIND_ENEMY, 2 },
  { "damage", SM_KIND_ENEMY, 1 },        { "defences", SM_KIND_ENEMY, 2 },
  { "health", SM_KIND_ENEMY, 4 },        { "attribute", SM_KIND_ITEM, 0 },
  { "modifier", SM_KIND_ITEM, 0 },       { "damage", SM_KIND_ITEM, 0 },
  { "heals", SM_KIND_ITEM, 0 },          { "attribute", SM_KIND_CONDITION, 0 },
  { "modifier", SM_KIND_CONDITION, -1 }, { "stages", SM_KIND_CONDITION, 1 },
};

/* Each child of the box is a spin row or a group of radio buttons, and knows its field. */
static void
add_row (GtkWidget *box, GtkWidget *row, const SmField *field)
{
  g_object_set_data (G_OBJECT (row), "field", (gpointer) field);
  gtk_box_append (GTK_BOX (box), row);
}

static void
add_number (GtkWidget *box, const SmField *field, const char *title, int usual)
{
  SmSpinRow *row = g_object_new (SM_TYPE_SPIN_ROW, "title", title, NULL);

  sm_spin_row_set (row, field->min, field->max, usual);
  add_row (box, GTK_WIDGET (row), field);
}

static void
add_choice (GtkWidget *box, const SmField *field, const SmList *entries)
{
  GtkWidget *group = sm_wrap_new (0);

  for (guint i = 0; i < entries->len; i++)
    {
      const SmEntry *entry = entries->at[i];
      g_autofree char *text = g_strdup_printf (
          entry->shape == &sm_defence_shape ? _("%u: attacks %s") : "%u: %s", i + 1, entry->name);

      g_object_set_data (G_OBJECT (sm_check_button_add_radio (group, text)), "entry",
                         (gpointer) entry);
    }
  if (entries->len > 0)
    add_row (box, group, field);
  else
    g_object_unref (g_object_ref_sink (group));
}

static gboolean
on_key_pressed (GtkWidget *box, guint keyval)
{
  GtkWidget *row = gtk_widget_get_focus_child (box);
  GtkWidget *next = row != NULL ? gtk_widget_get_next_sibling (row) : NULL;
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (digit < 0 || next == NULL)
    return GDK_EVENT_PROPAGATE;
  if (SM_IS_SPIN_ROW (row))
    {
      GtkSpinButton *spin = sm_form_row_get_control (row);
      gboolean has_minus = *gtk_editable_get_text (GTK_EDITABLE (spin)) == '-';

      /* The focus moves first. A new value gives up the primary selection, and X11's notice of that
       * can arrive late and unselect the next field, where a digit would then join the old one. */
      sm_widget_focus_first (next);
      gtk_spin_button_set_value (spin, has_minus ? -digit : digit);
    }
  else if (digit > 0 && sm_widget_nth_child (row, (guint) digit - 1) != NULL)
    {
      gtk_check_button_set_active (GTK_CHECK_BUTTON (sm_widget_nth_child (row, (guint) digit - 1)),
                                   TRUE);
      sm_widget_focus_first (next);
    }
  return GDK_EVENT_STOP;
}

void
sm_entry_form_fill (GtkWidget *box, const SmPack *pack, SmKind kind)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (guint i = 0; i < G_N_ELEMENTS (asked); i++)
    {
      const SmField *field =
          asked[i].kind == kind ? sm_shape_find_field (sm_kind_shape (kind), asked[i].field) : NULL;
      const SmList *entries = field != NULL && field->refers != NULL
                                  ? &pack->of[sm_kind_from_element (field->refers)]
                                  : NULL;

      if (field == NULL)
        continue;
      if (entries == NULL)
        add_number (box, field, _(field->label), asked[i].usual);
      else if (field->type == SM_FIELD_REFERENCE)
        add_choice (box, field, entries);
      else
        for (guint e = 0; e < entries->len; e++)
          add_number (box, field, ((const SmEntry *) entries->at[e])->name, asked[i].usual);
    }
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), box);
  gtk_widget_add_controller (box, keys);
}

static void
add_word (GStrvBuilder *words, const char *field, const char *value)
{
  g_autofree char *word = g_strconcat (field, "=", value, NULL);

  g_strv_builder_add (words, word);
}

/* An item with damage is a weapon against its attribute's defence, and one that heals is used up.
 */
static void
add_number_word (GStrvBuilder *words,
                 const SmField *field,
                 int number,
                 const SmAttribute *attribute)
{
  if (number == 0 && !field->required)
    return;
  add_word (words, field->name, SM_NUMBER (number));
  if (g_str_equal (field->name, "heals"))
    add_word (words, "consumable", "true");
  if (g_str_equal (field->name, "damage") && attribute != NULL && attribute->defences.len > 0)
    add_word (words, "against", ((const SmEntry *) attribute->defences.at[0])->id);
}

void
sm_entry_form_read (GtkWidget *box, GStrvBuilder *words)
{
  g_autoptr (GString) defences = g_string_new (NULL);
  const SmAttribute *attribute = NULL;

  for (GtkWidget *row = gtk_widget_get_first_child (box); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      const SmField *field = g_object_get_data (G_OBJECT (row), "field");

      if (field->type == SM_FIELD_NUMBERS)
        sm_text_append (defences, " ", SM_NUMBER (sm_spin_row_read (SM_SPIN_ROW (row))));
      else if (field->type == SM_FIELD_NUMBER)
        add_number_word (words, field, sm_spin_row_read (SM_SPIN_ROW (row)), attribute);
      else
        {
          const SmEntry *entry = g_object_get_data (
              G_OBJECT (sm_widget_nth_child (row, sm_check_button_find_active (row))), "entry");

          add_word (words, field->name, entry->id);
          attribute = entry->shape == &sm_attribute_shape ? (const SmAttribute *) entry : NULL;
        }
    }
  if (defences->len > 0)
    add_word (words, "defences", defences->str);
}
