#include "sm-describe.h"

#include "sm-bearings.h"
#include "sm-choice.h"
#include "sm-intention.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

enum
{
  MOST_CHOICES_TOLD = 12,
  HIGHEST_USUAL_TARGET = 5,
  LONGEST_TIED_NAME = 12
};

static void
add_line (GString *text, const char *format, const char *list)
{
  if (*list != '\0')
    sm_text_append_printf (text, "\n", format, list);
}

/* How often the list has the entry at @position, or 0 if that is not the first of them. */
static guint
count_copies (const GPtrArray *entries, guint position)
{
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      if (entries->pdata[i] == entries->pdata[position] && i < position)
        return 0;
      count += entries->pdata[i] == entries->pdata[position];
    }
  return count;
}

char *
sm_describe_entries (const GPtrArray *entries)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      guint copies = count_copies (entries, i);

      if (copies > 0)
        sm_text_append_printf (names, ", ", copies > 1 ? "%s\u00A0×\u00A0%u" : "%s",
                               ((const SmEntry *) entries->pdata[i])->name, copies);
    }
  return g_string_free (names, FALSE);
}

char *
sm_describe_stage (const SmCondition *condition, int stage)
{
  return condition->stages > 1 && stage > 0
             ? g_strdup_printf (_("%s %d of %d"), condition->entry.name, stage, condition->stages)
             : g_strdup (condition->entry.name);
}

char *
sm_describe_affliction (const SmAffliction *borne)
{
  return g_strdup_printf (borne->condition->stages > 1 ? "%s\u00A0%d" : "%s",
                          borne->condition->entry.name, borne->stage);
}

char *
sm_describe_conditions (const SmActor *actor)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < actor->conditions->len; i++)
    sm_text_take (text, ", ",
                  sm_describe_stage (sm_actor_affliction (actor, i)->condition,
                                     sm_actor_affliction (actor, i)->stage));
  return g_string_free (text, FALSE);
}

static char *
describe_condition_rules (const SmActor *actor)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < actor->conditions->len; i++)
    {
      const SmEntry *condition = &sm_actor_affliction (actor, i)->condition->entry;
      g_autofree char *rules = sm_describe_rules (condition);

      if (*rules != '\0')
        sm_text_append_printf (text, "\n", "%s: %s", condition->name, rules);
    }
  return g_string_free (text, FALSE);
}

void
sm_describe_shown_numbers (GString *text,
                           const SmActor *actor,
                           const char *separator,
                           const char *end)
{
  SM_FOR_EACH_STATE_FIELD (field, sm_actor_holder (actor))
    {
      const int *value = sm_state_field_address (field, actor);

      if (field->wording == NULL || *value == field->start)
        continue;
      sm_text_append_printf (text, separator, _(field->wording),
                             field->min < 0 ? SM_SIGNED (*value) : SM_NUMBER (*value));
      g_string_append (text, end);
    }
}

char *
sm_describe_actions (const SmActor *actor)
{
  guint count = (guint) ABS (actor->actions);

  if (count == 0)
    return g_strdup (_("No action left"));
  return g_strdup_printf (actor->actions > 0
                              ? ngettext ("%u action", "%u actions", count)
                              : ngettext ("Owes %u action", "Owes %u actions", count),
                          count);
}

char *
sm_describe_uses_left (const SmHeroAbility *held)
{
  return held->left != SM_UNSET
             ? g_strdup_printf (_("%s, %d left"), held->ability->entry.name, held->left)
             : g_strdup (held->ability->entry.name);
}

char *
sm_describe_attribute (const SmState *state, const SmHero *hero, const SmAttribute *attribute)
{
  const SmMethod *method = sm_variant_method (state->variant);

  if (method->grade != NULL)
    return g_strdup (sm_grade_name (
        method->grade (state->variant, &hero->profession->entry, &attribute->entry)));
  return g_strdup_printf ("%d", sm_hero_attribute (hero, attribute));
}

/* The successes to expect from one check against each of the usual targets. */
static double
measure_strength (const SmVariant *variant, const SmEntry *profession, const SmAttribute *attribute)
{
  double strength = 0;

  for (int target = 1; target <= HIGHEST_USUAL_TARGET; target++)
    {
      SmCheck check = sm_variant_plain_check (variant, 0, target, profession, &attribute->entry);
      SmOdds odds = sm_variant_odds (variant, &check, NULL);

      strength += sm_odds_success (&odds);
    }
  return strength;
}

char *
sm_describe_standing (const SmVariant *variant,
                      const SmPack *pack,
                      const SmProfession *profession,
                      const SmAttribute *attribute)
{
  guint place = 1;
  double own;

  if (sm_variant_method (variant)->grade == NULL || pack->professions.len < 2)
    return NULL;
  own = measure_strength (variant, &profession->entry, attribute);
  for (guint i = 0; i < pack->professions.len; i++)
    place += measure_strength (variant, pack->professions.at[i], attribute) > own + 1e-9;
  /* Translators: a profession's place among all, by how good it is at an attribute. */
  return g_strdup_printf (_("No. %u of %u"), place, pack->professions.len);
}

char *
sm_describe_score (const SmState *state, const SmHero *hero, const SmAttribute *attribute)
{
  g_autofree char *value = sm_describe_attribute (state, hero, attribute);
  g_autofree char *standing =
      sm_describe_standing (state->variant, state->pack, hero->profession, attribute);

  return g_strdup_printf (standing != NULL ? "%s %s (%s)" : "%s %s", attribute->entry.name, value,
                          standing);
}

char *
sm_describe_profession (const SmProfession *profession)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < profession->attributes.len; i++)
    sm_text_append_printf (text, ", ", "%s\u00A0%d",
                           ((const SmEntry *) profession->attributes.per->at[i])->name,
                           profession->attributes.at[i]);
  return g_string_free (text, FALSE);
}

char *
sm_describe_defences (const SmState *state, const SmActor *actor, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < state->pack->defences.len; i++)
    {
      const SmDefence *defence = state->pack->defences.at[i];

      /* A long name must be able to leave its number, or the line would break within that. */
      sm_text_append_printf (
          text, separator,
          g_utf8_strlen (defence->entry.name, -1) > LONGEST_TIED_NAME ? "%s %d" : "%s\u00A0%d",
          defence->entry.name, sm_state_defence (state, actor, defence));
    }
  return g_string_free (text, FALSE);
}

char *
sm_describe_skill (const SmHero *hero, const SmSkill *skill)
{
  return g_strdup_printf ("%s %s", skill->entry.name, SM_SIGNED (sm_hero_skill_rank (hero, skill)));
}

char *
sm_describe_skills (const SmState *state, const SmHero *hero)
{
  GString *skills = g_string_new (NULL);

  for (guint i = 0; i < state->pack->skills.len; i++)
    if (hero->ranks[i] != SM_UNSET)
      sm_text_take (skills, ", ", sm_describe_skill (hero, state->pack->skills.at[i]));
  return g_string_free (skills, FALSE);
}

static void
add_scores (GString *text, const SmState *state, const SmHero *hero)
{
  g_autoptr (GString) attributes = g_string_new (NULL);
  g_autofree char *skills = sm_describe_skills (state, hero);
  g_autofree char *defences = sm_describe_defences (state, &hero->actor, ", ");

  for (guint i = 0; i < state->pack->attributes.len; i++)
    sm_text_take (attributes, ", ", sm_describe_score (state, hero, state->pack->attributes.at[i]));
  add_line (text, "%s.", attributes->str);
  add_line (text, "%s.", defences);
  add_line (text, _("Skills: %s."), skills);
}

char *
sm_describe_health (const SmHero *hero)
{
  if (g_str_equal (hero->name, hero->profession->entry.name))
    return g_strdup_printf (_("%s. Health %d of %d."), hero->name, hero->actor.health,
                            hero->actor.max_health);
  return g_strdup_printf (_("%s, %s. Health %d of %d."), hero->name, hero->profession->entry.name,
                          hero->actor.health, hero->actor.max_health);
}

char *
sm_describe_hero (const SmState *state, const SmHero *hero)
{
  GString *text = g_string_new (NULL);
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  g_autofree char *items = sm_describe_entries (hero->items);
  g_autofree char *condition_rules = describe_condition_rules (&hero->actor);
  g_autofree char *conditions = sm_describe_conditions (&hero->actor);
  g_autofree char *actions = sm_describe_actions (&hero->actor);

  sm_text_take (text, "", sm_describe_health (hero));
  if (hero->actor.health == 0)
    sm_text_append (text, " ", _("Down."));
  else if (sm_state_is_in_turns (state))
    sm_text_append_printf (text, " ", "%s.", actions);
  else if (hero->acted)
    sm_text_append (text, " ", _("Has acted."));
  sm_describe_shown_numbers (text, &hero->actor, " ", ".");
  if (hero->actor.at != NULL)
    {
      g_autofree char *walks = sm_describe_walks (state, hero);

      sm_text_append_printf (text, " ", _("In %s."), hero->actor.at->entry.name);
      sm_text_append_printf (text, " ", "%s.", walks);
    }
  add_line (text, _("Conditions: %s."), conditions);
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    if (pool->attribute != NULL)
      sm_text_append_printf (text, "\n", _("%s for %s: %d of %d."), _(pool->resource->label),
                             pool->attribute->entry.name, *pool->left, pool->capacity);
    else
      sm_text_append_printf (text, "\n", _("%s: %d of %d."), _(pool->resource->label),
                             *pool->left, pool->capacity);
  add_scores (text, state, hero);
  add_line (text, _("Items: %s."), items);
  add_line (text, "%s", condition_rules);
  for (guint i = 0; i < hero->items->len; i++)
    {
      const SmItem *item = hero->items->pdata[i];
      g_autofree char *rule = sm_describe_item (item);

      if (*rule != '\0' && count_copies (hero->items, i) > 0)
        sm_text_append_printf (text, "\n", g_str_has_suffix (rule, ".") ? "%s: %s" : "%s: %s.",
                               item->entry.name, rule);
    }
  for (guint i = 0; i < hero->abilities->len; i++)
    {
      g_autofree char *held = sm_describe_uses_left (sm_hero_ability (hero, i));
      g_autofree char *rule = sm_describe_ability (sm_hero_ability (hero, i)->ability);

      sm_text_append_printf (text, "\n", "%s: %s", held, rule);
    }
  return g_string_free (text, FALSE);
}

const SmHero *
sm_enemy_find_aim (const SmEnemy *enemy, const SmState *state)
{
  int seat = sm_enemy_foresee (enemy, state).prey;

  return seat != SM_NOBODY ? sm_state_hero (state, (guint) seat) : NULL;
}

/* What a tactic does before its walk: whom it hurts, or else a word for it. */
static void
add_first_effects (GString *text, const SmState *state, const SmEnemy *enemy)
{
  g_autoptr (GString) hurt = g_string_new (NULL);

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      int harm = sm_enemy_foresee_harm (enemy, sm_state_hero (state, seat), state);
      g_autofree char *name = harm > 0 ? sm_text_shorten (sm_state_hero (state, seat)->name) : NULL;

      if (harm > 0)
        sm_text_append_printf (hurt, ", ", _("%s by %d"), name, harm);
    }
  if (hurt->len > 0)
    sm_text_append_printf (text, " · ", _("Hurts %s"), hurt->str);
  for (guint i = 0; i < enemy->tactic->effects.len; i++)
    if (sm_entry_is (enemy->tactic->effects.at[i], "spawn") ||
        sm_entry_is (enemy->tactic->effects.at[i], "heal"))
      sm_text_append (text, " · ",
                      sm_entry_is (enemy->tactic->effects.at[i], "heal") ? _("Heals")
                                                                         : _("Brings in enemies"));
}

/* What else a hit of that tactic does to the hero. */
static void
add_hit_effect (const SmEntry *entry, gpointer text)
{
  const SmEffect *effect = (const SmEffect *) entry;

  if (!sm_entry_is_effect (entry) || entry->parent->shape != &sm_on_shape ||
      effect->who != SM_WHO_OTHER || effect->guard != NULL)
    return;
  if (sm_entry_is (effect, "inflict"))
    sm_text_append (text, ", ", ((const SmEntry *) effect->subject)->name);
  else if (sm_entry_is (effect, "place"))
    sm_text_append (text, ", ", _("dragged off"));
  else if (sm_entry_is (effect, "act") && sm_formula_is_constant (effect->amount))
    sm_text_append_printf (text, ", ", _("actions %s"),
                           SM_SIGNED (sm_formula_evaluate (effect->amount, NULL, NULL)));
}

/* "Spit · To Nest · Attacks Ada, 3 damage". */
static char *
describe_intention (const SmState *state, const SmEnemy *enemy)
{
  SmIntention intention = sm_enemy_foresee (enemy, state);
  GString *text = g_string_new (enemy->tactic != NULL ? enemy->tactic->entry.name : NULL);
  gsize bare = text->len;

  if (enemy->tactic != NULL)
    add_first_effects (text, state, enemy);
  if (intention.to != enemy->actor.at)
    sm_text_append_printf (text, " · ", _("To %s"), intention.to->entry.name);
  if (intention.prey != SM_NOBODY)
    {
      const SmHero *hero = sm_state_hero (state, (guint) intention.prey);
      g_autofree char *name = sm_text_shorten (hero->name);

      sm_text_append_printf (
          text, " · ", _("Attacks %s, %d\u00A0damage"), name,
          MAX (sm_enemy_stance (enemy, state).damage - sm_hero_armour (hero), 0));
      if (enemy->tactic != NULL)
        sm_entry_walk (enemy->tactic, add_hit_effect, text);
    }
  if (text->len == bare)
    sm_text_append (text, " · ",
                    bare > 0 && sm_enemy_stance (enemy, state).attacks ? _("Nobody in range")
                                                                       : _("Stays"));
  return g_string_free (text, FALSE);
}

char *
sm_describe_aim (const SmState *state, const SmEnemy *enemy)
{
  const SmHero *hero = sm_enemy_find_aim (enemy, state);
  g_autofree char *name = hero != NULL ? sm_text_shorten (hero->name) : NULL;

  if (enemy->acted && !sm_state_is_in_turns (state))
    return g_strdup (_("Has attacked"));
  if (sm_enemy_runs_itself (enemy) && sm_enemy_takes_part (enemy, 0) &&
      (!sm_state_is_in_turns (state) || enemy->actor.actions > 0))
    return describe_intention (state, enemy);
  return hero != NULL ? g_strdup_printf (_("Aimed at %s"), name) : g_strdup (_("Sits out"));
}

/* All that like enemies have in common. */
static char *
describe_enemy_numbers (const SmState *state, const SmEnemy *enemy)
{
  g_autofree char *defences = sm_describe_defences (state, &enemy->actor, ", ");
  g_autofree char *conditions = sm_describe_conditions (&enemy->actor);
  g_autofree char *actions = sm_describe_actions (&enemy->actor);
  g_autofree char *rules = sm_describe_enemy_in_play (enemy->kind, enemy->tactic);
  SmStance stance = sm_enemy_stance (enemy, state);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("%s. Attack %d against %s, damage %d."), defences, stance.attack,
                   stance.against->entry.name, stance.damage);
  if (sm_state_is_in_turns (state) && enemy->actor.actions != 1)
    sm_text_append_printf (text, " ", "%s.", actions);
  sm_describe_shown_numbers (text, &enemy->actor, " ", ".");
  if (*conditions != '\0')
    sm_text_append_printf (text, " ", _("Conditions: %s."), conditions);
  if (*rules != '\0')
    sm_text_append (text, " ", rules);
  return g_string_free (text, FALSE);
}

/* @name, with where the enemy stands. */
static char *
locate (const char *name, const SmEnemy *enemy)
{
  return enemy->actor.at != NULL
             ? g_strdup_printf (_("%s in %s"), name, enemy->actor.at->entry.name)
             : g_strdup (name);
}

char *
sm_describe_enemy (const SmState *state, const SmEnemy *enemy)
{
  g_autofree char *name = sm_actor_title (&enemy->actor);
  g_autofree char *title = locate (name, enemy);
  g_autofree char *numbers = describe_enemy_numbers (state, enemy);
  g_autofree char *aim = sm_describe_aim (state, enemy);

  return g_strdup_printf (_("%s. Health %d of %d. %s %s."), title, enemy->actor.health,
                          enemy->actor.max_health, numbers, aim);
}

/* Tells the enemy at @first with all that are like it, and adds their letters to @told. */
static void
add_group (GString *plans, GString *details, const SmState *state, guint first, guint *told)
{
  const char *name = sm_enemy_name (state->enemies->pdata[first]);
  g_autofree char *numbers = describe_enemy_numbers (state, state->enemies->pdata[first]);
  g_autoptr (GString) members = g_string_new (NULL);
  g_autoptr (GString) letters = g_string_new (NULL);
  guint count = 0;

  for (guint i = first; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];
      g_autofree char *own = describe_enemy_numbers (state, enemy);
      g_autofree char *aim = sm_describe_aim (state, enemy);
      g_autofree char *label = locate (enemy->label, enemy);

      if (!g_str_equal (sm_enemy_name (enemy), name) || !g_str_equal (own, numbers))
        continue;
      /* Translators: an enemy's letter, its health, and whom it is aimed at. */
      sm_text_append_printf (members, " ", _("%s, %d left. %s."), label, enemy->actor.health, aim);
      sm_text_append (letters, ", ", enemy->label);
      *told |= sm_enemy_bit (enemy);
      count++;
    }
  if (count > 1)
    sm_text_append_printf (plans, "\n", "%u × %s. %s", count, name, members->str);
  else
    sm_text_append_printf (plans, "\n", "%s %s", name, members->str);
  sm_text_append_printf (details, "\n", "%s %s: %s", name, letters->str, numbers);
}

/* What they will do comes first, so that the listener can stop there. */
char *
sm_speak_enemies (const SmState *state)
{
  GString *text =
      g_string_new (state->enemies->len == 0 ? _("There are no enemies in play.") : "");
  g_autoptr (GString) details = g_string_new (NULL);
  guint told = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    if ((told & sm_enemy_bit (state->enemies->pdata[i])) == 0)
      add_group (text, details, state, i, &told);
  add_line (text, "%s", details->str);
  return g_string_free (text, FALSE);
}

char *
sm_describe_enemies (const SmState *state)
{
  GString *text =
      g_string_new (state->enemies->len == 0 ? _("There are no enemies in play.") : "");

  for (guint i = 0; i < state->enemies->len; i++)
    sm_text_take (text, "\n", sm_describe_enemy (state, state->enemies->pdata[i]));
  return g_string_free (text, FALSE);
}

static char *
describe_roll (const SmPrompt *roll)
{
  const char *die = roll->die->entry.name;

  if (roll->keep == 1 && roll->count > 1)
    return g_strdup_printf (_("%s: enter the highest face."), die);
  if (roll->keep < roll->count)
    return g_strdup_printf (
        ngettext ("%s: enter the highest %u face.", "%s: enter the highest %u faces.", roll->keep),
        die, roll->keep);
  return g_strdup_printf (ngettext ("%s: enter %u face.", "%s: enter %u faces.", roll->keep), die,
                          roll->keep);
}

char *
sm_describe_pool_left (const SmState *state)
{
  const SmPrompt *prompt = sm_state_awaited_choice (state);

  return prompt != NULL && prompt->kind == SM_PROMPT_AMOUNT
             ? g_strdup_printf (_("You have %d."), state->attempt.check.pools[0])
             : NULL;
}

char *
sm_describe_choices (const SmState *state, gboolean show_odds, gboolean by_key)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);
  g_autofree char *means = sm_describe_pool_left (state);
  guint first = 0;
  GString *text;

  if (sm_state_awaited_roll (state) != NULL)
    return describe_roll (sm_state_awaited_roll (state));

  if (by_key && means != NULL && sm_state_awaited_choice (state)->offers == NULL)
    {
      g_autofree char *suggested =
          sm_choice_describe (choices->pdata[sm_state_suggested_choice (state)], !show_odds);

      return g_strdup_printf (_("%s Suggested: %s. The arrows give the others."), means,
                              suggested);
    }

  for (guint i = MOST_CHOICES_TOLD; i < choices->len; i++)
    if (((SmChoice *) choices->pdata[i])->suggested)
      first = i - MOST_CHOICES_TOLD / 2;

  text = g_string_new (choices->len == 0 ? _("No check is waiting for an answer.") : means);
  for (guint i = first; i < MIN (choices->len, first + MOST_CHOICES_TOLD); i++)
    {
      const SmChoice *choice = choices->pdata[i];
      g_autofree char *description = sm_choice_describe (choice, !show_odds);

      sm_text_append (text, "\n", "");
      if (!by_key || choice->is_outcome)
        g_string_append_printf (text, "%u: ", i + 1);
      g_string_append (text, description);
      if (choice->suggested)
        sm_text_append (text, " ", _("(suggested)"));
      g_string_append_c (text, '.');
    }
  if (choices->len > MOST_CHOICES_TOLD)
    sm_text_append_printf (text, "\n", _("There are %u choices in all."), choices->len);
  return g_string_free (text, FALSE);
}

char *
sm_describe_piles (const SmState *state, const SmDeck *deck)
{
  const SmPile *pile = sm_state_deck_pile (state, deck);

  if (sm_deck_is_story (deck))
    return g_strdup_printf (_("%s. Draw pile: %u. Discards: %u. Out of play: %u."),
                            deck->entry.name, sm_pile_count_draw (pile), pile->n_discard,
                            sm_deck_size (deck) - pile->size);
  return g_strdup_printf (_("%s. Draw pile: %u. In hand: %u. Discards: %u."), deck->entry.name,
                          sm_pile_count_draw (pile), pile->n_hand, pile->n_discard);
}

char *
sm_describe_deck (const SmState *state, const SmDeck *deck)
{
  const SmPile *pile = sm_state_deck_pile (state, deck);
  GString *text = g_string_new (NULL);

  sm_text_take (text, "", sm_describe_piles (state, deck));
  for (guint i = 0; i < pile->n_known; i++)
    {
      g_autoptr (SmPiece) card = sm_deck_to_piece (deck, sm_pile_top (pile)[i], NULL);

      sm_text_append_printf (text, "\n", _("On top, card %u: %s."), i + 1, card->spoken);
    }
  /* To list the story cards that are left would give the story away. */
  for (guint kind = 0; kind < deck->cards.len && !sm_deck_is_story (deck); kind++)
    {
      g_autoptr (SmPiece) card = sm_deck_to_piece (deck, kind, NULL);

      sm_text_append_printf (text, "\n", _("%u left: %s."), sm_pile_count_left (pile, kind),
                             card->spoken);
    }
  for (guint i = 1; i <= pile->n_discard; i++)
    {
      g_autoptr (SmPiece) card = sm_deck_to_piece (deck, pile->cards[pile->n_discard - i], NULL);

      sm_text_append_printf (text, "\n", _("Discard %u: %s."), i, card->spoken);
    }
  return g_string_free (text, FALSE);
}
