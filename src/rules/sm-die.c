#include "sm-die.h"

#include "sm-error.h"
#include "sm-face.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

const char *const sm_symbol_ids[] = { "blank", "open", "filled", NULL };

static void
lay_out_sides (gpointer entry)
{
  SmDie *self = entry;
  SmNumbers *values = &self->faces.values;

  if (self->sides.len == 0 || values->len > 0)
    return;
  self->faces.are_places = TRUE;
  values->at = self->places;
  for (guint i = 0; i < self->sides.len; i++)
    for (int copy = 0;
         copy < ((const SmCard *) self->sides.at[i])->copies && values->len < SM_MAX_FACES; copy++)
      values->at[values->len++] = (int) i;
}

static char *
find_problem (gconstpointer entry)
{
  const SmDie *self = entry;
  guint n_faces = 0;
  guint n_again = 0;

  if (self->sides.len == 0)
    return self->faces.values.len > 0
               ? NULL
               : g_strdup_printf (_("<%s> needs “%s”. Add %s=\"…\"."), "die", "faces", "faces");
  if (!self->faces.are_places)
    return g_strdup (_("The die has both faces=\"…\" and <face>s. Remove one of the two."));
  for (guint i = 0; i < self->sides.len; i++)
    {
      const SmFace *side = self->sides.at[i];

      n_faces += (guint) side->card.copies;
      n_again += side->again ? (guint) side->card.copies : 0;
    }
  if (n_faces == 0 || n_faces > SM_MAX_FACES || self->sides.len > SM_MAX_FACES)
    return g_strdup_printf (_("A die must have from 1 to %d faces, not %u."), SM_MAX_FACES,
                            n_faces > 0 ? MAX (n_faces, self->sides.len) : 0);
  if (n_again == n_faces)
    return g_strdup (
        _("Every face is “again”, so the rolling would never stop. Remove it from at least one."));
  return sm_faces_find_problem (&self->sides);
}

static const SmField fields[] = {
  { SM_FIELD ("faces", FACES, SmDie, faces), .label = N_("Faces"), .min = -999, .max = 999 },
  { SM_FIELD ("sides", CHILDREN, SmDie, sides), .label = N_("Faces with marks"),
    .shapes = (const SmShape *const[]){ &sm_face_shape, NULL } },
  { NULL },
};

const SmShape sm_die_shape = { "die",         N_("Die"),   sizeof (SmDie), fields,
                               .named = TRUE, find_problem, lay_out_sides };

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

static const SmFace *
find_side (const SmDie *self, guint place)
{
  return self->sides.at[self->faces.values.at[place]];
}

static gboolean
goes_by_place (const SmDie *self)
{
  for (guint i = 0; i < self->faces.values.len; i++)
    for (guint j = 0; j < i; j++)
      if (find_side (self, i) != find_side (self, j) &&
          find_side (self, i)->value == find_side (self, j)->value)
        return TRUE;
  return FALSE;
}

/* Its value if the values tell all the faces apart, and else its first place on the die. */
static int
number_side (const SmDie *self, int side)
{
  int place = 1;

  if (!goes_by_place (self))
    return ((const SmFace *) self->sides.at[side])->value;
  for (guint i = 0; i < self->faces.values.len; i++)
    place += self->faces.values.at[i] < side;
  return place;
}

char *
sm_die_spell_face (const SmDie *self, int value)
{
  if (self->faces.symbolic)
    return g_strdup (sm_symbol_ids[value]);
  return g_strdup_printf ("%d", self->faces.are_places ? number_side (self, value) : value);
}

/* A word is a name or else a mark, and counts if only one kind of face has it. */
static gboolean
parse_side (const SmDie *self, const char *text, int *value, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *folded = sm_text_fold (text);
  gboolean is_by_place = goes_by_place (self);
  int number = SM_UNSET;
  int best = 0;

  sm_text_to_int (text, &number);
  for (guint i = 0; i < self->faces.values.len; i++)
    {
      const SmFace *side = find_side (self, i);
      int own = is_by_place ? (int) i + 1 : side->value;
      int fit =
          own == number ? 3
          : side->name != NULL && sm_text_equal (text, side->name)
              ? 2
              : side->value == number || sm_face_count_mark (side, g_intern_string (folded)) > 0;
      g_autoptr (SmPiece) piece = g_new0 (SmPiece, 1);

      if (fit > 0 && fit >= best)
        *value =
            fit > best || *value == self->faces.values.at[i] ? self->faces.values.at[i] : SM_UNSET;
      best = MAX (best, fit);
      sm_face_describe (side, FALSE, piece);
      if (is_by_place)
        sm_text_append_printf (known, "; ", "%d = %s", own, piece->spoken);
      else if (i == 0 || side != find_side (self, i - 1))
        sm_text_append (known, " ", SM_NUMBER (own));
    }
  if (best > 0 && *value == SM_UNSET)
    return sm_refuse (error, _("%s has several faces with “%s”. Give the place on the die: %s."),
                      self->entry.name, text, known->str);
  return best > 0 || sm_refuse (error, _("%s has no face “%s”. Its faces are: %s."),
                                self->entry.name, text, known->str);
}

char *
sm_die_name_face (const SmDie *self, int value)
{
  /* Translators: the faces of a symbol die. Give each a different first letter, which is its key.
   */
  static const char *const symbols[] = { N_("blank"), N_("open"), N_("filled") };
  gboolean has_signs = sm_die_count (self, G_MININT, -1) > 0;

  if (self->faces.are_places)
    return sm_die_spell_face (self, value);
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

  if (self->faces.are_places)
    return parse_side (self, text, value, error);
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
  if (self->faces.are_places)
    {
      sm_face_describe (self->sides.at[value], sm_faces_are_signed (&self->sides), piece);
      g_free (name);
      name = piece->spoken;
    }
  else
    {
      piece->face = g_strdup (self->faces.symbolic ? marks[value] : name);
      piece->note = g_strdup ("");
    }
  piece->spoken = g_strdup_printf ("%s: %s", self->entry.name, name);
  return piece;
}

char *
sm_die_require (const SmDie *self, gboolean symbolic)
{
  if (self->faces.are_places)
    return g_strdup_printf (
        _("The die “%s” holds <face>s, which only a <pool> can roll. Name a die with faces=\"…\"."),
        self->entry.id);
  if (self->faces.symbolic == symbolic)
    return NULL;
  if (symbolic)
    return g_strdup_printf (
        _("The die “%s” has numbers. Name a die whose faces are blank, open or filled."),
        self->entry.id);
  return g_strdup_printf (_("The die “%s” has symbols. Name a die whose faces are numbers."),
                          self->entry.id);
}
