#include "sm-piece.h"

SmPiece *
sm_piece_copy (const SmPiece *self)
{
  SmPiece *copy = g_memdup2 (self, sizeof *self);

  copy->source = g_strdup (self->source);
  copy->face = g_strdup (self->face);
  copy->note = g_strdup (self->note);
  copy->spoken = g_strdup (self->spoken);
  return copy;
}

void
sm_piece_free (SmPiece *self)
{
  g_free (self->source);
  g_free (self->face);
  g_free (self->note);
  g_free (self->spoken);
  g_free (self);
}

GPtrArray *
sm_piece_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sm_piece_free);
}
