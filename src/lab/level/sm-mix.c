#include "sm-mix.h"

#include "sm-element.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <math.h>

/* What a kind that is not there yet starts from, against one copy. */
#define SEED_OF_THE_ABSENT 0.2

static const SmList *
list_kinds (const SmEntry *part)
{
  return part->shape == &sm_deck_shape ? &((const SmDeck *) part)->cards
                                       : &((const SmDie *) part)->sides;
}

static void
read_faces (SmMix *self, const SmDie *die)
{
  g_autoptr (GArray) values = sm_die_list_values (die);

  self->n_kinds = die->faces.symbolic ? SM_N_SYMBOLS : values->len;
  self->values = g_new (int, self->n_kinds);
  self->counts = g_new (int, self->n_kinds);
  for (guint i = 0; i < self->n_kinds; i++)
    {
      self->values[i] = die->faces.symbolic ? (int) i : g_array_index (values, int, i);
      self->counts[i] = sm_die_count (die, self->values[i], self->values[i]);
    }
}

SmMix
sm_mix_read (const SmEntry *part)
{
  const SmList *kinds = list_kinds (part);
  SmMix self = { part, kinds->len };

  if (kinds->len == 0)
    read_faces (&self, (const SmDie *) part);
  else
    self.counts = g_new (int, kinds->len);
  for (guint i = 0; i < kinds->len; i++)
    self.counts[i] = *(const int *) sm_field_address (
        sm_shape_find_field (((const SmEntry *) kinds->at[i])->shape, "copies"), kinds->at[i]);

  self.ranks = g_new (double, self.n_kinds);
  for (guint i = 0; i < self.n_kinds; i++)
    self.ranks[i] = 2.0 * i / MAX (self.n_kinds - 1, 1) - 1;
  return self;
}

void
sm_mix_clear (SmMix *self)
{
  g_clear_pointer (&self->counts, g_free);
  g_clear_pointer (&self->values, g_free);
  g_clear_pointer (&self->ranks, g_free);
}

/* Each piece in turn goes to the kind that is furthest short of its weight, by Sainte-Laguë's rule.
 */
int *
sm_mix_reshape (const SmMix *self, double tilt, double spread)
{
  g_autofree double *weights = g_new (double, self->n_kinds);
  int *counts = g_new0 (int, self->n_kinds);
  int total = 0;

  for (guint i = 0; i < self->n_kinds; i++)
    {
      weights[i] = fmax (self->counts[i], SEED_OF_THE_ABSENT) *
                   exp (tilt * self->ranks[i] + spread * fabs (self->ranks[i]));
      total += self->counts[i];
    }
  for (; total > 0; total--)
    {
      guint neediest = 0;

      for (guint i = 1; i < self->n_kinds; i++)
        if (weights[i] / (2 * counts[i] + 1) > weights[neediest] / (2 * counts[neediest] + 1))
          neediest = i;
      counts[neediest]++;
    }
  return counts;
}

/* Whole numbers whose running mean is @lift. */
static int
take_share (double *owed, double lift)
{
  int share = (int) lround (*owed += lift);

  *owed -= share;
  return share;
}

static int
compare_faces (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
write_faces (const SmMix *self, const int *counts, double lift, SmEdit *edit, xmlNode *die)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) text = g_string_new (NULL);
  double owed = 0;

  for (guint i = 0; i < self->n_kinds; i++)
    for (int k = 0; k < counts[i]; k++)
      g_array_append_vals (faces, &(int){ self->values[i] + take_share (&owed, lift) }, 1);
  g_array_sort (faces, compare_faces);
  for (const int *face = (int *) faces->data; face < (int *) faces->data + faces->len; face++)
    if (((const SmDie *) self->part)->faces.symbolic)
      sm_text_append (text, " ", sm_symbol_ids[*face]);
    else
      sm_text_append_printf (text, " ", "%d", *face);
  sm_edit_set (edit, die, "faces", text->str);
}

typedef struct
{
  SmEdit *edit;
  double lift, owed;
} Lifting;

static void
lift_row (xmlNode *element, const SmShape *shape, gpointer data)
{
  Lifting *lifting = data;
  const SmField *field =
      g_str_equal (shape->element, "row") ? sm_shape_find_field (shape, "values") : NULL;
  g_auto (GStrv) numbers =
      field != NULL ? sm_edit_get_numbers (lifting->edit, element, field) : NULL;

  for (guint i = 0; numbers != NULL && numbers[i] != NULL; i++)
    {
      int value = 0;

      sm_text_to_int (numbers[i], &value);
      value += take_share (&lifting->owed, lifting->lift);
      g_free (numbers[i]);
      numbers[i] = g_strdup_printf ("%d", CLAMP (value, field->min, field->max));
    }
  if (numbers != NULL)
    sm_edit_set_numbers (lifting->edit, element, field, numbers);
}

void
sm_mix_write (const SmMix *self, const int *counts, double lift, SmEdit *edit, xmlNode *element)
{
  xmlNode *own = sm_edit_own (edit, element);
  g_autoptr (GPtrArray) kinds = sm_element_list (own, NULL);

  if (self->values != NULL)
    write_faces (self, counts, lift, edit, own);
  for (guint i = 0; i < kinds->len; i++)
    if (counts[i] != self->counts[i])
      sm_element_set (kinds->pdata[i], "copies", SM_NUMBER (counts[i]));
  if (lift != 0)
    sm_element_walk (own, lift_row, &(Lifting){ edit, lift });
}

gboolean
sm_mix_has_numbers (const SmMix *self)
{
  return self->values != NULL ? !((const SmDie *) self->part)->faces.symbolic
                              : sm_entry_is (list_kinds (self->part)->at[0], "profession-card");
}
