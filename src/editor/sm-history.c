#include "sm-history.h"

typedef struct
{
  gsize offset;
  GBytes *before, *after;
  gboolean has_place;
  SmPlace place;
} Splice;

struct SmHistory
{
  GBytes *text;
  GArray *splices;
  guint n_done;
};

static void
splice_clear (gpointer splice)
{
  g_bytes_unref (((Splice *) splice)->before);
  g_bytes_unref (((Splice *) splice)->after);
}

SmHistory *
sm_history_new (GBytes *text)
{
  SmHistory *self = g_new0 (SmHistory, 1);

  self->text = g_bytes_ref (text);
  self->splices = g_array_new (FALSE, FALSE, sizeof (Splice));
  g_array_set_clear_func (self->splices, splice_clear);
  return self;
}

void
sm_history_free (SmHistory *self)
{
  g_bytes_unref (self->text);
  g_array_unref (self->splices);
  g_free (self);
}

GBytes *
sm_history_text (const SmHistory *self)
{
  return self->text;
}

static Splice
compare (GBytes *old, GBytes *fresh)
{
  gsize a_end;
  gsize b_end;
  const char *a = g_bytes_get_data (old, &a_end);
  const char *b = g_bytes_get_data (fresh, &b_end);
  gsize start = 0;

  while (start < MIN (a_end, b_end) && a[start] == b[start])
    start++;
  for (; start < MIN (a_end, b_end) && a[a_end - 1] == b[b_end - 1]; a_end--)
    b_end--;
  return (Splice){ start, g_bytes_new (a + start, a_end - start),
                   g_bytes_new (b + start, b_end - start) };
}

gboolean
sm_history_push (SmHistory *self, GBytes *text, gboolean amends, const SmPlace *place)
{
  Splice splice;

  if (g_bytes_equal (text, self->text))
    return FALSE;
  if (amends && self->n_done > 0)
    sm_history_move (self, -1);
  splice = compare (self->text, text);
  splice.has_place = place != NULL;
  if (place != NULL)
    splice.place = *place;
  g_array_set_size (self->splices, self->n_done++);
  g_array_append_val (self->splices, splice);
  g_bytes_unref (self->text);
  self->text = g_bytes_ref (text);
  return TRUE;
}

gboolean
sm_history_can_move (const SmHistory *self, int by)
{
  return by < 0 ? self->n_done > 0 : self->n_done < self->splices->len;
}

const SmPlace *
sm_history_move (SmHistory *self, int by)
{
  const Splice *splice =
      &g_array_index (self->splices, Splice, by < 0 ? --self->n_done : self->n_done++);
  GBytes *put = by < 0 ? splice->before : splice->after;
  GString *text = g_string_new_len (g_bytes_get_data (self->text, NULL),
                                    (gssize) g_bytes_get_size (self->text));

  g_string_erase (text, (gssize) splice->offset,
                  (gssize) g_bytes_get_size (by < 0 ? splice->after : splice->before));
  g_string_insert_len (text, (gssize) splice->offset, g_bytes_get_data (put, NULL),
                       (gssize) g_bytes_get_size (put));
  g_bytes_unref (self->text);
  self->text = g_string_free_to_bytes (text);
  return splice->has_place ? &splice->place : NULL;
}
