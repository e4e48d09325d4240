#include "sm-referents.h"

#include "sm-stat.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static char *
name_label (const SmEnemy *enemy)
{
  return g_strconcat ("enemy ", enemy->label, NULL);
}

static char *
name_hero (const SmHero *hero)
{
  g_autofree char *name = sm_text_fold (hero->name);

  return g_strconcat ("hero ", name, NULL);
}

char *
sm_referent_name_seat (guint id)
{
  return g_strdup_printf ("seat %u", id);
}

static char *
name_number (const SmActor *actor, const char *kind, const char *id)
{
  return g_strdup_printf ("%s %u %s", kind, actor->id, id);
}

static void
clear_referent (gpointer data)
{
  g_free (((SmReferent *) data)->name);
  g_free (((SmReferent *) data)->complaint);
}

/* Takes @name. */
static void
refer (GArray *referents, char *name, const char *complaint)
{
  g_array_append_vals (referents, &(SmReferent){ name, g_strdup (complaint) }, 1);
}

static void
refer_to_actor (GArray *referents, const SmActor *actor)
{
  if (actor != NULL && actor->is_enemy)
    refer (referents, name_label ((const SmEnemy *) actor),
           _("That letter is another enemy's now."));
  else if (actor != NULL)
    refer (referents, name_hero ((const SmHero *) actor), _("That name is another hero's now."));
}

static void
refer_to_number (GArray *referents, const SmMove *move, const SmState *state)
{
  const SmActor *actor = sm_state_actor (state, move->hero);
  g_autoptr (GArray) stats = sm_actor_list_stats (actor, state);

  refer (referents,
         move->verb == &sm_verb_condition
             ? name_number (actor, "stage", ((const SmEntry *) move->entry)->id)
             : name_number (actor, "figure", g_array_index (stats, SmStat, move->numbers[0]).id),
         _("That number has changed meanwhile."));
}

GArray *
sm_move_list_referents (const SmMove *self, const SmState *state)
{
  GArray *referents = g_array_new (FALSE, FALSE, sizeof (SmReferent));
  const SmVerb *verb = self->verb;

  g_array_set_clear_func (referents, clear_referent);
  refer (referents, g_strdup ("pack"), _("The game has moved to another pack meanwhile."));
  refer_to_actor (referents, sm_state_actor (state, self->hero));
  refer_to_actor (referents, sm_state_actor (state, self->other));
  if (verb != &sm_verb_hero_add && verb != &sm_verb_hero_rename)
    refer (referents, g_strdup ("mission"), _("A mission has begun or ended meanwhile."));
  if (verb == &sm_verb_option || verb == &sm_verb_continue)
    refer (referents, g_strdup ("scene"), _("The party has moved on from that scene."));
  if (verb == &sm_verb_round || verb == &sm_verb_enemies_attack)
    refer (referents, g_strdup ("round"), _("That round is over already."));
  if (verb == &sm_verb_enemies_attack)
    refer (referents, g_strdup ("enemy turn"), _("The enemies have had their turn meanwhile."));
  if ((verb->flags & SM_VERB_ANSWERS) != 0 || sm_move_is_reroll (self))
    refer (referents, g_strdup (SM_REFERENT_ALL), _("That was meant for another check."));
  if (verb == &sm_verb_again)
    refer (referents, g_strdup (SM_REFERENT_ALL), _("There has been another step meanwhile."));
  if (verb == &sm_verb_deck_reorder)
    refer (referents, g_strdup ("cards"), _("The cards have changed meanwhile."));
  if (self->section != NULL)
    refer (referents, g_strdup ("map"), _("The party has moved on from that map."));
  if (verb == &sm_verb_walk)
    refer (referents, name_number (sm_state_actor (state, self->hero), "place", ""),
           _("That hero has moved meanwhile."));
  if (verb == &sm_verb_hero_set || verb == &sm_verb_condition)
    refer_to_number (referents, self, state);
  return referents;
}

static void
add_if (GPtrArray *names, gboolean has_changed, const char *name)
{
  if (has_changed)
    g_ptr_array_add (names, g_strdup (name));
}

static void
compare_boards (GPtrArray *names,
                const SmHero *old,
                const SmState *before,
                const SmHero *hero,
                const SmState *after)
{
  g_autoptr (GArray) old_stats = sm_actor_list_stats (&old->actor, before);
  g_autoptr (GArray) stats = sm_actor_list_stats (&hero->actor, after);

  if (old->actor.at != hero->actor.at)
    g_ptr_array_add (names, name_number (&hero->actor, "place", ""));
  for (guint i = 0; i < stats->len; i++)
    {
      const SmStat *stat = &g_array_index (stats, SmStat, i);
      guint place = 0;

      while (place < old_stats->len &&
             !g_str_equal (g_array_index (old_stats, SmStat, place).id, stat->id))
        place++;
      if (place == old_stats->len ||
          *g_array_index (old_stats, SmStat, place).value != *stat->value)
        g_ptr_array_add (names, name_number (&hero->actor, "figure", stat->id));
    }
  for (guint i = 0; i < after->pack->conditions.len; i++)
    if (sm_actor_stage (&old->actor, after->pack->conditions.at[i]) !=
        sm_actor_stage (&hero->actor, after->pack->conditions.at[i]))
      g_ptr_array_add (names, name_number (&hero->actor, "stage",
                                           ((const SmEntry *) after->pack->conditions.at[i])->id));
}

static gboolean
are_piles_alike (const SmPile *a, const SmPile *b)
{
  return a == NULL || b == NULL ? a == b
                                : a->size == b->size && a->n_discard == b->n_discard &&
                                      memcmp (a->cards, b->cards, a->size * sizeof *a->cards) == 0;
}

static gboolean
have_cards_changed (const SmState *before, const SmState *after)
{
  const SmDeck *deck;

  for (guint i = 0; (deck = sm_state_nth_deck (after, i)) != NULL; i++)
    if (sm_deck_is_story (deck) && (deck != sm_state_nth_deck (before, i) ||
                                    !are_piles_alike (&before->piles[i], &after->piles[i])))
      return TRUE;
  return !are_piles_alike (sm_state_pile (before), sm_state_pile (after));
}

GPtrArray *
sm_state_list_changes (const SmState *before, const SmState *after, const SmEvent *step)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  gboolean is_new_mission = before->mission != after->mission || step->begins_mission;
  gboolean is_enemy_turn = after->last.whole_turn && step->impacts->len + step->records->len > 0;

  add_if (names, TRUE, SM_REFERENT_ALL);
  add_if (names, before->pack != after->pack, "pack");
  if (before->pack != after->pack)
    return names;
  add_if (names, is_new_mission || step->ends_mission, "mission");
  add_if (names, step->enters_scene || before->scene != after->scene, "scene");
  add_if (names, is_new_mission || before->round != after->round, "round");
  add_if (names, before->enemies_acted != after->enemies_acted || is_enemy_turn, "enemy turn");
  add_if (names, have_cards_changed (before, after), "cards");
  add_if (names, sm_state_map (before) != sm_state_map (after), "map");

  for (guint i = 0; i < after->enemies->len; i++)
    if (sm_state_actor (before, ((const SmActor *) after->enemies->pdata[i])->id) == NULL)
      g_ptr_array_add (names, name_label (after->enemies->pdata[i]));
  for (guint seat = 0; seat < after->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (after, seat);
      const SmHero *old = sm_actor_as_hero (sm_state_actor (before, hero->actor.id));

      if (old == NULL || !g_str_equal (old->name, hero->name))
        g_ptr_array_add (names, name_hero (hero));
      if (old != NULL)
        compare_boards (names, old, before, hero, after);
      else
        g_ptr_array_add (names, sm_referent_name_seat (hero->actor.id));
    }
  return names;
}
