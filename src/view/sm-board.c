#include "sm-board.h"

#include "sm-describe.h"
#include "sm-move-list.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static SmBoard *
board_new (const SmState *state, const SmActor *actor)
{
  SmBoard *self = g_new0 (SmBoard, 1);

  self->health = g_strdup_printf ("%d / %d", actor->health, actor->max_health);
  self->defences = sm_describe_defences (state, actor, actor->is_enemy ? "  " : "   ");
  self->attributes = sm_control_array_new ();
  self->pools = sm_control_array_new ();
  self->skills = sm_control_array_new ();
  self->items = sm_control_array_new ();
  self->moves = sm_control_array_new ();
  return self;
}

void
sm_board_free (SmBoard *self)
{
  g_free (self->name);
  g_free (self->health);
  g_free (self->status);
  g_free (self->defences);
  g_free (self->spoken);
  g_free (self->spoken_status);
  g_ptr_array_unref (self->attributes);
  g_ptr_array_unref (self->pools);
  g_ptr_array_unref (self->skills);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->moves);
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
  else if (sm_state_is_in_turns (state))
    sm_text_take (status, " · ", sm_describe_actions (&hero->actor));
  if (hero->boost != 0)
    sm_text_append_printf (status, " · ", _("%s on the next check"), SM_SIGNED (hero->boost));
  if (*conditions != '\0')
    sm_text_append (status, " · ", conditions);
  if (!self->is_open && pools.len > 0 && pools.at[0].attribute == NULL)
    sm_text_append_printf (status, " · ", "%s %d", _(pools.at[0].resource->label),
                           *pools.at[0].left);
  self->status = g_strdup (status->str);

  if (hero->acted && !sm_state_is_in_turns (state))

    sm_text_append (status, " · ", _("Has acted."));
  self->spoken_status = g_string_free (status, FALSE);
}

static void
add_attributes (SmBoard *self, const SmState *state, const SmHero *hero, const SmEntry *selected)
{
  for (guint i = 0; i < state->pack->attributes.len; i++)
    {
      const SmAttribute *attribute = state->pack->attributes.at[i];
      SmControl *control =
          sm_controls_add (self->attributes, sm_describe_attribute (state, hero, attribute));

      control->caption = g_strdup (attribute->entry.name);
      control->key = g_strdup (attribute->key);
      control->spoken = g_strdup_printf ("%s %s", attribute->entry.name, control->text);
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

/* An untrained skill is shown only while it is selected. */
static void
add_skills (SmBoard *self, const SmState *state, const SmHero *hero, const SmEntry *selected)
{
  for (guint i = 0; i < state->pack->skills.len; i++)
    {
      const SmSkill *skill = state->pack->skills.at[i];
      SmControl *control;

      if (hero->ranks[i] == SM_UNSET && selected != &skill->entry)
        continue;

      control = sm_controls_add (self->skills, sm_describe_skill (hero, skill));
      control->entry = skill;
      control->selected = selected == &skill->entry;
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
          self->items, g_strdup_printf (copies > 1 ? "%s%s ×%u" : "%s%s", is_ready ? "▸\u00A0" : "",
                                        item->entry.name, copies));

      control->spoken = is_ready ? g_strdup_printf (_("Ready weapon: %s"), item->entry.name)
                                 : g_strdup_printf (_("Use: %s"), control->text);
      control->detail = sm_describe_item (item);
      control->command =
          sm_move_spell (&(SmMove){ &sm_verb_use, hero->actor.id, .entry = item }, state);
    }
}

SmBoard *
sm_view_hero (const SmState *state, const SmSelection *selection, const SmHero *hero)
{
  SmBoard *self = board_new (state, &hero->actor);

  self->is_open = hero == sm_selection_hero (selection, state);
  self->name =
      g_strconcat (hero->name, hero->acted && !sm_hero_is_due (hero, state) ? "\u00A0✓" : "", NULL);
  self->spoken = sm_describe_health (hero);
  add_status (self, state, hero);
  if (!self->is_open)
    return self;

  add_attributes (self, state, hero, selection->trait);
  add_pools (self, state, hero);
  add_skills (self, state, hero, selection->trait);
  add_items (self, state, hero);
  return self;
}

static void
add_fight (SmBoard *self, const SmState *state, const SmSelection *selection, SmMove move)
{
  gboolean is_attack = move.verb == &sm_verb_attack;
  SmControl *control = sm_controls_add_move (self->moves, state, selection, move);
  g_autofree char *title = sm_actor_title (sm_state_actor (state, move.other));
  g_autofree char *subject = g_strjoin (", ", title, control->caption, NULL);

  g_free (control->text);
  g_free (control->spoken);
  control->text = g_strdup (is_attack ? C_("verb", "Attack") : _("Defend"));
  control->spoken =
      g_strdup_printf (is_attack ? _("Attack %s") : _("Defend against %s"), subject);
  control->selected = selection->armed == (is_attack ? SM_ACTION_ATTACK : SM_ACTION_DEFEND);
}

SmBoard *
sm_view_enemy (const SmState *state, const SmSelection *selection, const SmEnemy *enemy)
{
  SmBoard *self = board_new (state, &enemy->actor);
  const SmHero *hero = sm_selection_hero (selection, state);

  self->name = g_strdup (sm_enemy_name (enemy));
  self->status = sm_describe_conditions (&enemy->actor);
  self->spoken = sm_describe_enemy (state, enemy);
  if (hero == NULL)
    return self;

  add_fight (self, state, selection,
             (SmMove){ &sm_verb_attack, hero->actor.id, .other = enemy->actor.id });
  add_fight (self, state, selection,
             (SmMove){ &sm_verb_defend, hero->actor.id, .other = enemy->actor.id });
  return self;
}
