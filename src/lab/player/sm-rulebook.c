#include "sm-rulebook.h"

#include "sm-names.h"
#include "sm-scope.h"

static gboolean
reads (const SmEntry *entry, SmNameKind kind)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));

  sm_entry_list_names (entry, names);
  for (guint i = 0; i < names->len; i++)
    if (g_array_index (names, SmName, i).kind == (int) kind)
      return TRUE;
  return FALSE;
}

static SmSections
find_watched (const SmEntry *entry)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));
  SmSections watched = 0;

  sm_entry_list_names (entry, names);
  for (const SmName *name = (SmName *) names->data; name < (SmName *) names->data + names->len;
       name++)
    if (name->kind == SM_NAME_ENEMIES_AT &&
        ((const SmEntry *) name->subject)->shape == &sm_section_shape)
      watched |= sm_section_bit (name->subject);
  return watched;
}

typedef struct
{
  SmRulebook *book;
  GPtrArray *kinds; /* of enemy, that can come into the mission */
} Reading;

static void
find_spawns (const SmEntry *entry, gpointer data)
{
  Reading *reading = data;
  const SmMission *mission = sm_entry_find_ancestor (entry, &sm_mission_shape);
  gconstpointer kind = sm_effect_find_subject (entry, &sm_enemy_shape);

  if (kind != NULL && (mission == NULL || mission == reading->book->mission))
    g_ptr_array_add (reading->kinds, (gpointer) kind);
}

static void
read_rule (const SmEntry *entry, gpointer data)
{
  const Reading *reading = data;
  SmRulebook *self = reading->book;
  const SmEnemyKind *kind = sm_entry_find_ancestor (entry, &sm_enemy_shape);
  const SmMission *mission = sm_entry_find_ancestor (entry, &sm_mission_shape);
  const SmCounter *counter = sm_effect_find_subject (entry, &sm_counter_shape);

  /* The pack's own counters come along from other missions. */
  self->has_secrets |= counter != NULL && counter->hidden && reads (entry, SM_NAME_ROLL) &&
                       (counter->entry.parent == NULL || mission == self->mission);
  if ((mission != NULL && mission != self->mission) ||
      (kind != NULL && !g_ptr_array_find (reading->kinds, kind, NULL)))
    return;

  self->reads_round |= reads (entry, SM_NAME_ROUND);
  self->watched |= find_watched (entry);
  self->has_surprises |= entry->shape == &sm_section_shape && ((const SmSection *) entry)->hidden;
  self->has_surprises |= mission != NULL && sm_entry_is (entry, "draw");
  if (sm_entry_is_effect (entry))
    g_ptr_array_add (self->effects, (gpointer) entry);
  if (sm_entry_is (entry, "go"))
    g_ptr_array_add (self->leaps, (gpointer) entry);
}

static void
find_clocks (SmRulebook *self, const SmPack *pack)
{
  for (guint i = 0; i < self->effects->len; i++)
    {
      const SmEffect *effect = self->effects->pdata[i];
      const SmCounter *counter = sm_effect_find_subject (effect, &sm_counter_shape);
      const SmTrigger *on = (const SmTrigger *) effect->entry.parent;

      if (counter != NULL && on->entry.shape == &sm_on_shape && on->occasion == SM_ON_ROUND &&
          on->guard == NULL && effect->guard == NULL && sm_formula_is_constant (effect->amount) &&
          sm_entry_find_ancestor (on, &sm_mission_shape) != NULL)
        self->ticks[sm_pack_counter_slot (pack, counter)] =
            sm_formula_evaluate (effect->amount, NULL, NULL);
    }
}

static void
measure_steps (SmRulebook *self)
{
  guint count = self->mission->scenes.len;
  g_autoptr (GPtrArray) exits = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint *queue = g_new (guint, count);

  self->steps = memset (g_malloc_n (count, count), SM_NO_WAY, (gsize) count * count);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (exits, sm_scene_list_exits (self->mission->scenes.at[i]));
  for (guint from = 0; from < count; from++)
    {
      guint8 *steps = &self->steps[(gsize) from * count];

      steps[queue[0] = from] = 0;
      for (guint next = 0, end = 1; next < end; next++)
        for (guint i = 0; i < ((GArray *) exits->pdata[queue[next]])->len; i++)
          {
            guint to =
                g_array_index ((GArray *) exits->pdata[queue[next]], SmExit, i).to->entry.index;

            if (steps[to] == SM_NO_WAY)
              steps[queue[end++] = to] = MIN (steps[queue[next]] + 1, SM_NO_WAY - 1);
          }
    }
}

static void
find_tolls (SmRulebook *self, const SmPack *pack)
{
  self->tolls = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < pack->conditions.len; i++)
    {
      const SmCondition *condition = pack->conditions.at[i];

      g_ptr_array_add (self->tolls, g_new (SmToll, condition->stages + 1));
      sm_condition_find_tolls (condition, self->tolls->pdata[i]);
    }
  self->hit_tolls = g_new (SmToll, pack->enemies.len);
  for (guint i = 0; i < pack->enemies.len; i++)
    self->hit_tolls[i] = sm_enemy_kind_find_toll (pack->enemies.at[i]);
}

SmRulebook *
sm_rulebook_new (const SmPack *pack, const SmMission *mission)
{
  SmRulebook *self = g_new0 (SmRulebook, 1);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();

  self->mission = mission;
  self->effects = g_ptr_array_new ();
  self->leaps = g_ptr_array_new ();
  sm_pack_walk (pack, find_spawns, &(Reading){ self, kinds });
  sm_pack_walk (pack, read_rule, &(Reading){ self, kinds });
  self->has_surprises |= self->has_secrets;
  find_clocks (self, pack);
  find_tolls (self, pack);
  measure_steps (self);
  return self;
}

void
sm_rulebook_free (SmRulebook *self)
{
  g_ptr_array_unref (self->effects);
  g_ptr_array_unref (self->leaps);
  g_ptr_array_unref (self->tolls);
  g_free (self->hit_tolls);
  g_free (self->steps);
  g_free (self);
}

const SmEntry *
sm_effect_find_cause (const SmEffect *effect)
{
  const SmEntry *holder = effect->entry.parent;

  return holder->shape == &sm_on_shape && (holder->parent->shape == &sm_check_shape ||
                                           holder->parent->shape == &sm_link_shape)
             ? holder->parent
             : holder;
}

int
sm_state_guess (const SmState *state, const SmFormula *formula)
{
  SmRandom random;

  if (formula == NULL)
    return 1;
  sm_random_init (&random, 1);
  return sm_state_evaluate (state, formula, &sm_state_hero (state, 0)->actor, &random);
}

static guint
name_way (const SmEntry *way)
{
  const SmEntry *mission = sm_entry_find_ancestor (way, &sm_mission_shape);

  return mission != NULL ? mission->index << 20 | (way->ordinal - mission->ordinal) : 0;
}

void
sm_style_shun (SmStyle *self, const SmEntry *way)
{
  self->shunned[self->n_shunned++] = name_way (way);
}

gboolean
sm_style_shuns (const SmStyle *self, const SmEntry *way)
{
  for (guint i = 0; way != NULL && i < self->n_shunned; i++)
    if (self->shunned[i] == name_way (way))
      return TRUE;
  return FALSE;
}
