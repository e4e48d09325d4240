#include "sm-scratch.h"

#include <string.h>

static void
assign_array (GArray *self, const GArray *source, gsize element_size)
{
  if (self->len != source->len)
    g_array_set_size (self, source->len);
  if (source->len > 0)
    memcpy (self->data, source->data, source->len * element_size);
}

static void
assign_pointers (GPtrArray *self, const GPtrArray *source)
{
  if (self->len != source->len)
    g_ptr_array_set_size (self, (int) source->len);
  for (guint i = 0; i < source->len; i++)
    self->pdata[i] = source->pdata[i];
}

/* No listed move changes a hero's name or ranks, or the pools of another variant. */
static void
assign_hero (SmHero *self, const SmHero *source, const SmVariant *variant)
{
  GArray *conditions = self->actor.conditions;

  self->actor = source->actor;
  self->actor.conditions = conditions;
  self->weapon = source->weapon;
  self->acted = source->acted;
  self->boost = source->boost;
  self->dealt = source->dealt;
  if (sm_variant_method (variant)->resources[0] != NULL)
    self->pools[variant->entry.index] = source->pools[variant->entry.index];
  assign_array (conditions, source->actor.conditions, sizeof (SmAffliction));
  assign_array (self->abilities, source->abilities, sizeof (SmHeroAbility));
  assign_pointers (self->items, source->items);
}

static void
assign_enemy (SmEnemy *self, const SmEnemy *source)
{
  GArray *conditions = self->actor.conditions;

  if (self->own_name != NULL)
    g_free (self->own_name);
  *self = *source;
  self->actor.conditions = conditions;
  if (source->own_name != NULL)
    self->own_name = g_strdup (source->own_name);
  assign_array (conditions, source->actor.conditions, sizeof (SmAffliction));
}

static void
assign_enemies (GPtrArray *self, const GPtrArray *source)
{
  if (self->len > source->len)
    g_ptr_array_set_size (self, (int) source->len);
  for (guint i = 0; i < source->len; i++)
    if (i < self->len)
      assign_enemy (self->pdata[i], source->pdata[i]);
    else
      g_ptr_array_add (self, sm_enemy_copy (source->pdata[i]));
}

void
sm_state_assign (SmState **scratch, const SmState *source)
{
  SmState *self = *scratch;
  const SmPile *pile = sm_state_pile (source);
  gsize counters_size =
      (source->pack->counters.len + (source->mission != NULL ? source->mission->counters.len : 0)) *
      sizeof (int);

  if (self == NULL)
    {
      *scratch = sm_state_copy (source);
      return;
    }

  memcpy (self, source, offsetof (SmState, attempt));
  memcpy (self->counters, source->counters, counters_size);
  memcpy (self->brought, source->brought, counters_size);
  if (sm_state_is_waiting (source))
    self->attempt = source->attempt;
  if (pile != NULL)
    memcpy (sm_state_pile (self), pile,
            offsetof (SmPile, cards) + pile->size * sizeof *pile->cards);
  for (guint seat = 0; seat < source->heroes->len; seat++)
    assign_hero (sm_state_hero (self, seat), sm_state_hero (source, seat), source->variant);
  assign_enemies (self->enemies, source->enemies);
  assign_pointers (self->done, source->done);
}
