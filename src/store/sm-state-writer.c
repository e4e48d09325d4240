#include "sm-codec.h"
#include "sm-story-codec.h"

static void
write_numbers (JsonBuilder *builder, const char *name, const SmList *entries, const int *values)
{
  sm_json_begin_object (builder, name);
  for (guint i = 0; i < entries->len; i++)
    if (values[i] != SM_UNSET)
      sm_json_add_int (builder, ((const SmEntry *) entries->at[i])->id, values[i]);
  json_builder_end_object (builder);
}

static void
write_ids (JsonBuilder *builder, const char *name, const GPtrArray *entries)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < entries->len; i++)
    sm_json_add_id (builder, NULL, entries->pdata[i]);
  json_builder_end_array (builder);
}

static void
write_pools (JsonBuilder *builder, const SmHero *hero, const SmPack *pack)
{
  sm_json_begin_object (builder, "pools");
  for (guint v = 0; v < pack->variants.len; v++)
    {
      const SmVariant *variant = pack->variants.at[v];
      SmPoolList pools = sm_hero_list_pools (hero, pack, variant);

      if (pools.len == 0)
        continue;

      sm_json_begin_object (builder, variant->entry.id);
      for (guint i = 0; i < pools.len; i++)
        {
          g_autofree char *id = sm_pool_id (&pools.at[i]);

          sm_json_add_int (builder, id, *pools.at[i].left);
        }
      json_builder_end_object (builder);
    }
  json_builder_end_object (builder);
}

/* The pool of that id under the variant in play, or else under the first that has one. */
static int
find_pool (const SmState *state, const SmHero *hero, const char *id)
{
  for (guint v = 0; v <= state->pack->variants.len; v++)
    {
      SmPoolList pools = sm_hero_list_pools (
          hero, state->pack, v == 0 ? state->variant : state->pack->variants.at[v - 1]);

      for (guint i = 0; i < pools.len; i++)
        if (g_str_equal (pools.at[i].resource->id, id))
          return *pools.at[i].left;
    }
  return 0;
}

static void
write_conditions (JsonBuilder *builder, const SmActor *actor)
{
  sm_json_begin_array (builder, "conditions");
  for (guint i = 0; i < actor->conditions->len; i++)
    sm_json_add_id (builder, NULL, sm_actor_affliction (actor, i)->condition);
  json_builder_end_array (builder);

  sm_json_begin_object (builder, "stages");
  for (guint i = 0; i < actor->conditions->len; i++)
    sm_json_add_int (builder, sm_actor_affliction (actor, i)->condition->entry.id,
                     sm_actor_affliction (actor, i)->stage);
  json_builder_end_object (builder);
}

static void
write_abilities (JsonBuilder *builder, const SmHero *hero)
{
  sm_json_begin_object (builder, "abilities");
  for (guint i = 0; i < hero->abilities->len; i++)
    sm_json_add_int (builder, sm_hero_ability (hero, i)->ability->entry.id,
                     sm_hero_ability (hero, i)->left);
  json_builder_end_object (builder);

  sm_json_begin_array (builder, "learnt");
  for (guint i = 0; i < hero->abilities->len; i++)
    if (sm_hero_ability (hero, i)->is_new)
      sm_json_add_id (builder, NULL, sm_hero_ability (hero, i)->ability);
  json_builder_end_array (builder);
}

static void
write_actor (JsonBuilder *builder, const SmState *state, const SmActor *actor)
{
  sm_json_add_int (builder, "id", actor->id);
  sm_json_add_int (builder, "health", actor->health);
  sm_json_add_int (builder, "max_health", actor->max_health);
  if (actor->cut_health != 0)
    sm_json_add_int (builder, "cut_health", actor->cut_health);
  write_numbers (builder, "defences", &state->pack->defences, actor->defences);
  sm_json_add_int (builder, "actions", sm_state_is_in_turns (state) ? actor->actions : SM_UNSET);
  write_conditions (builder, actor);
}

static void
write_hero (JsonBuilder *builder, const SmState *state, const SmHero *hero)
{
  const SmPack *pack = state->pack;

  json_builder_begin_object (builder);
  sm_json_add_string (builder, "name", hero->name);
  sm_json_add_id (builder, "profession", hero->profession);
  write_actor (builder, state, &hero->actor);
  sm_json_add_int (builder, "tokens", find_pool (state, hero, "tokens"));
  write_pools (builder, hero, pack);
  write_numbers (builder, "attributes", &pack->attributes, hero->attributes);

  write_numbers (builder, "skills", &pack->skills, hero->ranks);
  write_ids (builder, "items", hero->items);
  write_abilities (builder, hero);
  sm_json_add_id (builder, "weapon", hero->weapon);
  sm_json_add_flag (builder, "acted", hero->acted);
  sm_json_add_int (builder, "boost", hero->boost);
  sm_json_add_int (builder, "dealt", hero->dealt);
  sm_json_add_int (builder, "taken", hero->actor.taken);
  json_builder_end_object (builder);
}

static void
write_enemy (JsonBuilder *builder, const SmState *state, const SmEnemy *enemy)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "label", enemy->label);
  sm_json_add_id (builder, "kind", enemy->kind);
  sm_json_add_string (builder, "name", enemy->own_name);
  write_actor (builder, state, &enemy->actor);
  sm_json_add_int (builder, "attack", enemy->attack);
  sm_json_add_id (builder, "against", enemy->against);
  sm_json_add_int (builder, "damage", enemy->damage);
  sm_json_add_int (builder, "prey", enemy->prey != SM_NOBODY ? enemy->prey : SM_UNSET);
  json_builder_end_object (builder);
}

static void
write_pile (JsonBuilder *builder, const SmDeck *deck, const SmPile *pile, gboolean secrets)
{
  sm_json_begin_object (builder, deck->entry.id);
  sm_json_add_int (builder, "draw", sm_pile_count_draw (pile));
  sm_json_add_int (builder, "hand", pile->n_hand);
  sm_json_add_int (builder, "discard", pile->n_discard);
  sm_json_add_int (builder, "known", pile->n_known);
  if (secrets)
    {
      sm_json_begin_array (builder, "cards");
      for (guint i = 0; i < pile->size; i++)
        sm_json_add_int (builder, NULL, pile->cards[i]);
      json_builder_end_array (builder);
    }
  json_builder_end_object (builder);
}

static void
write_answers (JsonBuilder *builder, const SmAttempt *attempt)
{
  sm_json_begin_array (builder, "answers");
  for (const SmAnswer *answer = attempt->answers; answer < attempt->answers + attempt->n_answers;
       answer++)
    {
      if (answer->count == 0)
        continue;

      json_builder_begin_array (builder);
      for (guint i = 0; i < answer->count; i++)
        sm_json_add_int (builder, NULL, answer->values[i]);
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
}

static void
write_action (JsonBuilder *builder,
              const char *name,
              const SmAction *action,
              const SmAttempt *attempt)
{
  gboolean is_skill = action->trait != NULL && action->trait->shape == &sm_skill_shape;
  const char label[] = { action->label, '\0' };

  if (action->kind == SM_ACTION_NONE)
    {
      sm_json_add_string (builder, name, NULL);
      return;
    }

  sm_json_begin_object (builder, name);
  sm_json_add_string (builder, "kind", sm_action_ids[action->kind]);
  sm_json_add_int (builder, "seat", action->seat);
  sm_json_add_int (builder, "bonus", action->bonus);
  sm_json_add_id (builder, is_skill ? "skill" : "attribute", action->trait);
  sm_json_add_int (builder, "target", action->target);
  sm_json_add_int (builder, "dc", action->dc);
  sm_json_add_int (builder, "option",
                   action->option != NULL ? (int) action->option->entry.index : SM_UNSET);
  if (action->option != NULL)
    sm_json_add_id (builder, "scene", action->option->entry.parent);
  sm_json_add_int (builder, "enemy", action->enemy);
  sm_json_add_string (builder, "label", label);
  sm_json_add_id (builder, "weapon", action->weapon);
  sm_json_add_id (builder, "against", action->against);
  sm_json_add_flag (builder, "whole_turn", action->whole_turn);
  if (attempt != NULL)
    write_answers (builder, attempt);
  json_builder_end_object (builder);
}

static void
write_retry (JsonBuilder *builder, const SmState *state)
{
  const SmHero *hero = sm_state_retrier (state);

  sm_json_begin_object (builder, "retry");
  write_action (builder, "action", &state->retry.action, NULL);
  sm_json_add_int (builder, "steps", state->retry.steps);
  sm_json_begin_object (builder, "spare");
  for (guint i = 0; i < hero->abilities->len; i++)
    sm_json_add_int (builder, sm_hero_ability (hero, i)->ability->entry.id,
                     sm_hero_ability (hero, i)->spare);
  json_builder_end_object (builder);
  json_builder_end_object (builder);
}

void
sm_state_write (const SmState *self, SmAudience audience, JsonBuilder *builder)
{
  gboolean secrets = audience == SM_FOR_THE_FILE;
  g_autofree char *generator = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", self->random.state);

  sm_json_add_id (builder, "variant", self->variant);
  sm_json_add_string (builder, "enemy_mode", sm_enemy_mode_ids[self->enemy_mode]);
  sm_json_add_string (builder, "resolver", sm_resolver_ids[self->resolver]);
  sm_json_add_int (builder, "round", self->round);
  sm_json_add_flag (builder, "enemies_acted", self->enemies_acted);
  sm_json_add_int (builder, "last_id", self->last_id);
  sm_story_write (self, audience != SM_FOR_GUESTS, builder);
  if (secrets)
    sm_json_add_string (builder, "generator", generator);

  sm_json_begin_array (builder, "heroes");
  for (guint seat = 0; seat < self->heroes->len; seat++)
    write_hero (builder, self, sm_state_hero (self, seat));
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "enemies");
  for (guint i = 0; i < self->enemies->len; i++)
    write_enemy (builder, self, self->enemies->pdata[i]);
  json_builder_end_array (builder);

  sm_json_begin_object (builder, "decks");
  for (guint i = 0; i < self->pack->decks.len; i++)
    write_pile (builder, self->pack->decks.at[i], &self->piles[i], secrets);
  json_builder_end_object (builder);

  write_action (builder, "last", &self->last, NULL);
  write_action (builder, "open", &self->open, &self->attempt);
  if (sm_state_retrier (self) != NULL)
    write_retry (builder, self);
}

char *
sm_state_to_json (const SmState *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sm_state_write (self, SM_FOR_THE_FILE, builder);
  json_builder_end_object (builder);
  return sm_json_to_text (builder);
}
