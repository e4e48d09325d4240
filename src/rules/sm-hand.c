#include "sm-hand.h"

#include "sm-text.h"

#include <glib/gi18n.h>

static inline int
find_value (const SmList *faces, int piece)
{
  return faces != NULL ? ((const SmFace *) faces->at[piece])->value : piece;
}

/* Among equal values, the face that the pack lists first is kept first. */
static void
keep_best (SmHand *self, guint position)
{
  const SmPiecePool *pool = self->mechanic->pools.at[position];
  const SmList *faces = sm_mechanic_faces (self->mechanic, pool);
  const SmAnswer *answer = &self->answers[position];
  guint keep = (guint) sm_piece_pool_keep (pool, self->check);
  guint8 *order = self->order[position];
  int sign = pool->lowest != NULL ? -1 : 1;

  for (guint i = 0; i < answer->count; i++)
    order[i] = (guint8) i;
  self->n_kept[position] = MIN (keep, answer->count);
  for (guint place = 0; keep < answer->count && place < keep; place++)
    for (guint i = place + 1; i < answer->count; i++)
      {
        guint8 rival = order[i];
        int held = answer->values[order[place]];
        int lead = sign * (find_value (faces, answer->values[rival]) - find_value (faces, held));

        if (lead == 0)
          lead =
              held != answer->values[rival] ? held - answer->values[rival] : order[place] - rival;
        if (lead > 0)
          {
            order[i] = order[place];
            order[place] = rival;
          }
      }
}

void
sm_hand_init (SmHand *self,
              const SmMechanic *mechanic,
              const SmCheck *check,
              const SmAnswer *answers,
              guint n_answers)
{
  self->mechanic = mechanic;
  self->check = check;
  self->answers = answers;
  for (guint i = 0; i < n_answers; i++)
    keep_best (self, i);
}

int
sm_hand_read (const SmName *name, gconstpointer data)
{
  const SmHand *self = data;
  const SmPiecePool *pool = self->mechanic->pools.at[name->index];
  const SmList *faces = sm_mechanic_faces (self->mechanic, pool);
  int hit =
      name->kind == SM_READ_HITS ? sm_formula_evaluate (pool->hit, sm_check_read, self->check) : 0;
  int reading = 0;

  if (name->kind < SM_READ_SUM)
    return sm_check_read (name, self->check);
  for (guint i = 0; i < self->n_kept[name->index]; i++)
    {
      int piece = self->answers[name->index].values[self->order[name->index][i]];
      int value = find_value (faces, piece);

      if (name->kind == SM_READ_SUM)
        reading += value;
      else if (name->kind == SM_READ_HITS)
        reading += value >= hit;
      else if (name->kind == SM_READ_MARK)
        reading += sm_face_count_mark (faces->at[piece], name->subject);
      else if (i == 0 || (name->kind == SM_READ_HIGH ? value > reading : value < reading))
        reading = value;
    }
  return reading;
}

static char *
describe_reading (const SmHand *self, const SmName *name)
{
  int value = sm_hand_read (name, self);

  switch (name->kind)
    {
    case SM_READ_SCORE:
      return g_strdup_printf (_("score %d"), value);
    case SM_READ_MODIFIER:
      return g_strdup_printf (_("modifier %d"), value);
    case SM_READ_TARGET:
      return g_strdup_printf (_("target %d"), value);
    case SM_READ_SUM:
      return g_strdup_printf (_("total %d"), value);
    case SM_READ_HIGH:
      return g_strdup_printf (_("highest %d"), value);
    case SM_READ_LOW:
      return g_strdup_printf (_("lowest %d"), value);
    case SM_READ_HITS:
      return g_strdup_printf (ngettext ("%d hit", "%d hits", (gulong) value), value);
    default:
      return g_strdup_printf ("%d × %s", value, (const char *) name->subject);
    }
}

/* "Dice: highest 4, 0 hits; target 5." The last result is decided by all the others. */
static char *
list_readings (const SmHand *self, const SmResult *result)
{
  const SmMechanic *mechanic = self->mechanic;
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i <= result->entry.index; i++)
    if (result->guard == NULL || i == result->entry.index)
      sm_result_list_names (mechanic->results.at[i], names);
  for (guint pool = 0; pool <= mechanic->pools.len; pool++)
    {
      g_autoptr (GString) part = g_string_new (NULL);

      for (guint i = 0; i < names->len; i++)
        {
          const SmName *name = &g_array_index (names, SmName, i);
          gboolean is_absent = name->kind == SM_READ_MARK && sm_hand_read (name, self) == 0;

          if ((name->kind < SM_READ_SUM ? mechanic->pools.len : name->index) == pool &&
              (!is_absent || names->len == 1))
            sm_text_take (part, ", ", describe_reading (self, name));
        }
      if (part->len > 0 && pool < mechanic->pools.len)
        sm_text_append_printf (text, "; ", "%s: %s",
                               ((const SmEntry *) mechanic->pools.at[pool])->name, part->str);
      else if (part->len > 0)
        sm_text_append (text, "; ", part->str);
    }
  g_string_append (text, text->len > 0 ? "." : _("No other result holds."));
  return g_string_free (text, FALSE);
}

char *
sm_hand_explain (const SmHand *self, const SmResult *result)
{
  return result->reason.text != NULL ? sm_template_fill (&result->reason, sm_hand_read, self)
                                     : list_readings (self, result);
}

static void
append (char **text, const char *separator, const char *remark)
{
  g_autofree char *old = *text;

  *text = g_strconcat (old, *old != '\0' ? separator : "", remark, NULL);
}

void
sm_hand_list_pieces (const SmHand *self, guint position, GPtrArray *pieces)
{
  const SmPiecePool *pool = self->mechanic->pools.at[position];
  const SmAnswer *answer = &self->answers[position];
  guint n_kept = self->n_kept[position];

  for (guint i = 0; i < answer->count; i++)
    {
      gboolean is_kept = memchr (self->order[position], (int) i, n_kept) != NULL;
      SmPiece *piece =
          pool->deck != NULL
              ? sm_deck_to_piece (self->mechanic->variant.deck, (guint) answer->values[i],
                                  self->check)
              : sm_die_to_piece (pool->die, answer->values[i],
                                 pool->is_obstacle ? SM_PIECE_OBSTACLE_DIE : SM_PIECE_PLAYER_DIE);

      piece->decisive = is_kept && n_kept < answer->count;
      piece->dropped = !is_kept;
      if ((int) i >= sm_piece_pool_count (pool, self->check))
        {
          append (&piece->note, "\n", _("extra"));
          append (&piece->spoken, ", ", _("extra"));
        }
      if (piece->dropped)
        append (&piece->spoken, ", ", _("dropped"));
      g_ptr_array_add (pieces, piece);
    }
}
