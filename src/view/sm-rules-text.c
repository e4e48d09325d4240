#include "sm-rules-text.h"

#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-wording.h"

#include <glib/gi18n.h>

typedef enum
{
  SCREEN,
  PAPER
} Medium;

static const char *const separators[] = { [SCREEN] = " ", [PAPER] = "\n" };

char *
sm_describe_effect (const SmEffect *effect)
{
  const SmEntry *top = &effect->entry;

  while (top->parent != NULL)
    top = top->parent;
  /* Translators: each of these is whom an effect falls on, and follows "for" or "to". */
  if (top->shape == &sm_enemy_shape)
    return sm_effect_describe (effect, _("this enemy"), _("that hero"));
  if (top->shape == &sm_condition_shape)
    return sm_effect_describe (effect, _("the bearer"), "");
  return sm_effect_describe (effect,
                             top->shape == &sm_item_shape || top->shape == &sm_ability_shape
                                 ? _("the user")
                                 : _("the acting hero"),
                             _("the target"));
}

/* On screen, what a hidden counter keeps stays the pack's own secret. */
static char *
describe_effects (const SmList *effects, Medium medium)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    {
      const SmCounter *counter = sm_effect_find_subject (effects->at[i], &sm_counter_shape);

      if (medium == PAPER || counter == NULL || !counter->hidden)
        sm_text_take (text, ", ", sm_describe_effect (effects->at[i]));
    }
  return g_string_free (text, FALSE);
}

char *
sm_describe_occasion (const SmTrigger *trigger)
{
  g_autofree char *condition = NULL;

  if (trigger->entry.shape != &sm_when_shape)
    return sm_word_guarded (_(sm_occasion_names[trigger->occasion]), trigger->guard, trigger);
  condition = sm_word_condition (trigger->guard, trigger);
  return *condition != '\0' ? g_strdup_printf (_("As soon as %s"), condition)
                            : g_strdup (_("At once"));
}

static char *
describe_trigger (const SmTrigger *trigger, Medium medium)
{
  g_autofree char *effects = describe_effects (&trigger->effects, medium);
  g_autofree char *occasion = sm_describe_occasion (trigger);

  return *effects != '\0' ? g_strdup_printf ("%s: %s.", occasion, effects) : NULL;
}

char *
sm_describe_trigger (const SmTrigger *trigger)
{
  return describe_trigger (trigger, PAPER);
}

static void
add_triggers (GString *text, const SmList *ons, Medium medium)
{
  for (guint i = 0; i < ons->len; i++)
    {
      g_autofree char *rule = describe_trigger (ons->at[i], medium);

      if (rule != NULL)
        sm_text_append (text, separators[medium], rule);
    }
}

static const char *
word_range (int range)
{
  return range == SM_RANGE_SIGHT ? _("within sight") : _("at any range");
}

static char *
describe_item (const SmItem *item, Medium medium)
{
  const char *comma = medium == SCREEN ? ", " : "\n";
  const SmList written = { item->n_written,
                           item->effects.at + (item->effects.len - item->n_written) };
  GString *text = g_string_new (NULL);

  if (item->against != NULL)
    g_string_printf (
        text, medium == SCREEN ? _("%s against %s, damage %d") : _("Attack with %s against %s"),
        item->attribute->entry.name, item->against->entry.name, item->damage);
  if (item->modifier != 0 && medium == SCREEN)
    sm_text_append_printf (text, comma, "%s %s", item->attribute->entry.name,
                           SM_SIGNED (item->modifier));
  if (item->heals > 0 && medium == SCREEN)
    sm_text_append_printf (text, comma, _("heals %d"), item->heals);
  for (guint i = 0; i < item->cures.len; i++)
    sm_text_append_printf (text, i == 0 ? comma : ", ", i == 0 ? _("ends %s") : "%s",
                           ((const SmEntry *) item->cures.at[i])->name);
  if (written.len > 0)
    sm_text_take (text, comma, describe_effects (&written, medium));
  if (item->range != SM_RANGE_CLOSE)
    sm_text_append (text, ", ", word_range (item->range));
  if (item->armour > 0 && medium == SCREEN)
    sm_text_append_printf (text, comma, _("armour %d"), item->armour);
  if (item->consumable)
    sm_text_append (text, comma, _("one use"));
  if (item->ons.len > 0)
    g_string_append_c (text, '.');
  add_triggers (text, &item->ons, medium);
  for (guint i = 0; medium == PAPER && i < item->skills.len; i++)
    sm_text_append_printf (text, i == 0 ? comma : _(" or "), i == 0 ? _("Needs %s") : "%s",
                           ((const SmEntry *) item->skills.at[i])->name);
  return g_string_free (text, FALSE);
}

char *
sm_describe_item (const SmItem *item)
{
  return describe_item (item, SCREEN);
}

static char *
describe_uses (const SmAbility *ability)
{
  static const char *const wordings[] = {
    [SM_PER_MISSION] = NP_("Once a mission.", "{count} times a mission."),
    [SM_PER_SCENE] = NP_("Once a scene.", "{count} times a scene."),
    [SM_PER_ROUND] = NP_("Once a round.", "{count} times a round."),
  };
  g_autoptr (SmPhrase) uses =
      sm_phrase_new (wordings[ability->per], SM_NUMBER (ability->uses), NULL);

  return sm_phrase_format (uses);
}

static char *
describe_ability (const SmAbility *ability, Medium medium)
{
  g_autofree char *effects = describe_effects (&ability->effects, medium);
  g_autofree char *rule = sm_word_guarded (effects, ability->guard, ability);
  GString *text = g_string_new (ability->text);

  if (ability->text == NULL && *rule != '\0')
    g_string_printf (text, "%s.", rule);
  if (ability->range != SM_RANGE_CLOSE)
    sm_text_append_printf (text, separators[medium], _("Works %s."), word_range (ability->range));
  if (ability->uses != SM_UNSET)
    sm_text_take (text, separators[medium], describe_uses (ability));
  if (sm_ability_is_free (ability))
    sm_text_append (text, separators[medium], _("Costs no action."));
  return g_string_free (text, FALSE);
}

char *
sm_describe_ability (const SmAbility *ability)
{
  return describe_ability (ability, SCREEN);
}

static char *
describe_condition (const SmCondition *condition, Medium medium)
{
  GString *text = g_string_new (NULL);

  if (condition->attribute != NULL && condition->modifier != 0)
    {
      const SmList *defences = &condition->attribute->defences;
      g_autoptr (GString) shifted = g_string_new (condition->attribute->entry.name);

      for (guint i = 0; i < defences->len; i++)
        sm_text_append (shifted, i + 1 < defences->len ? ", " : _(" and "),
                        ((const SmEntry *) defences->at[i])->name);
      g_string_printf (text, condition->stages > 1 ? _("%s %s for each stage.") : "%s %s.",
                       shifted->str, SM_SIGNED (condition->modifier));
    }
  add_triggers (text, &condition->ons, medium);
  if (condition->change != NULL)
    sm_text_append_printf (text, separators[medium], _("Each round, “%s” moves its stage."),
                           condition->change->entry.name);
  return g_string_free (text, FALSE);
}

/* NULL if there is nothing to tell. */
static char *
describe_field (const SmField *field, gconstpointer entry)
{
  gconstpointer value = sm_field_address (field, entry);
  g_autofree char *text = sm_field_to_string (field, entry);
  g_autofree char *number = NULL;
  const char *words = text;

  if (field->type == SM_FIELD_FLAG || text == NULL)
    return field->type == SM_FIELD_FLAG && *(const gboolean *) value ? g_strdup (_(field->label))
                                                                     : NULL;
  if (field->type == SM_FIELD_REFERENCE)
    words = (*(const SmEntry *const *) value)->name;
  else if (field->type == SM_FIELD_KEYWORD)
    words = _(field->meanings[*(const int *) value]);
  else if (field->type == SM_FIELD_FORMULA)
    words = number = sm_word_number (*(const SmFormula *const *) value, entry);
  return g_str_equal (words, _(field->label))
             ? NULL
             : g_strdup_printf ("%s: %s", _(field->label), words);
}

char *
sm_describe_fields (gconstpointer entry, gboolean with_usual)
{
  GString *text = g_string_new (NULL);

  for (const SmField *field = ((const SmEntry *) entry)->shape->fields; field->name != NULL;
       field++)
    {
      gboolean is_usual = field->required || sm_field_is_at_default (field, entry);
      /* What an enemy inflicts is among its events. */
      gboolean is_rule = field->label != NULL && field->keywords != sm_emblem_ids &&
                         !g_str_equal (field->name, "inflicts");
      g_autofree char *words =
          is_rule && (with_usual || !is_usual) ? describe_field (field, entry) : NULL;

      if (words != NULL)
        sm_text_append (text, "; ", words);
    }
  return g_string_free (text, FALSE);
}

static void
add_tactic_effects (GString *text, const SmTactic *tactic, Medium medium)
{
  g_autofree char *effects = describe_effects (&tactic->effects, medium);

  if (*effects != '\0')
    sm_text_append_printf (text, " ", _("First: %s."), effects);
}

/* The usual walk, of one link toward the heroes, goes without saying. */
static void
add_walk_and_attack (GString *text, const SmEnemyKind *kind, const SmTactic *tactic)
{
  static const char *const walks[] = { [SM_TOWARD_HEROES] = N_("Walks %d."),
                                       [SM_TOWARD_AWAY] = N_("Walks %d away from the heroes."),
                                       [SM_TOWARD_GOAL] = N_("Walks %d toward a goal.") };
  static const char *const attacks[] = {
    [SM_RANGE_CLOSE] = N_("Attack %d on %s, for %d damage."),
    [SM_RANGE_SIGHT] = N_("Attack %d on %s, in sight, for %d damage."),
    [SM_RANGE_ANY] = N_("Attack %d on %s, at any range, for %d damage."),
  };
  int speed = sm_unless_unset (tactic->speed, kind->speed);

  if (speed == 0)
    sm_text_append (text, " ", _("Stays put."));
  else if (speed != 1 || tactic->toward != SM_TOWARD_HEROES)
    sm_text_append_printf (text, " ", _(walks[tactic->toward]), speed);
  if (tactic->attack == 0)
    sm_text_append (text, " ", _("No attack."));
  else
    sm_text_append_printf (text, " ", _(attacks[sm_unless_unset (tactic->range, kind->range)]),
                           sm_unless_unset (tactic->attack, kind->attack),
                           (tactic->against != NULL ? tactic->against : kind->against)->entry.name,
                           sm_unless_unset (tactic->damage, kind->damage));
}

static char *
describe_tactic (const SmTactic *tactic, Medium medium)
{
  g_autofree char *condition =
      tactic->guard != NULL ? sm_word_condition (tactic->guard, tactic) : g_strdup ("");
  GString *text = g_string_new (NULL);

  if (*condition != '\0')
    g_string_printf (text, _("Only if %s."), condition);
  add_tactic_effects (text, tactic, medium);
  add_walk_and_attack (text, (const SmEnemyKind *) tactic->entry.parent, tactic);
  add_triggers (text, &tactic->ons, medium);
  return g_strdelimit (g_string_free (text, FALSE), "\n", ' ');
}

char *
sm_describe_tactic (const SmTactic *tactic)
{
  return describe_tactic (tactic, PAPER);
}

char *
sm_describe_enemy_in_play (const SmEnemyKind *kind, const SmTactic *tactic)
{
  g_autofree char *fields = kind != NULL ? sm_describe_fields (kind, FALSE) : NULL;
  GString *text = g_string_new (NULL);

  if (kind == NULL)
    return g_string_free (text, FALSE);
  if (tactic != NULL)
    {
      add_tactic_effects (text, tactic, SCREEN);
      add_triggers (text, &tactic->ons, SCREEN);
    }
  if (*fields != '\0')
    sm_text_append_printf (text, " ", "%s.", fields);
  add_triggers (text, &kind->ons, SCREEN);
  return g_string_free (text, FALSE);
}

char *
sm_describe_enemy_rules (const SmEnemyKind *kind)
{
  g_autofree char *own = sm_describe_enemy_in_play (kind, NULL);
  GString *text = g_string_new (own);

  for (guint i = 0; kind != NULL && i < kind->tactics.len; i++)
    {
      const SmTactic *tactic = kind->tactics.at[i];
      g_autofree char *rules = describe_tactic (tactic, SCREEN);

      sm_text_append_printf (text, "\n", _("Tactic %s: %s"), tactic->entry.name, rules);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_enemy_card (const SmEnemyKind *kind)
{
  static const SmTactic none = {
    .speed = SM_UNSET, .range = SM_UNSET, .attack = SM_UNSET, .damage = SM_UNSET
  };
  gboolean may_have_none = TRUE;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < kind->tactics.len; i++)
    may_have_none &= ((const SmTactic *) kind->tactics.at[i])->guard != NULL;
  if (may_have_none && kind->tactics.len > 0)
    g_string_append (text, _("If none applies:"));
  if (may_have_none)
    add_walk_and_attack (text, kind, &none);
  add_triggers (text, &kind->ons, PAPER);
  return g_string_free (text, FALSE);
}

static char *
describe_story_card (const SmStoryCard *card)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < card->effects.len; i++)
    {
      g_autofree char *words = sm_describe_effect (card->effects.at[i]);

      sm_text_take (text, "\n", sm_text_to_sentence (words));
    }
  if (card->once)
    sm_text_append (text, "\n", _("Only once"));
  return g_string_free (text, FALSE);
}

static char *
describe_rules (const SmEntry *entry, Medium medium)
{
  if (entry->shape == &sm_item_shape)
    return describe_item ((const SmItem *) entry, medium);
  if (entry->shape == &sm_ability_shape)
    return describe_ability ((const SmAbility *) entry, medium);
  if (entry->shape == &sm_condition_shape)
    return describe_condition ((const SmCondition *) entry, medium);
  if (entry->shape == &sm_story_card_type.shape)
    return describe_story_card ((const SmStoryCard *) entry);
  if (entry->shape == &sm_enemy_shape)
    return (medium == SCREEN ? sm_describe_enemy_rules
                             : describe_enemy_card) ((const SmEnemyKind *) entry);
  return g_strdup ("");
}

char *
sm_describe_rules (const SmEntry *entry)
{
  return describe_rules (entry, SCREEN);
}

GStrv
sm_list_card_rules (const SmEntry *entry)
{
  g_autofree char *rules = describe_rules (entry, PAPER);
  GStrv lines = g_strsplit (rules, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = lines[i];

      lines[i] = sm_text_to_sentence (line);
    }
  return lines;
}
