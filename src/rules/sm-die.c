#include "sm-die.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

const char *const sm_symbol_ids[] = { "blank", "open", "filled", NULL };

static const SmField fields[] = {
  { SM_FIELD ("faces", FACES, SmDie, faces), .label = N_("Faces"), .required = TRUE, .min = -999,
    .max = 999 },
  { NULL },
};

const SmShape sm_die_shape = { "die", sizeof (SmDie), fields, .named = TRUE };

int
sm_die_roll (const SmDie *self, SmRandom *random)
{
  return self->faces.values.at[sm_random_below (random, self->faces.values.len)];
}

int
sm_die_count (const SmDie *self, int low, int high)
{
  int count = 0;

  for (guint i = 0; i < self->faces.values.len; i++)
    count += self->faces.values.at[i] >= low && self->faces.values.at[i] <= high;
  return count;
}

GArray *
sm_die_list_values (const SmDie *self)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->faces.values.len; i++)
    {
      int value = self->faces.values.at[i];
      guint place = 0;

      while (place < values->len && g_array_index (values, int, place) < value)
        place++;
      if (place == values->len || g_array_index (values, int, place) != value)
        g_array_insert_val (values, place, value);
    }
  return values;
}

char *
sm_die_name_face (const SmDie *self, int value)
{
  /* Translators: the faces of a symbol die. Give each a different first letter, which is its key.
   */
  static const char *const symbols[] = { N_("blank"), N_("open"), N_("filled") };
  gboolean has_signs = sm_die_count (self, G_MININT, -1) > 0;

  if (self->faces.symbolic)
    return g_strdup (_(symbols[value]));
  return g_strconcat (has_signs && value > 0 ? "+" : "", SM_NUMBER (value), NULL);
}

gboolean
sm_die_parse_face (const SmDie *self, const char *text, int *value, GError **error)
{
  g_autoptr (GArray) values = sm_die_list_values (self);
  g_autoptr (GString) names = g_string_new (NULL);
  int typed = SM_UNSET;

  if (self->faces.symbolic)
    typed = sm_text_find (text, sm_symbol_ids);
  else
    sm_text_to_int (text, &typed);

  for (guint i = 0; i < values->len; i++)
    {
      int face = g_array_index (values, int, i);
      g_autofree char *name = sm_die_name_face (self, face);

      if (face == typed || sm_text_equal (text, name))
        {
          *value = face;
          return TRUE;
        }
      sm_text_append (names, " ", name);
    }
  return sm_refuse (error, _("%s has no face “%s”. Its faces are: %s."), self->entry.name, text,
                    names->str);
}

SmPiece *
sm_die_to_piece (const SmDie *self, int value, SmPieceShape shape)
{
  static const char *const marks[] = { "", "◇", "◆" };
  g_autofree char *name = sm_die_name_face (self, value);
  SmPiece *piece = g_new0 (SmPiece, 1);

  piece->shape = shape;
  piece->source = g_strdup (self->entry.id);
  piece->value = value;
  piece->face = g_strdup (self->faces.symbolic ? marks[value] : name);
  piece->note = g_strdup ("");
  piece->spoken = g_strdup_printf ("%s: %s", self->entry.name, name);
  return piece;
}

char *
sm_die_require (const SmDie *self, gboolean symbolic)
{
  if (self->faces.symbolic == symbolic)
    return NULL;
  if (symbolic)
    return g_strdup_printf (
        _("The die “%s” has numbers. Name a die whose faces are blank, open or filled."),
        self->entry.id);
  return g_strdup_printf (_("The die “%s” has symbols. Name a die whose faces are numbers."),
                          self->entry.id);
}
