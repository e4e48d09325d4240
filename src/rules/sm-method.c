#include "sm-method.h"

#include <glib/gi18n.h>

/* clang-format off */
#define EACH_METHOD(X) \
  X (go_first) \
  X (symbol_dice) \
  X (tick_cards) \
  X (choice_cards) \
  X (profession_cards) \
  X (tokens) \
  X (tracks) \
  X (d20) \
  X (custom)

#define DECLARE(name) extern const SmMethod sm_method_##name;
#define LIST(name) &sm_method_##name,

EACH_METHOD (DECLARE)
const SmMethod *const sm_methods[] = { EACH_METHOD (LIST) NULL };
/* clang-format on */

SmOdds
sm_variant_odds (const SmVariant *self, const SmCheck *check, const SmPile *pile)
{
  SmOdds odds = { { 0 } };

  sm_variant_method (self)->weigh (self, check, pile, &odds);
  sm_odds_normalize (&odds);
  return odds;
}

SmPile *
sm_variant_deal (const SmVariant *self, SmPile *pile, SmRandom *random)
{
  if (self->deck == NULL)
    return NULL;
  sm_pile_init (pile, self->deck, random);
  return pile;
}

int
sm_variant_cost (const SmVariant *self, const SmCheck *check)
{
  SmPrompt prompt;
  SmVerdict verdict;

  if (sm_variant_method (self)->step (self, check, NULL, 0, &prompt, &verdict))
    return SM_UNSET;
  return prompt.kind == SM_PROMPT_AMOUNT ? prompt.cost : SM_UNSET;
}

SmCheck
sm_variant_plain_check (const SmVariant *self,
                        int score,
                        int target,
                        const SmEntry *profession,
                        const SmEntry *attribute)
{
  const SmMethod *method = sm_variant_method (self);
  SmCheck check = {
    .base = score,
    .target = target,
    .dc = SM_UNSET,
    .profession = profession,
    .attribute = attribute,
    .spend = method->spends_score ? score : SM_UNSET,
  };

  for (guint i = 0; method->resources[i] != NULL; i++)
    {
      int capacity = method->resources[i]->capacity (self, score);

      check.pools[i] = MAX (capacity, 0);
    }
  return check;
}

void
sm_variant_seal (SmVariant *self)
{
  g_autoptr (GString) content = g_string_new (NULL);
  g_autofree char *hash = NULL;

  sm_entry_fingerprint (self, content);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, content->str, -1);
  g_strlcpy (self->revision, hash, sizeof self->revision);
}

const char *
sm_grade_name (SmGrade grade)
{
  static const char *const names[] = { N_("weak"), N_("good"), N_("excellent") };

  return _(names[grade]);
}

SmOutcome
sm_outcome_by_margin (int total, int target, int margin)
{
  if (total < target)
    return SM_FAILURE;
  return margin != SM_UNSET && total >= target + margin ? SM_CRITICAL_SUCCESS : SM_SUCCESS;
}

char *
sm_variant_find_deck_problem (gconstpointer variant)
{
  return sm_deck_require (((const SmVariant *) variant)->deck, sm_variant_method (variant)->card);
}

static void
note_parts (const SmEntry *entry, gpointer parts)
{
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      gpointer const *part = sm_field_address (field, entry);

      if (field->type == SM_FIELD_REFERENCE &&
          (sm_field_refers_to (field, "die") || sm_field_refers_to (field, "deck")) &&
          *part != NULL && !g_ptr_array_find (parts, *part, NULL))
        g_ptr_array_add (parts, *part);
    }
}

GPtrArray *
sm_variant_list_parts (const SmVariant *variant)
{
  GPtrArray *parts = g_ptr_array_new ();

  sm_entry_walk (variant, note_parts, parts);
  return parts;
}
