#include "sm-change.h"

void
sm_change_remove_enemy (SmChange *self, SmEnemy *enemy)
{
  guint place;

  if (g_ptr_array_find (self->state->enemies, enemy, &place))
    sm_facts_keep (self->facts, g_ptr_array_steal_index (self->state->enemies, place),
                   (GDestroyNotify) sm_enemy_free);
}
