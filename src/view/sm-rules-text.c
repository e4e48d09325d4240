#include "sm-rules-text.h"

#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* What a hidden counter keeps stays the pack's own secret. */
static char *
describe_effects (const SmList *effects, const char *self, const char *other)
{
  g_autoptr (GPtrArray) open = g_ptr_array_new ();

  for (guint i = 0; i < effects->len; i++)
    {
      const SmCounter *counter = sm_effect_find_subject (effects->at[i], &sm_counter_shape);

      if (counter == NULL || !counter->hidden)
        g_ptr_array_add (open, (gpointer) effects->at[i]);
    }
  return sm_effects_describe (&(SmList){ open->len, (gconstpointer *) open->pdata }, self, other);
}

/* Translators: each of these is whom an effect falls on, and follows "for" or "to". */
#define THE_USER _("the user")
#define THE_TARGET _("the target")

static void
add_triggers (GString *text, const SmList *ons, const char *self, const char *other)
{
  for (guint i = 0; i < ons->len; i++)
    {
      const SmTrigger *on = ons->at[i];
      g_autofree char *effects = describe_effects (&on->effects, self, other);
      g_autofree char *occasion =
          sm_describe_guarded (_(sm_occasion_names[on->occasion]), on->guard);

      /* One that no element spells out is short for a field, which is told as such. */
      if (*effects != '\0' && on->entry.ordinal != 0)
        sm_text_append_printf (text, " ", "%s: %s.", occasion, effects);
    }
}

char *
sm_describe_effects (const SmList *effects)
{
  return describe_effects (effects, _("that hero"), "");
}

static const char *
word_range (int range)
{
  return range == SM_RANGE_SIGHT ? _("within sight") : _("at any range");
}

char *
sm_describe_item (const SmItem *item)
{
  GString *text = g_string_new (NULL);

  if (item->against != NULL)
    g_string_printf (text, _("%s against %s, damage %d"), item->attribute->entry.name,
                     item->against->entry.name, item->damage);
  if (item->modifier != 0)
    sm_text_append_printf (text, ", ", "%s %s", item->attribute->entry.name,
                           SM_SIGNED (item->modifier));
  if (item->heals > 0)
    sm_text_append_printf (text, ", ", _("heals %d"), item->heals);
  for (guint i = 0; i < item->cures.len; i++)
    sm_text_append_printf (text, ", ", _("ends %s"), ((const SmEntry *) item->cures.at[i])->name);
  if (item->n_written > 0)
    sm_text_take (
        text, ", ",
        describe_effects (
            &(SmList){ item->n_written, item->effects.at + (item->effects.len - item->n_written) },
            THE_USER, THE_TARGET));
  if (item->range != SM_RANGE_CLOSE)
    sm_text_append (text, ", ", word_range (item->range));
  if (item->armour > 0)
    sm_text_append_printf (text, ", ", _("armour %d"), item->armour);
  if (item->consumable)
    sm_text_append (text, ", ", _("one use"));
  if (item->ons.len > 0)
    g_string_append_c (text, '.');
  add_triggers (text, &item->ons, THE_USER, THE_TARGET);
  return g_string_free (text, FALSE);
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

char *
sm_describe_ability (const SmAbility *ability)
{
  g_autofree char *effects = describe_effects (&ability->effects, THE_USER, THE_TARGET);
  g_autofree char *rule = sm_describe_guarded (effects, ability->guard);
  GString *text = g_string_new (ability->text);

  if (ability->text == NULL && *rule != '\0')
    g_string_printf (text, "%s.", rule);
  if (ability->range != SM_RANGE_CLOSE)
    sm_text_append_printf (text, " ", _("Works %s."), word_range (ability->range));
  if (ability->uses != SM_UNSET)
    sm_text_take (text, " ", describe_uses (ability));
  if (sm_ability_is_free (ability))
    sm_text_append (text, " ", _("Costs no action."));
  return g_string_free (text, FALSE);
}

static char *
describe_condition (const SmCondition *condition)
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
  add_triggers (text, &condition->ons, _("the bearer"), "");
  if (condition->change != NULL)
    sm_text_append_printf (text, " ", _("Each round, “%s” moves its stage."),
                           condition->change->entry.name);
  return g_string_free (text, FALSE);
}

/* NULL if there is nothing to tell. */
static char *
describe_field (const SmField *field, gconstpointer entry)
{
  gconstpointer value = sm_field_address (field, entry);
  g_autofree char *text = sm_field_to_string (field, entry);
  const char *words = text;

  if (field->type == SM_FIELD_FLAG || text == NULL)
    return field->type == SM_FIELD_FLAG && *(const gboolean *) value ? g_strdup (_(field->label))
                                                                     : NULL;
  if (field->type == SM_FIELD_REFERENCE)
    words = (*(const SmEntry *const *) value)->name;
  else if (field->type == SM_FIELD_KEYWORD)
    words = _(field->meanings[*(const int *) value]);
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
      gboolean is_rule = field->label != NULL && field->keywords != sm_emblem_ids;
      g_autofree char *words =
          is_rule && (with_usual || !is_usual) ? describe_field (field, entry) : NULL;

      if (words != NULL)
        sm_text_append (text, "; ", words);
    }
  return g_string_free (text, FALSE);
}

static void
add_tactic_effects (GString *text, const SmTactic *tactic)
{
  g_autofree char *effects = describe_effects (&tactic->effects, _("this enemy"), "");

  if (*effects != '\0')
    sm_text_append_printf (text, " ", _("First: %s."), effects);
  add_triggers (text, &tactic->ons, _("this enemy"), _("that hero"));
}

char *
sm_describe_tactic (const SmTactic *tactic)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (const SmField *field = sm_tactic_shape.fields; field->name != NULL; field++)
    if (field->type != SM_FIELD_FORMULA && !sm_field_is_at_default (field, tactic))
      sm_text_take (numbers, "; ",
                    sm_field_address (field, tactic) == &tactic->attack && tactic->attack == 0
                        ? g_strdup (_("No attack"))
                        : describe_field (field, tactic));
  if (numbers->len > 0)
    g_string_printf (text, "%s.", numbers->str);
  add_tactic_effects (text, tactic);
  return g_string_free (text, FALSE);
}

char *
sm_describe_enemy_in_play (const SmEnemyKind *kind, const SmTactic *tactic)
{
  g_autofree char *fields = kind != NULL ? sm_describe_fields (kind, FALSE) : NULL;
  GString *text = g_string_new (NULL);

  if (kind == NULL)
    return g_string_free (text, FALSE);
  if (*fields != '\0')
    g_string_printf (text, "%s.", fields);
  add_triggers (text, &kind->ons, _("this enemy"), _("that hero"));
  if (tactic != NULL)
    add_tactic_effects (text, tactic);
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
      g_autofree char *name = sm_describe_guarded (tactic->entry.name, tactic->guard);
      g_autofree char *rules = sm_describe_tactic (tactic);

      sm_text_append_printf (text, " ", *rules != '\0' ? _("Tactic %s: %s") : _("Tactic %s."),
                             name, rules);
    }
  return g_string_free (text, FALSE);
}

char *
sm_describe_rules (const SmEntry *entry)
{
  if (entry->shape == &sm_item_shape)
    return sm_describe_item ((const SmItem *) entry);
  if (entry->shape == &sm_ability_shape)
    return sm_describe_ability ((const SmAbility *) entry);
  if (entry->shape == &sm_condition_shape)
    return describe_condition ((const SmCondition *) entry);
  return entry->shape == &sm_enemy_shape ? sm_describe_enemy_rules ((const SmEnemyKind *) entry)
                                         : g_strdup ("");
}
