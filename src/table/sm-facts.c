#include "sm-facts.h"

typedef struct
{
  gpointer data;
  GDestroyNotify destroy;
} Kept;

void
sm_facts_init (SmFacts *self)
{
  *self = (SmFacts){ .list = g_array_new (FALSE, FALSE, sizeof (SmFact)) };
}

static void
release (gpointer data)
{
  Kept *kept = data;

  kept->destroy (kept->data);
  g_free (kept);
}

void
sm_facts_clear (SmFacts *self)
{
  g_clear_pointer (&self->list, g_array_unref);
  g_clear_slist (&self->kept, release);
}

gpointer
sm_facts_keep (SmFacts *self, gpointer data, GDestroyNotify destroy)
{
  self->kept = g_slist_prepend (self->kept, g_memdup2 (&(Kept){ data, destroy }, sizeof (Kept)));
  return data;
}
