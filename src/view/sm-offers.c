#include "sm-offers.h"

#include "sm-describe.h"
#include "sm-map-offers.h"
#include "sm-move-list.h"
#include "sm-request.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *controls;
  const SmState *state;
  const SmSelection *selection;
  const SmHero *hero;
  SmMoves listed;
  SmMoveKind kind; /* of what is being added */
} Builder;

static SmControl *
add_move (Builder *self, SmMove move)
{
  SmControl *control = sm_controls_add_move (self->controls, self->state, self->selection, move);

  control->kind = self->kind;
  control->is_reroll = sm_move_is_reroll (&move);
  control->is_unlikely = move.verb == &sm_verb_attack && move.entry != NULL &&
                         ((const SmItem *) move.entry)->consumable;
  return control;
}

static void
add_listed (Builder *self, const SmVerb *verb)
{
  for (guint i = 0; i < self->listed.list->len; i++)
    if (sm_moves_get (&self->listed, i)->verb == verb)
      add_move (self, *sm_moves_get (&self->listed, i))->is_suggested =
          (int) i == self->listed.suggested;
}

static void
add_intent (Builder *self, const char *text, const char *icon, const char *intent)
{
  SmControl *control = sm_controls_add (self->controls, g_strdup (text));

  control->spoken = g_strdup (text);
  control->icon = icon;
  control->intent = intent;
  control->kind = self->kind;
}

static void
add_scene (Builder *self)
{
  const SmScene *scene = self->state->scene;

  for (guint i = 0; scene != NULL && i < scene->options.len; i++)
    if (sm_option_is_shown (scene->options.at[i], self->state))
      add_move (self, sm_move_take_option (self->hero, scene->options.at[i]))->key =
          g_strdup (SM_NUMBER ((int) i + 1));
  if (!sm_state_mission_is_over (self->state))
    return;

  add_listed (self, &sm_verb_continue);
  add_listed (self, &sm_verb_replay);
  add_intent (self, _("Rate this variant…"), "star", "rate");
  add_intent (self, _("Another mission…"), "flag", "missions");
}

static void
add_targets (Builder *self)
{
  const SmEntry *trait = self->selection->trait;
  g_autoptr (SmRequest) request = NULL;
  g_autofree char *bonus = g_strdup_printf ("bonus=%d", self->selection->bonus);

  if (self->hero == NULL || trait == NULL)
    return;

  request = sm_view_request (self->state, self->selection);
  while (request->tiles->len > 0)
    {
      SmControl *tile = g_ptr_array_steal_index (request->tiles, 0);

      tile->kind = self->kind;
      tile->command = SM_STRV_NEW ("check", self->hero->name, trait->id, tile->text, bonus);
      g_ptr_array_add (self->controls, tile);
    }
}

static void
add_attacks (Builder *self)
{
  add_listed (self, &sm_verb_attack);
}

/* In turns the enemies attack by themselves, so a single defence must be asked for by its key. */
static void
add_defences (Builder *self)
{
  const SmState *state = self->state;

  if (self->hero == NULL ||
      (sm_state_is_in_turns (state) && self->selection->armed != SM_DO_DEFEND))
    return;
  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      add_move (self, (SmMove){ &sm_verb_defend, self->hero->actor.id, enemy->actor.id })
          ->is_unlikely = enemy->acted || sm_enemy_find_aim (enemy, state) != self->hero;
    }
}

/* A way that is barred is shown too, with the reason. */
static void
add_walks (Builder *self)
{
  const SmMap *map = sm_state_map (self->state);

  for (guint i = 0; map != NULL && self->hero != NULL && sm_state_is_in_turns (self->state) &&
                    i < map->sections.len;
       i++)
    {
      const SmLink *link = sm_map_find_link (map, self->hero->actor.at, map->sections.at[i]);

      if (link != NULL && sm_link_admits (link, SM_SIDE_HEROES))
        add_move (self, (SmMove){ &sm_verb_walk, self->hero->actor.id, .entry = link,
                                  .section = map->sections.at[i] });
    }
}

/* A re-roll is out of reach nearly always, so it is shown only while it is not. */
static void
add_kit (Builder *self)
{
  add_listed (self, &sm_verb_use);
  add_listed (self, &sm_verb_ability);
  add_listed (self, &sm_verb_deck_reorder);
  for (guint a = 0; self->hero != NULL && a < self->hero->abilities->len; a++)
    {
      const SmAbility *ability = sm_hero_ability (self->hero, a)->ability;
      gboolean is_listed = sm_ability_is_reroll (ability);

      for (guint i = 0; i < self->listed.list->len; i++)
        is_listed |= sm_moves_get (&self->listed, i)->entry == ability;
      if (!is_listed)
        add_move (self, (SmMove){ &sm_verb_ability, self->hero->actor.id, .entry = ability });
    }
}

SmControl *
sm_controls_add_enemy_turn (GPtrArray *controls, const SmState *state)
{
  SmControl *control =
      sm_controls_add_move (controls, state, &(SmSelection){ 0 }, sm_move_enemy_turn (state));

  if (control->obstacle == NULL && sm_state_find_ready_enemies (state) == 0)
    control->obstacle = g_strdup (_("Every enemy has had its turn. End the round."));
  return control;
}

static void
add_rest (Builder *self)
{
  const SmMoves *listed = &self->listed;

  for (guint i = 0; sm_verbs[i] != NULL; i++)
    if ((sm_verbs[i]->flags & SM_VERB_OFFERED) != 0)
      add_listed (self, sm_verbs[i]);
  if (!sm_state_is_in_turns (self->state) && self->state->enemies->len > 0)
    {
      SmControl *control = sm_controls_add_enemy_turn (self->controls, self->state);

      control->kind = self->kind;
      control->is_suggested =
          listed->suggested != SM_UNSET &&
          sm_moves_get (listed, (guint) listed->suggested)->verb == &sm_verb_enemies_attack;
    }
  add_listed (self, &sm_verb_round);
}

SmControl *
sm_controls_add_nudge (GPtrArray *controls, const SmActor *actor, int by)
{
  SmControl *control = sm_controls_add (controls, g_strdup (by < 0 ? "−" : "+"));
  g_autofree char *title = sm_actor_title (actor);
  int health = CLAMP (actor->health + by, 0, actor->max_health);

  control->spoken =
      g_strdup_printf (by < 0 ? _("One health less: %s") : _("One health more: %s"), title);
  control->command = SM_STRV_NEW (actor->is_enemy ? "enemy" : "hero", "set", sm_actor_word (actor),
                                  "health", SM_NUMBER (health));
  control->icon = by < 0 ? "minus" : "plus";
  control->repeats = TRUE;
  if (health == actor->health)
    control->obstacle = g_strdup (by < 0 ? _("Down.") : _("Full health"));
  return control;
}

static void
add_aims (GPtrArray *controls, const SmState *state, const SmEnemy *enemy)
{
  for (guint seat = 0; seat <= state->heroes->len; seat++)
    {
      const SmHero *hero = seat < state->heroes->len ? sm_state_hero (state, seat) : NULL;
      SmControl *control = sm_controls_add (controls, hero != NULL ? sm_text_shorten (hero->name)
                                                                   : g_strdup (_("Nobody")));

      control->kind = SM_DO_AIM;
      control->key = hero == NULL || seat < 9
                         ? g_strdup (SM_NUMBER (hero != NULL ? (int) seat + 1 : 0))
                         : NULL;
      control->spoken = g_strdup (control->text);
      control->command =
          SM_STRV_NEW ("enemy", "aim", enemy->label, hero != NULL ? hero->name : "nobody");
      control->is_unlikely = hero != sm_enemy_find_aim (enemy, state);
    }
}

/* Heroes go by the number of their seat, and enemies by their letter. */
static void
add_actor (Builder *self, const SmActor *actor, guint position)
{
  gboolean is_nudge = self->kind == SM_DO_WOUND || self->kind == SM_DO_HEAL;
  g_autofree char *title = sm_actor_title (actor);
  g_autofree char *name = sm_text_shorten (title);
  SmControl *control =
      is_nudge ? sm_controls_add_nudge (self->controls, actor, self->kind == SM_DO_WOUND ? -1 : 1)
               : sm_controls_add (self->controls, g_strdup (name));

  control->kind = self->kind;
  control->target = actor->id;
  control->icon = NULL;
  control->repeats = FALSE;
  control->is_unlikely = self->hero == NULL || actor != &self->hero->actor;
  control->key = actor->is_enemy ? g_strdup (((const SmEnemy *) actor)->label)
                 : position < 9  ? g_strdup (SM_NUMBER ((int) position + 1))
                                 : NULL;
  if (is_nudge)
    control->brief = g_strdup_printf (_("%s, %d left"), name, actor->health);
  else
    {
      control->spoken = g_strdup (name);
      control->intent = self->kind == SM_DO_AIM     ? "aim-enemy"
                        : self->kind == SM_DO_PLACE ? "place"
                                                    : "conditions";
      control->note = self->kind == SM_DO_AIM
                          ? sm_describe_aim (self->state, (const SmEnemy *) actor)
                      : self->kind == SM_DO_PLACE ? g_strdup (actor->at->entry.name)
                                                  : sm_describe_conditions (actor);
    }
}

static void
add_corrections (Builder *self)
{
  const SmActor *aiming = sm_state_actor (self->state, self->selection->aiming);
  const SmActor *actor;

  self->kind = self->selection->armed;
  if (self->kind == SM_DO_AIM && aiming != NULL)
    add_aims (self->controls, self->state, (const SmEnemy *) aiming);
  else if (self->kind == SM_DO_ROUTE || (self->kind == SM_DO_PLACE && aiming != NULL))
    sm_controls_add_sections (self->controls, self->state, aiming, self->hero);
  else if (self->kind == SM_DO_LINK)
    sm_controls_add_links (self->controls, self->state, self->hero);
  else
    for (guint i = 0; (actor = sm_state_nth_actor (self->state, i)) != NULL; i++)
      if (actor->is_enemy || self->kind != SM_DO_AIM)
        add_actor (self, actor, i);
}

GPtrArray *
sm_view_offers (const SmState *state, const SmSelection *selection, const SmHero *hero)
{
  static void (*const adders[]) (Builder * self) = {
    [SM_DO_SCENE] = add_scene,     [SM_DO_CHECK] = add_targets, [SM_DO_ATTACK] = add_attacks,
    [SM_DO_DEFEND] = add_defences, [SM_DO_WALK] = add_walks,    [SM_DO_USE] = add_kit,
    [SM_DO_REST] = add_rest,
  };
  Builder self = { sm_control_array_new (), state, selection, .hero = hero };

  sm_moves_list (&self.listed, state, hero);
  sm_moves_add_rerolls (&self.listed, state, hero);
  for (self.kind = SM_DO_SCENE; self.kind < G_N_ELEMENTS (adders); self.kind++)
    adders[self.kind](&self);
  if (selection->armed >= SM_DO_WOUND)
    add_corrections (&self);
  sm_moves_clear (&self.listed);
  return self.controls;
}
