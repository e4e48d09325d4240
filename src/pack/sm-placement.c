#include "sm-placement.h"

#include "sm-map-problems.h"
#include "sm-text.h"
#include "sm-vocabulary.h"

#include <glib/gi18n.h>

static void
check_occasion (SmReader *reader, const SmTrigger *on)
{
  const SmEntry *holder = on->entry.parent;
  g_autoptr (GString) events = g_string_new (NULL);

  for (int occasion = 0; sm_occasion_ids[occasion] != NULL; occasion++)
    if (sm_occasion_fits (occasion, holder->shape->element))
      sm_text_append (events, ", ", sm_occasion_ids[occasion]);
  if (!sm_occasion_fits (on->occasion, holder->shape->element))
    sm_reader_blame (reader, &on->entry, _("“%s” never happens to this <%s>. Use one of: %s."),
                     sm_occasion_ids[on->occasion], holder->shape->element, events->str);
}

/* Whether "other" can be somebody for the effects of @holder. */
static gboolean
has_other (const SmEntry *holder)
{
  if (holder->shape == &sm_on_shape)
    return !sm_entry_is (holder->parent, "check") && !sm_entry_is (holder->parent, "link") &&
           ((const SmTrigger *) holder)->occasion < SM_ON_ROUND;
  if (holder->shape == &sm_ability_shape)
    return ((const SmAbility *) holder)->aim != SM_UNSET;
  if (holder->shape == &sm_item_shape)
    return ((const SmItem *) holder)->aim != SM_UNSET ||
           sm_item_is_remedy ((const SmItem *) holder);
  return sm_entry_is (holder, "choice-card") || sm_entry_is (holder, "result");
}

static void
check_effect (SmReader *reader, const SmEffect *effect)
{
  const SmEntry *entry = &effect->entry;
  const SmEntry *holder = entry->parent;
  const SmScene *scene = sm_entry_find_ancestor (entry, &sm_scene_shape);
  gboolean can_aim = holder->shape == &sm_ability_shape || holder->shape == &sm_item_shape;

  const SmDeck *deck = sm_effect_find_subject (effect, &sm_deck_shape);
  g_autofree char *misfit =
      deck != NULL && deck->cards.len > 0 ? sm_deck_require (deck, &sm_story_card_type) : NULL;

  if (sm_effect_names_other (effect) && !has_other (holder))
    sm_reader_blame (
        reader, entry, "%s",
        can_aim
            ? _("“other” is nobody here, as nothing is aimed at. Add aim=\"hero\" or aim=\"enemy\" to what holds this effect.")
            : _("“other” is nobody here, as there is no opponent. Use “self”, “party” or “enemies”."));
  else if (sm_entry_is (entry, "go") && scene != NULL && scene->ending != SM_UNSET)
    sm_reader_blame (reader, entry,
                     _("An ending cannot lead anywhere. Remove ending=\"…\" or this <go>."));
  else if (sm_entry_is (entry, "reroll") &&
           (holder->shape != &sm_ability_shape || ((const SmAbility *) holder)->effects.len > 1))
    sm_reader_blame (
        reader, entry,
        _("<reroll/> must be the only effect of an <ability>. Give it one of its own."));
  else if (misfit != NULL)
    sm_reader_blame (reader, entry, "%s", misfit);
}

static void
check_counter (SmReader *reader, const SmCounter *counter)
{
  const SmEntry *entry = &counter->entry;
  gboolean is_local = entry->parent != NULL;

  if (!sm_formula_can_spell (entry->id) || sm_vocabulary_has (entry->id))
    sm_reader_blame (
        reader, entry,
        _("A formula could not name the counter “%s”. Begin its id with a letter, write _ for a hyphen, and use no word that formulas have."),
        entry->id);
  else if (is_local && sm_pack_lookup (reader->pack, SM_KIND_COUNTER, entry->id) != NULL)
    sm_reader_blame (reader, entry,
                     _("The pack has a counter “%s” already. Give this one another id."),
                     entry->id);
  else if (sm_pack_counter_slot (reader->pack, counter) == SM_MAX_COUNTERS)
    sm_reader_blame (
        reader, entry,
        _("The limit is %d counters in force, the pack's and a mission's together. Remove some."),
        SM_MAX_COUNTERS);
}

static void
check_entry (const SmEntry *entry, gpointer data)
{
  SmReader *reader = data;

  if (g_hash_table_contains (reader->broken, entry))
    return;

  if (entry->shape == &sm_on_shape)
    check_occasion (reader, (const SmTrigger *) entry);
  else if (entry->shape == &sm_counter_shape)
    check_counter (reader, (const SmCounter *) entry);
  else if (entry->shape == &sm_map_shape)
    sm_check_map (reader, (const SmMap *) entry);
  else if (sm_entry_is_option (entry))
    sm_check_option_site (reader, (const SmOption *) entry);
  else if (entry->parent != NULL && sm_entry_is_effect (entry))
    check_effect (reader, (const SmEffect *) entry);
}

/* Commands and saved games know a deck by its id alone. */
static void
check_mission_decks (SmReader *reader)
{
  const SmList *missions = &reader->pack->missions;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint m = 0; m < missions->len; m++)
    for (guint i = 0; i < ((const SmMission *) missions->at[m])->decks.len; i++)
      {
        const SmDeck *deck = ((const SmMission *) missions->at[m])->decks.at[i];
        gboolean is_new = g_hash_table_add (seen, sm_text_fold (deck->entry.id));

        if (g_hash_table_contains (reader->broken, deck))
          continue;
        if (!is_new || sm_pack_lookup (reader->pack, SM_KIND_DECK, deck->entry.id) != NULL)
          sm_reader_blame (
              reader, &deck->entry,
              _("The pack or another mission has a deck “%s” already. Give this one another id."),
              deck->entry.id);
        else if (!sm_deck_is_story (deck))
          sm_reader_blame (
              reader, &deck->entry,
              _("A mission's own deck holds only <story-card>. Move this one out of the mission."));
      }
}

/* A mission on the way, and how many of its scenes have been looked at. */
typedef struct
{
  const SmMission *mission;
  guint n_seen;
} Stop;

typedef enum
{
  UNSEEN,
  ON_THE_WAY,
  SOUND
} VisitState;

static void
blame_circle (SmReader *reader, const GArray *way, const SmScene *ending)
{
  g_autoptr (GString) circle = g_string_new (NULL);

  for (guint i = 0; i < way->len && !sm_problems_are_full (reader->problems); i++)
    if (circle->len > 0 || g_array_index (way, Stop, i).mission == ending->next)
      sm_text_append (circle, " → ", g_array_index (way, Stop, i).mission->entry.id);
  sm_reader_blame (
      reader, &ending->entry,
      _("“next” runs in a circle, so the campaign would never end: %s → %s. Remove it from one of these."),
      circle->str, ending->next->entry.id);
}

/* Depth first, without recursing, as a campaign may be thousands of missions long. */
static void
check_campaigns (SmReader *reader)
{
  const SmList *missions = &reader->pack->missions;
  g_autofree VisitState *standings = g_new0 (VisitState, missions->len);
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (Stop));

  for (guint i = 0; i < missions->len; i++)
    {
      if (standings[i] == UNSEEN)
        g_array_append_vals (way, &(Stop){ .mission = missions->at[i] }, 1);
      while (way->len > 0)
        {
          Stop *stop = &g_array_index (way, Stop, way->len - 1);
          const SmList *scenes = &stop->mission->scenes;
          const SmScene *scene = stop->n_seen < scenes->len ? scenes->at[stop->n_seen++] : NULL;

          standings[stop->mission->entry.index] = scene != NULL ? ON_THE_WAY : SOUND;
          if (scene == NULL)
            g_array_set_size (way, way->len - 1);
          else if (scene->next != NULL && standings[scene->next->entry.index] == ON_THE_WAY)
            blame_circle (reader, way, scene);
          else if (scene->next != NULL && standings[scene->next->entry.index] == UNSEEN)
            g_array_append_vals (way, &(Stop){ .mission = scene->next }, 1);
        }
    }
}

void
sm_check_placement (SmReader *reader)
{
  sm_pack_walk (reader->pack, check_entry, reader);
  check_mission_decks (reader);
  check_campaigns (reader);
}
