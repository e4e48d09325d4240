#include "sm-state-key.h"

static guint64
mix_three (guint64 key, int first, int second, int third)
{
  return sm_key_mix (key, (guint64) (guint) first << 40 ^ (guint64) (guint) second << 20 ^
                              (guint) third);
}

static int
locate (gconstpointer entry)
{
  return entry != NULL ? (int) ((const SmEntry *) entry)->index + 1 : 0;
}

static guint
count_counters (const SmState *state)
{
  return state->pack->counters.len + state->mission->counters.len;
}

guint64
sm_state_key_chapter (const SmState *state)
{
  guint64 key = mix_three (state->hidden, locate (state->mission), locate (state->scene),
                           state->enemies->len == 0);
  guint64 unordered = 0;

  for (guint i = 0; i < state->done->len; i++)
    unordered += sm_key_mix (1, ((const SmEntry *) state->done->pdata[i])->ordinal);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    for (guint i = 0; i < sm_state_hero (state, seat)->items->len; i++)
      if (!((const SmItem *) sm_state_hero (state, seat)->items->pdata[i])->consumable)
        unordered +=
            mix_three (2, (int) seat, locate (sm_state_hero (state, seat)->items->pdata[i]), 0);
  for (guint slot = 0; slot < count_counters (state); slot++)
    key = key * 3 + (state->counters[slot] != 0);
  for (guint i = 0; sm_state_map (state) != NULL && i < G_N_ELEMENTS (state->closed); i++)
    key = key * 257 + state->closed[i];
  return sm_key_mix (key, unordered);
}

guint64
sm_state_key_standing (const SmState *state, guint64 chapter)
{
  gboolean has_pools = sm_variant_method (state->variant)->resources[0] != NULL;
  guint64 key = chapter;
  const SmActor *actor;

  for (guint slot = 0; slot < count_counters (state); slot++)
    key = key * 1009 + (guint) state->counters[slot];
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      const SmHero *hero = sm_actor_as_hero ((SmActor *) actor);

      key = mix_three (key, actor->health, locate (actor->at),
                       hero != NULL ? hero->boost : locate (((const SmEnemy *) actor)->kind));
      for (guint k = 0; hero != NULL && k < hero->items->len; k++)
        key += (guint64) locate (hero->items->pdata[k]) * locate (hero->items->pdata[k]) * 7919;
      for (guint c = 0; c < actor->conditions->len; c++)
        key = mix_three (key, 1, locate (sm_actor_affliction (actor, c)->condition),
                         sm_actor_affliction (actor, c)->stage);
      for (guint a = 0; has_pools && hero != NULL && a < state->pack->attributes.len; a++)
        key = mix_three (key, 2, hero->pools[state->variant->entry.index].left[0][a],
                         hero->pools[state->variant->entry.index].left[1][a]);
    }
  return key;
}

guint64
sm_state_key_whole (const SmState *state)
{
  guint64 key = sm_state_key_standing (state, sm_state_key_chapter (state));
  const SmActor *actor;

  key = mix_three (key, state->open.label,
                   sm_state_is_waiting (state) ? (int) state->open.seat + 1 : 0,
                   state->enemies_acted);
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      const SmHero *hero = sm_actor_as_hero ((SmActor *) actor);
      const SmEnemy *enemy = (const SmEnemy *) actor;

      key =
          mix_three (key, sm_state_is_in_turns (state) ? actor->actions : 0, actor->max_health, 0);
      key = hero != NULL
                ? mix_three (key, actor->at != NULL ? hero->walks : 0, (int) hero->raises->len, 0)
                : mix_three (key, enemy->prey + 1, locate (enemy->tactic), enemy->label[0]);
      for (guint a = 0; hero != NULL && a < hero->abilities->len; a++)
        key = mix_three (key, 3, locate (sm_hero_ability (hero, a)->ability),
                         sm_hero_ability (hero, a)->left);
    }
  return key;
}
