#include "sm-changes.h"

#include "sm-knobs.h"
#include "sm-mix.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_KINDS_TOLD = 6
};

static char *
name_kind (const SmMix *mix, guint kind)
{
  g_autoptr (SmPiece) card = mix->part->shape == &sm_deck_shape
                                 ? sm_deck_to_piece ((const SmDeck *) mix->part, kind, NULL)
                                 : NULL;

  return card != NULL ? g_strdup (card->spoken)
                      : sm_die_name_face ((const SmDie *) mix->part,
                                          mix->values != NULL ? mix->values[kind] : (int) kind);
}

static void
add_to_mean (const SmEntry *entry, gpointer data)
{
  double *sums = data;
  const SmField *field =
      sm_entry_is (entry, "row") ? sm_shape_find_field (entry->shape, "values") : NULL;
  const SmNumbers *numbers = field != NULL ? sm_field_address (field, entry) : NULL;

  for (guint i = 0; numbers != NULL && i < numbers->len; i++)
    {
      sums[0] += ((const SmCard *) entry->parent)->copies * numbers->at[i];
      sums[1] += ((const SmCard *) entry->parent)->copies;
    }
}

static char *
describe_part (const SmEntry *part)
{
  g_auto (SmMix) mix = sm_mix_read (part);
  GString *text = g_string_new (NULL);
  double sums[2] = { 0 };

  sm_entry_walk (part, add_to_mean, sums);
  if (sums[1] > 0)
    g_string_printf (text, _("new values, %.2f on average"), sums[0] / sums[1]);
  else if (sm_mix_has_numbers (&mix))
    sm_text_take (text, "", sm_field_to_string (sm_die_shape.fields, part));
  for (guint i = 0; !sm_mix_has_numbers (&mix) && i < mix.n_kinds; i++)
    {
      g_autofree char *name = name_kind (&mix, i);

      if (mix.n_kinds > MOST_KINDS_TOLD)
        sm_text_append_printf (
            text, ", ", i == 0 ? _("each card in turn has the copies %d") : "%d", mix.counts[i]);
      else if (mix.counts[i] > 0)
        sm_text_append_printf (text, "; ", "%d\u00A0×\u00A0%s", mix.counts[i], name);
    }
  return g_string_free (text, FALSE);
}

char *
sm_variant_describe_changes (const SmVariant *variant, const SmPack *before, const SmPack *after)
{
  const SmVariant *old = before->variants.at[variant->entry.index];
  const SmVariant *changed = after->variants.at[variant->entry.index];
  g_autoptr (GPtrArray) old_parts = sm_variant_list_parts (old);
  g_autoptr (GPtrArray) parts = sm_variant_list_parts (changed);
  GString *text = g_string_new (NULL);

  for (const SmField *field = old->entry.shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_NUMBER && *(const int *) sm_field_address (field, old) !=
                                              *(const int *) sm_field_address (field, changed))
      sm_text_append_printf (text, " ", _("%s: %d (was %d)."), _(field->label),
                             *(const int *) sm_field_address (field, changed),
                             *(const int *) sm_field_address (field, old));
  for (guint i = 0; i < MIN (parts->len, old_parts->len); i++)
    {
      g_autofree char *was = describe_part (old_parts->pdata[i]);
      g_autofree char *is = describe_part (parts->pdata[i]);

      if (!g_str_equal (was, is))
        sm_text_append_printf (text, " ", "%s: %s.", ((const SmEntry *) parts->pdata[i])->name, is);
    }
  for (guint i = 0; i < after->missions.len; i++)
    if (sm_mission_shift (after->missions.at[i], variant) !=
        sm_mission_shift (before->missions.at[i], variant))
      sm_text_append_printf (text, " ", _("Targets %+d in %s."),
                             sm_mission_shift (after->missions.at[i], variant),
                             ((const SmEntry *) after->missions.at[i])->name);
  return g_string_free (text, FALSE);
}
