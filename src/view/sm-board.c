#include "sm-board.h"

#include "sm-bearings.h"
#include "sm-describe.h"
#include "sm-intention.h"
#include "sm-move-list.h"
#include "sm-offers.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

enum
{
  MOST_DOTS = 4
};

static void
add_chips (SmBoard *self, const SmActor *actor)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < actor->conditions->len; i++)
    {
      const SmAffliction *borne = sm_actor_affliction (actor, i);
      const SmCondition *condition = borne->condition;
      SmControl *chip = sm_controls_add (self->chips, sm_describe_affliction (borne));

      chip->detail = sm_describe_rules (&condition->entry);
      chip->selected = condition->modifier <= 0;
    }
  sm_describe_shown_numbers (numbers, actor, " · ", "");
  if (numbers->len > 0)
    sm_controls_add (self->chips, g_strdup (numbers->str));
}

static SmBoard *
board_new (const SmState *state, const SmSelection *selection, const SmActor *actor)
{
  SmBoard *self = g_new0 (SmBoard, 1);

  self->defences = sm_describe_defences (state, actor, " · ");
  self->place = actor->at != NULL ? sm_describe_section (state, actor->at) : NULL;
  self->attributes = sm_control_array_new ();
  self->pools = sm_control_array_new ();
  self->items = sm_control_array_new ();
  self->nudges = sm_control_array_new ();
  self->chips = sm_control_array_new ();
  for (int by = -1; by <= 1 && !selection->is_television; by += 2)
    sm_controls_add_nudge (self->nudges, actor, by);
  add_chips (self, actor);
  return self;
}

void
sm_board_free (SmBoard *self)
{
  g_free (self->name);
  g_free (self->marks);
  g_ptr_array_unref (self->chips);
  g_free (self->defences);
  g_free (self->spoken);
  g_free (self->spoken_status);
  g_ptr_array_unref (self->attributes);
  g_ptr_array_unref (self->pools);
  g_free (self->attack);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->nudges);
  g_free (self->threat);
  g_free (self->intention);
  g_free (self->place);
  g_free (self);
}

static void
add_status (SmBoard *self, const SmState *state, const SmHero *hero)
{
  GString *status = g_string_new (NULL);
  g_autofree char *conditions = sm_describe_conditions (&hero->actor);
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  if (self->is_open && !g_str_equal (hero->name, hero->profession->entry.name))
    g_string_append (status, hero->profession->entry.name);
  if (hero->actor.health == 0)
    sm_text_append (status, " · ", _("DOWN"));
  sm_describe_shown_numbers (status, &hero->actor, " · ", "");
  if (*conditions != '\0')
    sm_text_append (status, " · ", conditions);
  if (hero->actor.health == 0)
    sm_controls_add (self->chips, g_strdup (_("DOWN")))->selected = TRUE;
  if (!self->is_open && pools.len > 0 && pools.at[0].attribute == NULL)
    sm_text_append (
        status, " · ",
        sm_controls_add (self->chips, g_strdup_printf ("%s %d", _(pools.at[0].resource->label),
                                                       *pools.at[0].left))
            ->text);
  if (sm_state_is_in_turns (state))
    sm_text_take (status, " · ", sm_describe_actions (&hero->actor));
  else if (hero->acted)
    sm_text_append (status, " · ", _("Has acted."));
  if (self->place != NULL)
    sm_text_append (status, " · ", self->place);
  self->spoken_status = g_string_free (status, FALSE);
}

static char *
describe_paired (const SmState *state, const SmHero *hero, const SmAttribute *attribute)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < attribute->defences.len; i++)
    sm_text_append_printf (text, "\n", "%s %d", ((const SmEntry *) attribute->defences.at[i])->name,
                           sm_state_defence (state, &hero->actor, attribute->defences.at[i]));
  return g_string_free (text, text->len == 0);
}

static void
add_attributes (SmBoard *self, const SmState *state, const SmHero *hero, const SmEntry *selected)
{
  for (guint i = 0; i < state->pack->attributes.len; i++)
    {
      const SmAttribute *attribute = state->pack->attributes.at[i];
      SmControl *control =
          sm_controls_add (self->attributes, sm_describe_attribute (state, hero, attribute));
      g_autofree char *standing =
          sm_describe_standing (state->variant, state->pack, hero->profession, attribute);

      control->caption = g_strjoin ("\n", attribute->entry.name, standing, NULL);
      control->note = describe_paired (state, hero, attribute);
      control->key = g_strdup (attribute->key);
      control->spoken = g_strdup_printf (standing != NULL ? "%s %s, %s" : "%s %s",
                                         attribute->entry.name, control->text, standing);
      control->entry = attribute;
      control->selected = selected == &attribute->entry;
    }
}

static void
add_pools (SmBoard *self, const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    {
      const char *label = _(pool->resource->label);
      SmControl *control = sm_controls_add (
          self->pools,
          g_strdup_printf ("%s %d/%d", pool->attribute != NULL ? pool->attribute->key : label,
                           *pool->left, pool->capacity));

      control->spoken = g_strjoin (
          ", ", label, pool->attribute != NULL ? pool->attribute->entry.name : NULL, NULL);
      control->value = *pool->left;
      control->most = pool->capacity;
    }
}

static void
add_items (SmBoard *self, const SmState *state, const SmHero *hero)
{
  const SmItem *item;

  for (guint i = 0; (item = sm_hero_next_item (hero, &i)) != NULL;)
    {
      gboolean is_ready = item == sm_hero_ready_weapon (hero);
      guint copies = sm_hero_count_item (hero, item);
      SmControl *control = sm_controls_add (
          self->items, g_strdup_printf (copies > 1 ? "%s ×%u" : "%s", item->entry.name, copies));

      control->spoken = is_ready ? g_strdup_printf (_("Ready weapon: %s"), item->entry.name)
                                 : g_strdup_printf (_("Use: %s"), control->text);
      control->icon = is_ready                         ? "tick"
                      : sm_entry_emblem (item) != NULL ? sm_entry_emblem (item)
                                                       : "bag";
      control->detail = sm_describe_item (item);
      control->command =
          sm_move_spell (&(SmMove){ &sm_verb_use, hero->actor.id, .entry = item }, state);
    }
}

char *
sm_view_action_marks (const SmState *state, const SmHero *hero)
{
  int count = hero->actor.health > 0 ? hero->actor.actions : 0;
  GString *marks;

  if (!sm_state_is_in_turns (state))
    return g_strdup (hero->acted ? "\u00A0✓" : "");
  if (count > MOST_DOTS)
    return g_strdup_printf ("\u00A0●×%d", count);

  marks = g_string_new ("\u00A0");
  for (int i = 0; i < CLAMP (state->mission->actions, count, MOST_DOTS); i++)
    g_string_append (marks, i < count ? "●" : "○");
  return g_string_free (marks, FALSE);
}

SmBoard *
sm_view_hero (const SmState *state,
              const SmSelection *selection,
              const SmHero *hero,
              gboolean is_whole)
{
  SmBoard *self = board_new (state, selection, &hero->actor);

  self->is_open = selection->seat == (int) sm_state_seat (state, hero->actor.id);
  self->name = g_strdup (hero->name);
  self->marks = sm_view_action_marks (state, hero);
  self->emblem = sm_entry_emblem (hero->profession);
  self->spoken = sm_describe_health (hero);
  add_status (self, state, hero);
  if (!self->is_open || !is_whole || selection->is_television)
    return self;

  add_attributes (self, state, hero, selection->trait);
  add_pools (self, state, hero);
  add_items (self, state, hero);
  return self;
}

static char *
describe_attack (const SmState *state, const SmEnemy *enemy)
{
  GString *text = g_string_new (NULL);

  SmStance stance = sm_enemy_stance (enemy, state);

  /* Translators: an enemy's attack, the defence that it meets, and its damage. */
  g_string_printf (text,
                   stance.attacks                   ? _("%d on %s, %d\u00A0damage")
                   : enemy->tactic->effects.len > 0 ? _("No roll")
                                                    : _("No attack"),
                   stance.attack, stance.against->entry.name, stance.damage);
  if (sm_state_is_in_turns (state) && enemy->actor.actions != 1)
    sm_text_take (text, " · ", sm_describe_actions (&enemy->actor));
  return g_string_free (text, FALSE);
}

SmBoard *
sm_view_enemy (const SmState *state, const SmSelection *selection, const SmEnemy *enemy)
{
  SmBoard *self = board_new (state, selection, &enemy->actor);

  const SmHero *aim = sm_enemy_find_aim (enemy, state);
  g_autofree char *prey = aim != NULL ? sm_text_shorten (aim->name) : NULL;

  self->name = sm_text_shorten (sm_enemy_name (enemy));
  self->marks = g_strdup (enemy->acted && !sm_state_is_in_turns (state) ? "\u00A0✓" : "");
  self->emblem = sm_entry_emblem (enemy->kind);
  self->attack = describe_attack (state, enemy);
  self->threat = g_strjoin (" → ", self->attack, prey, NULL);
  self->intention = sm_enemy_runs_itself (enemy) ? sm_describe_aim (state, enemy) : NULL;
  self->spoken = sm_describe_enemy (state, enemy);
  return self;
}
