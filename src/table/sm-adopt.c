#include "sm-adopt.h"

#include "sm-adopt-map.h"
#include "sm-adopt-story.h"
#include "sm-error.h"
#include "sm-raise.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_NAMED = 12
};

/* The entry of @pack that stands for @entry of another, or NULL. */
static gconstpointer
find_twin (const SmPack *pack, SmKind kind, gconstpointer entry)
{
  return entry != NULL ? sm_pack_lookup (pack, kind, ((const SmEntry *) entry)->id) : NULL;
}

/* Tells which entries of @pack the @other lacks or, with @edited, has in another form. */
static void
tell_difference (
    SmChange *change, const SmPack *pack, const SmPack *other, gboolean edited, const char *phrase)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < pack->of[kind].len; i++)
      {
        const SmEntry *entry = pack->of[kind].at[i];
        const SmEntry *twin = find_twin (other, kind, entry);
        gboolean differs = twin != NULL && !g_str_equal (sm_pack_entry_xml (pack, entry),
                                                         sm_pack_entry_xml (other, twin));

        if ((edited ? differs : twin == NULL) && count++ <= MOST_NAMED)
          sm_text_append (names, ", ", count <= MOST_NAMED ? entry->name : "…");
      }
  if (count > 0)
    sm_change_tell (change, phrase, .text = sm_change_keep_text (change, g_strdup (names->str)));
}

/* Gives @fresh, of the pack @to, each field of @old. A number that is still as the old pack made
 * it in @novice follows the new pack, and one that has been changed stays. @novice may be NULL. */
static void
carry_fields (SmHolder holder,
              const SmPack *from,
              const SmPack *to,
              gconstpointer old,
              gconstpointer novice,
              gpointer fresh)
{
  SM_FOR_EACH_STATE_FIELD (field, holder)
    {
      gconstpointer was = sm_state_field_address (field, old);
      const int *usual = novice != NULL ? sm_state_field_address (field, novice) : NULL;
      gpointer value = sm_state_field_address (field, fresh);
      const SmList *entries = sm_state_field_is_list (field) ? &from->of[field->kind] : NULL;

      if (field->type == SM_STATE_GENERATOR)
        *(SmRandom *) value = *(const SmRandom *) was;
      else if (field->type == SM_STATE_ENTRY)
        {
          gconstpointer twin = find_twin (to, field->kind, *(const gconstpointer *) was);

          if (twin != NULL && (usual == NULL || memcmp (was, usual, sizeof twin) != 0))
            *(gconstpointer *) value = twin;
        }
      else
        for (guint i = 0; i < (entries != NULL ? entries->len : 1); i++)
          {
            const SmEntry *twin =
                entries != NULL ? find_twin (to, field->kind, entries->at[i]) : NULL;
            int number = ((const int *) was)[i];

            if ((entries == NULL || twin != NULL) && (usual == NULL || number != usual[i]))
              ((int *) value)[twin != NULL ? twin->index : 0] = number;
          }
    }
}

static void
carry_entries (const SmPack *to, SmKind kind, const GPtrArray *old, GPtrArray *entries)
{
  g_ptr_array_set_size (entries, 0);
  for (guint i = 0; i < old->len; i++)
    {
      gconstpointer twin = find_twin (to, kind, old->pdata[i]);

      if (twin != NULL)
        g_ptr_array_add (entries, (gpointer) twin);
    }
}

/* Whoever was unhurt has the new full health. A wound is never healed by adopting, even by way of
 * a pack in which the wounded would be at full health. */
static void
carry_actor (const SmPack *to, const SmActor *old, SmActor *actor)
{
  gboolean is_full = old->health == old->max_health;
  int health = is_full ? old->cut_health : old->health;
  gboolean is_wounded = !is_full || old->cut_health != 0;

  actor->health = is_wounded ? MIN (health, actor->max_health) : actor->max_health;
  actor->cut_health = is_wounded && health >= actor->max_health ? health : 0;
  for (guint i = 0; i < old->conditions->len; i++)
    {
      const SmAffliction *borne = sm_actor_affliction (old, i);
      const SmCondition *twin = find_twin (to, SM_KIND_CONDITION, borne->condition);

      if (twin != NULL)
        sm_actor_set_stage (actor, twin, MIN (borne->stage, twin->stages));
    }
}

/* The profession's abilities follow the new pack. What was learnt stays, and so do spent uses. */
static void
carry_abilities (const SmPack *to, const SmHero *old, const SmHero *novice, SmHero *hero)
{
  for (guint i = 0; i < old->abilities->len; i++)
    {
      const SmHeroAbility *was = sm_hero_ability (old, i);
      const SmAbility *twin = find_twin (to, SM_KIND_ABILITY, was->ability);
      gboolean was_learnt = sm_hero_find_ability (novice, was->ability) == NULL;
      SmHeroAbility *held = twin != NULL && was_learnt ? sm_hero_learn (hero, twin)
                                                       : sm_hero_find_ability (hero, twin);

      if (held == NULL)
        continue;

      held->is_new = was->is_new;
      if (was->left != SM_UNSET && held->left != SM_UNSET)
        held->left = MAX (held->left - (was->ability->uses - was->left), 0);
    }
}

/* What was spent stays spent. */
static void
carry_pools (const SmPack *from, const SmPack *to, const SmHero *old, SmHero *hero)
{
  sm_hero_fill_pools (hero, to);
  for (guint v = 0; v < from->variants.len; v++)
    {
      const SmVariant *twin = find_twin (to, SM_KIND_VARIANT, from->variants.at[v]);
      SmPoolList before = sm_hero_list_pools (old, from, from->variants.at[v]);
      SmPoolList after = sm_hero_list_pools (hero, to, twin != NULL ? twin : to->default_variant);

      for (guint i = 0; twin != NULL && i < before.len * after.len; i++)
        {
          const SmPool *was = &before.at[i / after.len];
          const SmPool *pool = &after.at[i % after.len];

          if (was->resource == pool->resource &&
              find_twin (to, SM_KIND_ATTRIBUTE, was->attribute) == pool->attribute)
            *pool->left = MAX (pool->capacity - (was->capacity - *was->left), 0);
        }
    }
}

static void
carry_raises (const SmPack *to, const SmHero *old, SmHero *hero)
{
  for (guint i = 0; i < old->raises->len; i++)
    {
      SmRaise raise = g_array_index (old->raises, SmRaise, i);

      raise.trait = sm_pack_lookup_raised (to, raise.trait->shape->element, raise.trait->id);
      if (raise.trait != NULL)
        g_array_append_val (hero->raises, raise);
    }
}

static SmHero *
carry_hero (SmChange *change, const SmHero *old, const SmPack *to)
{
  const SmPack *from = change->state->pack;
  const SmProfession *twin = find_twin (to, SM_KIND_PROFESSION, old->profession);
  SmHero *hero = sm_hero_new (to, old->name, twin != NULL ? twin : to->professions.at[0]);
  g_autoptr (SmHero) novice = sm_hero_new (from, old->name, old->profession);

  if (twin == NULL)
    sm_change_tell (change, N_("{hero} keeps the same numbers and now counts as {profession}."),
                    &hero->actor, .what = hero->profession);

  carry_fields (SM_OF_HERO, from, to, old, twin != NULL ? novice : NULL, hero);
  carry_pools (from, to, old, hero);
  carry_actor (to, &old->actor, &hero->actor);
  carry_entries (to, SM_KIND_ITEM, old->items, hero->items);
  carry_abilities (to, old, novice, hero);
  carry_raises (to, old, hero);
  return hero;
}

static SmEnemy *
carry_enemy (const SmEnemy *old, const SmPack *from, const SmPack *to)
{
  const SmEnemyKind *twin = find_twin (to, SM_KIND_ENEMY, old->kind);
  g_autoptr (SmEnemy) novice = twin != NULL ? sm_enemy_new (old->kind) : NULL;
  SmEnemy *enemy = sm_enemy_new (twin);

  enemy->label[0] = old->label[0];
  if (twin == NULL)
    {
      enemy->own_name = g_strdup (sm_enemy_name (old));
      enemy->against = to->defences.at[0];
    }
  carry_fields (SM_OF_ENEMY, from, to, old, novice, enemy);
  carry_actor (to, &old->actor, &enemy->actor);
  return enemy;
}

/* A story card may change what it does, and stay where it lies. */
static gboolean
has_same_cards (const SmDeck *old, const SmDeck *deck)
{
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);

  if (sm_deck_is_story (old) && sm_deck_is_story (deck) && old->cards.len == deck->cards.len)
    {
      for (guint i = 0; i < deck->cards.len; i++)
        {
          const SmStoryCard *was = old->cards.at[i];
          const SmStoryCard *card = deck->cards.at[i];

          if (was->card.copies != card->card.copies || was->once != card->once ||
              !g_str_equal (was->name, card->name))
            return FALSE;
        }
      return TRUE;
    }
  sm_entry_fingerprint (old, before);
  sm_entry_fingerprint (deck, after);
  return g_string_equal (before, after);
}

/* A deck whose cards changed is shuffled anew; any other keeps its piles. */
static void
carry_piles (SmChange *change, SmState *next)
{
  const SmDeck *deck;

  for (guint i = 0; (deck = sm_state_nth_deck (next, i)) != NULL; i++)
    {
      const SmDeck *old = sm_state_find_deck (change->state, deck->entry.id, NULL);

      if (old != NULL && has_same_cards (old, deck))
        {
          next->piles[i] = *sm_state_deck_pile (change->state, old);
          continue;
        }
      sm_pile_init (&next->piles[i], deck, &next->random);
      if (old != NULL)
        sm_change_tell (change, N_("{deck} has other cards now, and is shuffled anew."),
                        .what = deck);
    }
}

gboolean
sm_state_can_adopt (const SmState *state, const SmPack *pack, GError **error)
{
  if (g_str_equal (pack->xml, state->pack->xml))
    return sm_refuse (error, _("The game already plays this pack as it stands."));
  if (state->heroes->len > 0 && pack->professions.len == 0)
    return sm_refuse (error, _("That pack has no profession for the heroes to take."));
  if (state->enemies->len > 0 && pack->defences.len == 0)
    return sm_refuse (error, _("That pack has no defence for the enemies to attack."));

  return TRUE;
}

void
sm_change_adopt (SmChange *change, SmPack *pack)
{
  const SmState *old = change->state;

  sm_change_title (change, N_("The game adopts the pack {pack}"), .what = pack);
  tell_difference (change, pack, old->pack, TRUE, N_("Changed: {names}."));
  tell_difference (change, pack, old->pack, FALSE, N_("New: {names}."));
  tell_difference (change, old->pack, pack, FALSE, N_("Gone: {names}."));
  sm_change_move_to_pack (change, pack);
}

void
sm_change_move_to_pack (SmChange *change, SmPack *pack)
{
  SmState *old = change->state;
  SmState *next = sm_state_new (pack, 0);

  carry_fields (SM_OF_GAME, old->pack, pack, old, NULL, next);
  if (find_twin (pack, SM_KIND_VARIANT, old->variant) == NULL)
    sm_change_tell (change, N_("The variant is now {variant}."), .what = next->variant);
  for (guint seat = 0; seat < old->heroes->len; seat++)
    g_ptr_array_add (next->heroes, carry_hero (change, sm_state_hero (old, seat), pack));
  for (guint i = 0; i < old->enemies->len; i++)
    g_ptr_array_add (next->enemies, carry_enemy (old->enemies->pdata[i], old->pack, pack));

  sm_change_adopt_story (change, next);
  carry_piles (change, next);
  sm_change_adopt_map (change, next);
  sm_change_replace_state (change, next);
}
