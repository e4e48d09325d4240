#include "sm-action.h"
#include "sm-codec.h"
#include "sm-layout.h"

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
write_raises (JsonBuilder *builder, const SmHero *hero)
{
  sm_json_begin_array (builder, "raised");
  for (guint i = 0; i < hero->raises->len; i++)
    {
      const SmRaise *raise = &g_array_index (hero->raises, SmRaise, i);

      json_builder_begin_object (builder);
      sm_json_add_string (builder, "kind",
                          raise->trait == &sm_full_health ? "health"
                                                          : raise->trait->shape->element);
      sm_json_add_id (builder, "id", raise->trait);
      sm_json_add_int (builder, "by", raise->by);
      sm_json_add_flag (builder, "taught", raise->was_untrained);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
write_field (JsonBuilder *builder,
             const SmStateField *field,
             gconstpointer value,
             const SmState *state)
{
  g_autofree char *bits = NULL;

  switch (field->type)
    {
    case SM_STATE_NUMBER:
      sm_json_add_int (
          builder, field->name,
          ((field->flags & SM_STATE_IN_TURNS) != 0 && !sm_state_is_in_turns (state)) ||
                  ((field->flags & SM_STATE_NULLABLE) != 0 && *(const int *) value == field->start)
              ? SM_UNSET
              : *(const int *) value);
      break;
    case SM_STATE_FLAG:
      sm_json_add_flag (builder, field->name, *(const gboolean *) value);
      break;
    case SM_STATE_KEYWORD:
      sm_json_add_string (builder, field->name, field->keywords[*(const int *) value]);
      break;
    case SM_STATE_ENTRY:
      sm_json_add_id (builder, field->name, *(const gconstpointer *) value);
      break;
    case SM_STATE_NUMBERS:
    case SM_STATE_RANKS:
      write_numbers (builder, field->name, &state->pack->of[field->kind], value);
      break;
    case SM_STATE_GENERATOR:
      bits = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", ((const SmRandom *) value)->state);
      sm_json_add_string (builder, field->name, bits);
      break;
    }
}

static void
write_fields (JsonBuilder *builder,
              SmHolder holder,
              gconstpointer owner,
              const SmState *state,
              gboolean secrets)
{
  SM_FOR_EACH_STATE_FIELD (field, holder)
    {
      const int *value = sm_state_field_address (field, owner);

      if (!secrets && (field->flags & SM_STATE_ON_A_MAP) != 0 && sm_state_map (state) == NULL)
        sm_json_add_int (builder, field->name, SM_UNSET);
      else if ((secrets || (field->flags & SM_STATE_SECRET) == 0) &&
               ((field->flags & SM_STATE_SPARSE) == 0 || *value != field->start))
        write_field (builder, field, value, state);
    }
}

static void
write_hero (JsonBuilder *builder, const SmState *state, const SmHero *hero, gboolean secrets)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "name", hero->name);
  sm_json_add_id (builder, "profession", hero->profession);
  sm_json_add_id (builder, "at", hero->actor.at);
  write_fields (builder, SM_OF_HERO, hero, state, secrets);
  write_conditions (builder, &hero->actor);
  sm_json_add_int (builder, "tokens", find_pool (state, hero, "tokens"));
  write_pools (builder, hero, state->pack);
  write_ids (builder, "items", hero->items);
  write_abilities (builder, hero);
  if (hero->raises->len > 0)
    write_raises (builder, hero);
  json_builder_end_object (builder);
}

static void
write_enemy (JsonBuilder *builder, const SmState *state, const SmEnemy *enemy, gboolean secrets)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "label", enemy->label);
  sm_json_add_id (builder, "kind", enemy->kind);
  sm_json_add_string (builder, "name", enemy->own_name);
  sm_json_add_id (builder, "at", enemy->actor.at);
  sm_json_add_id (builder, "tactic", enemy->tactic);
  write_fields (builder, SM_OF_ENEMY, enemy, state, secrets);
  write_conditions (builder, &enemy->actor);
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
  if (sm_deck_is_story (deck))
    sm_json_add_int (builder, "out", sm_deck_size (deck) - pile->size);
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
  const SmLink *link = sm_action_link (action);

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
                   action->option != NULL && link == NULL ? (int) action->option->entry.index
                                                          : SM_UNSET);
  if (link != NULL)
    sm_json_add_int (builder, "link", link->entry.index);
  if (action->option != NULL)
    sm_json_add_id (builder, action->option->entry.parent->shape->element,
                    action->option->entry.parent);
  sm_json_add_int (builder, "enemy", action->enemy);
  sm_json_add_string (builder, "label", label);
  sm_json_add_id (builder, "weapon", action->weapon);
  sm_json_add_id (builder, "against", action->against);
  sm_json_add_flag (builder, "whole_turn", action->whole_turn);
  if (action->only != 0)
    sm_json_add_int (builder, "only", action->only);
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

/* Names a scene, an option or a <when> by its place: "dock", "dock option 2", "when 1". */
static char *
name_place (const SmEntry *entry)
{
  const char *kind = entry->shape == &sm_when_shape ? "when" : "option";

  if (entry->shape == &sm_scene_shape)
    return g_strdup (entry->id);
  return entry->parent->shape == &sm_scene_shape
             ? g_strdup_printf ("%s %s %u", entry->parent->id, kind, entry->index + 1)
             : g_strdup_printf ("%s %u", kind, entry->index + 1);
}

static void
write_story (const SmState *state, gboolean shows_hidden, JsonBuilder *builder)
{
  int result = sm_state_result (state);
  const SmCounter *counter;

  sm_json_add_id (builder, "mission", state->mission);
  sm_json_add_id (builder, "scene", state->scene);
  sm_json_add_string (builder, "result", result != SM_UNSET ? sm_ending_ids[result] : NULL);

  sm_json_begin_object (builder, "counters");
  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (shows_hidden || !counter->hidden)
      sm_json_add_int (builder, counter->entry.id, state->counters[i]);
  json_builder_end_object (builder);

  sm_json_begin_object (builder, "brought");
  for (guint i = 0; state->mission != NULL && i < state->pack->counters.len; i++)
    if (shows_hidden || !sm_state_nth_counter (state, i)->hidden)
      sm_json_add_int (builder, sm_state_nth_counter (state, i)->entry.id, state->brought[i]);
  json_builder_end_object (builder);
  sm_json_begin_array (builder, "done");
  for (guint i = 0; i < state->done->len; i++)
    {
      g_autofree char *place = name_place (state->done->pdata[i]);

      sm_json_add_string (builder, NULL, place);
    }
  json_builder_end_array (builder);
}

/* A guest is not told of a link between two hidden sections. */
static void
write_map (const SmState *state, gboolean shows_hidden, JsonBuilder *builder)
{
  const SmMap *map = sm_state_map (state);

  if (map == NULL)
    {
      sm_json_add_id (builder, "map", NULL);
      return;
    }

  sm_json_begin_object (builder, "map");
  sm_json_add_id (builder, "id", map);
  sm_json_begin_array (builder, "hidden");
  for (SmSections left = state->hidden; left != 0;)
    sm_json_add_int (builder, NULL, sm_sections_pop (&left) + 1);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "closed");
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];

      if (!sm_state_is_closed (state, link) ||
          (!shows_hidden && !sm_state_knows_link (state, link)))
        continue;
      json_builder_begin_array (builder);
      sm_json_add_int (builder, NULL, sm_section_number (link->from));
      sm_json_add_int (builder, NULL, sm_section_number (link->to));
      json_builder_end_array (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

void
sm_state_write (const SmState *self, SmAudience audience, JsonBuilder *builder)
{
  gboolean secrets = audience == SM_FOR_THE_FILE;

  write_fields (builder, SM_OF_GAME, self, self, secrets);
  write_story (self, audience != SM_FOR_GUESTS, builder);
  write_map (self, audience != SM_FOR_GUESTS, builder);

  sm_json_begin_array (builder, "heroes");
  for (guint seat = 0; seat < self->heroes->len; seat++)
    write_hero (builder, self, sm_state_hero (self, seat), secrets);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "enemies");
  for (guint i = 0; i < self->enemies->len; i++)
    write_enemy (builder, self, self->enemies->pdata[i], secrets);
  json_builder_end_array (builder);

  sm_json_begin_object (builder, "decks");
  for (guint i = 0; sm_state_nth_deck (self, i) != NULL; i++)
    write_pile (builder, sm_state_nth_deck (self, i), &self->piles[i], secrets);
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
