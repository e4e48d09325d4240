#include "sm-whole-board.h"

#include "sm-command.h"
#include "sm-describe.h"
#include "sm-intention.h"
#include "sm-rules-text.h"
#include "sm-stat.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static void
line_free (gpointer data)
{
  SmBoardLine *self = data;

  g_free (self->name);
  g_free (self->text);
  g_free (self->detail);
  g_ptr_array_unref (self->controls);
  g_strfreev (self->setter);
  g_free (self);
}

/* Takes @text and @detail. */
static SmBoardLine *
add_line (GPtrArray *lines, const char *name, char *text, char *detail)
{
  SmBoardLine *self = g_new (SmBoardLine, 1);

  *self = (SmBoardLine){ g_strdup (name), text, detail, .controls = sm_control_array_new () };
  g_ptr_array_add (lines, self);
  return self;
}

/* Takes @command. */
static SmControl *
add_button (SmBoardLine *line, const char *text, const char *spoken, GStrv command)
{
  SmControl *control = sm_controls_add (line->controls, g_strdup (text));

  control->spoken = g_strdup_printf (spoken, line->name);
  control->command = command;
  return control;
}

GStrv
sm_board_line_set (const SmBoardLine *self, int value)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_addv (words, (const char **) self->setter);
  g_strv_builder_add (words, value != SM_UNSET ? SM_NUMBER (value) : "untrained");
  return g_strv_builder_end (words);
}

/* What conditions, a tactic and the mission make of a number, or NULL if they leave it as it is. */
static char *
describe_real_value (const SmState *state, const SmActor *actor, const SmStat *stat)
{
  const SmHero *hero = sm_actor_as_hero ((SmActor *) actor);
  const SmEnemy *enemy = (const SmEnemy *) actor;
  int value = *stat->value;

  for (guint i = 0; hero != NULL && i < state->pack->attributes.len; i++)
    if (stat->value == &hero->attributes[i])
      value = sm_hero_attribute (hero, state->pack->attributes.at[i]);
  for (guint i = 0; i < state->pack->defences.len; i++)
    if (stat->value == &actor->defences[i])
      value = sm_state_defence (state, actor, state->pack->defences.at[i]);
  if (actor->is_enemy && stat->value == &enemy->attack)
    value = sm_enemy_stance (enemy, state).attack;
  if (actor->is_enemy && stat->value == &enemy->damage)
    value = sm_enemy_stance (enemy, state).damage;
  return value != *stat->value ? g_strdup_printf (_("Counts as %d now"), value) : NULL;
}

static void
add_stat (GPtrArray *lines, const SmState *state, const SmActor *actor, const SmStat *stat)
{
  int value = *stat->value;
  SmBoardLine *line =
      add_line (lines, stat->name,
                g_strdup_printf ("%s: %s", stat->name,
                                 value != SM_UNSET ? SM_NUMBER (value) : _("untrained")),
                describe_real_value (state, actor, stat));

  line->value = value;
  line->min = stat->min;
  line->max = stat->max;
  line->is_rank = stat->is_rank;
  line->setter =
      SM_STRV_NEW (actor->is_enemy ? "enemy" : "hero", "set", sm_actor_word (actor), stat->id);
  for (int by = -1; by <= 1; by += 2)
    {
      int next = value == SM_UNSET ? 0 : value + by;
      gboolean untrains = stat->is_rank && by < 0 && (value == 0 || value == SM_UNSET);
      SmControl *control =
          add_button (line, by < 0 ? "−" : "+", by < 0 ? _("Lower: %s") : _("Raise: %s"),
                      sm_board_line_set (line, untrains ? SM_UNSET : next));

      control->repeats = TRUE;
      if (next < stat->min || next > stat->max || (untrains && value == SM_UNSET))
        control->obstacle = g_strdup (_("That is as far as it goes."));
    }
}

static void
add_condition (GPtrArray *lines,
               const SmState *state,
               const SmActor *actor,
               const SmCondition *condition)
{
  int stage = sm_actor_stage (actor, condition);
  SmBoardLine *line = add_line (lines, condition->entry.name, sm_describe_stage (condition, stage),
                                sm_describe_rules (&condition->entry));
  SmMove move = { actor->is_enemy ? &sm_verb_enemy_condition : &sm_verb_condition, actor->id,
                  actor->id, condition, .number = SM_CONDITION_REMOVE };

  line->entry = &condition->entry;
  line->value = stage;
  line->max = condition->stages;
  if (stage > 0)
    add_button (line, _("End"), _("End: %s"), sm_move_spell (&move, state))->selected = TRUE;
  move.number = SM_CONDITION_ADD;
  if (stage < condition->stages)
    add_button (line, "+", _("Raise: %s"), sm_move_spell (&move, state));
}

/* Takes @text. */
static void
add_move (GPtrArray *controls, const SmState *state, char *text, SmMove move)
{
  sm_controls_add (controls, text)->command = sm_move_spell (&move, state);
}

static void
add_item (GPtrArray *lines, const SmState *state, const SmHero *hero, const SmItem *item)
{
  guint copies = sm_hero_count_item (hero, item);
  g_autoptr (GError) obstacle = NULL;
  SmBoardLine *line =
      add_line (lines, item->entry.name,
                g_strdup_printf (copies > 1 ? "%s ×%u" : "%s", item->entry.name, copies),
                sm_hero_can_use (hero, item, &obstacle) ? sm_describe_item (item)
                                                        : g_strdup (obstacle->message));
  GPtrArray *controls = line->controls;
  guint id = hero->actor.id;
  const SmActor *other;

  line->entry = &item->entry;
  if (item->aim != SM_AIM_ENEMY && item != sm_hero_ready_weapon (hero))
    add_move (controls, state, g_strdup (sm_item_is_readied (item) ? _("Make ready") : _("Use")),
              (SmMove){ &sm_verb_use, id, .entry = item });
  for (guint i = 0; (other = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      g_autofree char *title = sm_actor_title (other);

      if (other->id != id && item->aim == (other->is_enemy ? SM_AIM_ENEMY : SM_AIM_HERO) &&
          sm_actor_reaches (&hero->actor, other, item->range, state, NULL))
        add_move (controls, state, g_strdup_printf (_("Use on %s"), title),
                  (SmMove){ &sm_verb_use, id, other->id, .entry = item });
      if (other->id != id && !other->is_enemy &&
          sm_actor_reaches (&hero->actor, other, SM_RANGE_CLOSE, state, NULL))
        add_move (controls, state, g_strdup_printf (_("Pass to %s"), title),
                  (SmMove){ &sm_verb_pass, id, other->id, .entry = item });
    }
  add_move (controls, state, g_strdup (_("Drop")), (SmMove){ &sm_verb_drop, id, .entry = item });
}

static void
add_kit (SmWholeBoard *self, const SmState *state, const SmHero *hero)
{
  const SmItem *item;

  for (guint i = 0; (item = sm_hero_next_item (hero, &i)) != NULL;)
    add_item (self->items, state, hero, item);
  for (guint i = 0; i < hero->abilities->len; i++)
    {
      const SmHeroAbility *held = sm_hero_ability (hero, i);

      add_line (self->abilities, held->ability->entry.name, sm_describe_uses_left (held),
                sm_describe_ability (held->ability));
    }
}

SmWholeBoard *
sm_view_whole_board (const SmState *state, const SmActor *actor)
{
  g_autoptr (GArray) stats = sm_actor_list_stats (actor, state);
  SmWholeBoard *self = g_new (SmWholeBoard, 1);

  *self = (SmWholeBoard){ g_ptr_array_new_with_free_func (line_free),
                          g_ptr_array_new_with_free_func (line_free),
                          g_ptr_array_new_with_free_func (line_free),
                          g_ptr_array_new_with_free_func (line_free) };
  for (guint i = 0; i < stats->len; i++)
    add_stat (self->stats, state, actor, &g_array_index (stats, SmStat, i));
  for (guint i = 0; i < state->pack->conditions.len; i++)
    add_condition (self->conditions, state, actor, state->pack->conditions.at[i]);
  if (!actor->is_enemy)
    add_kit (self, state, (const SmHero *) actor);
  return self;
}

void
sm_whole_board_free (SmWholeBoard *self)
{
  g_ptr_array_unref (self->stats);
  g_ptr_array_unref (self->conditions);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->abilities);
  g_free (self);
}

/* Takes @text and @note. */
static void
add_pick (GPtrArray *picks, const SmState *state, SmMove move, char *text, char *note)
{
  SmControl *control = sm_controls_add (picks, text);

  control->entry = move.entry;
  control->icon = sm_entry_emblem (move.entry);
  control->note = note;
  control->spoken = g_strjoin (": ", text, note != NULL && *note != '\0' ? note : NULL, NULL);
  control->command = sm_move_spell (&move, state);
}

static void
add_condition_picks (GPtrArray *picks, const SmState *state, const SmActor *actor, int way)
{
  for (guint i = 0; i < state->pack->conditions.len; i++)
    {
      const SmCondition *condition = state->pack->conditions.at[i];
      int stage = sm_actor_stage (actor, condition);
      SmMove move = { actor->is_enemy ? &sm_verb_enemy_condition : &sm_verb_condition, actor->id,
                      actor->id, condition, .number = way };

      if (!sm_move_is_allowed (&move, state, NULL))
        continue;
      add_pick (picks, state, move,
                way == SM_CONDITION_ADD ? sm_describe_stage (condition, stage + 1)
                                        : g_strdup_printf (_("End: %s"), condition->entry.name),
                way == SM_CONDITION_ADD ? sm_describe_rules (&condition->entry) : NULL);
    }
}

GPtrArray *
sm_view_picks (const SmState *state, SmKind kind, const SmActor *actor)
{
  GPtrArray *picks = sm_control_array_new ();

  for (guint i = 0; kind == SM_KIND_ENEMY && i < state->pack->enemies.len; i++)
    {
      const SmEnemyKind *enemy = state->pack->enemies.at[i];
      SmControl *control = sm_controls_add (picks, g_strdup (enemy->entry.name));

      control->entry = enemy;
      control->icon = sm_entry_emblem (enemy);
      control->note =
          g_strdup_printf (_("health %d, attack %d"), enemy->health,
                           CLAMP (enemy->attack + sm_state_shift (state), 0, SM_MAX_SCORE));
      control->spoken = g_strjoin (": ", control->text, control->note, NULL);
      control->command = SM_STRV_NEW ("enemy", "add", enemy->entry.id);
    }
  for (guint i = 0; kind == SM_KIND_ITEM && actor != NULL && i < state->pack->items.len; i++)
    {
      const SmItem *item = state->pack->items.at[i];

      add_pick (picks, state, (SmMove){ &sm_verb_give, actor->id, .entry = item },
                g_strdup (item->entry.name), sm_describe_item (item));
    }
  if (kind == SM_KIND_CONDITION && actor != NULL)
    {
      add_condition_picks (picks, state, actor, SM_CONDITION_REMOVE);
      add_condition_picks (picks, state, actor, SM_CONDITION_ADD);
    }
  return picks;
}
