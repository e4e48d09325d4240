#include "sm-knobs.h"

#include "sm-element.h"
#include "sm-entries.h"
#include "sm-mix.h"
#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-xml.h"

#include <math.h>

/* For each turn. */
#define TILT 0.15
#define SPREAD 0.5
#define LIFT 0.125

enum
{
  MOST_TILT = 16,
  MOST_SPREAD = 4,
  MOST_LIFT = 20,
  MOST_STEPS = 5,   /* of a small number, each way */
  MOST_RANKED = 60, /* kinds of card. Among more, their order in the pack stands in */
  MOST_PAIRS = 240
};

typedef enum
{
  TURNS_NUMBER,
  TURNS_TILT,
  TURNS_SPREAD,
  TURNS_LIFT
} Kind;

typedef struct
{
  Kind kind;
  int low, high;
  const SmField *field; /* of a number */
  guint mix;
} Knob;

struct SmKnobs
{
  const SmPack *pack;
  const SmVariant *variant;
  GArray *mixes;
  guint count;
  Knob at[SM_MAX_KNOBS];
};

typedef struct
{
  const SmVariant *variant;
  const SmEntry *part;
  gboolean is_shared;
} Sharing;

static void
note_sharing (const SmEntry *entry, gpointer data)
{
  Sharing *sharing = data;
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));

  if (entry == &sharing->variant->entry ||
      sm_entry_find_ancestor (entry, sharing->variant->entry.shape) == sharing->variant)
    return;
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      gconstpointer const *value = sm_field_address (field, entry);

      sharing->is_shared |= field->type == SM_FIELD_REFERENCE && *value == sharing->part;
    }
  sm_entry_list_names (entry, names);
  for (guint i = 0; i < names->len; i++)
    sharing->is_shared |= g_array_index (names, SmName, i).subject == sharing->part;
}

typedef struct
{
  const SmEntry *part;
  const char *id;
} Copy;

static void
point_at_copy (xmlNode *element, const SmShape *shape, gpointer data)
{
  const Copy *copy = data;

  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      g_autofree char *word = sm_element_get (element, field->name);

      if (field->type == SM_FIELD_REFERENCE &&
          sm_field_refers_to (field, copy->part->shape->element) &&
          g_ascii_strcasecmp (g_strstrip (word), copy->part->id) == 0)
        sm_element_set (element, field->name, copy->id);
    }
}

/* The element of @part that only this variant uses. */
static xmlNode *
take_part (const SmKnobs *self, const SmEntry *part, SmEdit *edit)
{
  Sharing sharing = { self->variant, part };
  g_autofree char *name = g_strdup_printf ("%s (%s)", part->name, self->variant->entry.name);
  g_autofree char *id = NULL;
  xmlNode *copy;

  sm_pack_walk (self->pack, note_sharing, &sharing);
  if (!sharing.is_shared)
    return sm_edit_find (edit, part);

  copy = sm_edit_duplicate (edit, sm_edit_find (edit, part), name);
  id = sm_xml_id (copy);
  sm_element_walk (sm_edit_own (edit, sm_edit_find (edit, &self->variant->entry)), point_at_copy,
                   &(Copy){ part, id });
  return copy;
}

static double
try_more_of (const SmKnobs *self,
             const SmMix *mix,
             guint kind,
             const SmDraft *draft,
             const SmWorkload *workload)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);
  g_autofree int *counts = g_memdup2 (mix->counts, mix->n_kinds * sizeof (int));
  g_autoptr (SmPack) pack = NULL;

  counts[kind] += 2;
  sm_mix_write (mix, counts, 0, edit, take_part (self, mix->part, edit));
  pack = sm_draft_try (draft, edit, NULL);
  return pack != NULL ? sm_workload_measure (workload, pack,
                                             pack->variants.at[self->variant->entry.index], 0)
                            .strength
                      : 0;
}

static void
rank_kinds (const SmKnobs *self, SmMix *mix, const SmDraft *draft, const SmWorkload *workload)
{
  double least = G_MAXDOUBLE;
  double most = -G_MAXDOUBLE;

  for (guint i = 0; i < mix->n_kinds; i++)
    {
      mix->ranks[i] = try_more_of (self, mix, i, draft, workload);
      least = fmin (least, mix->ranks[i]);
      most = fmax (most, mix->ranks[i]);
    }
  for (guint i = 0; i < mix->n_kinds; i++)
    mix->ranks[i] = most > least ? 2 * (mix->ranks[i] - least) / (most - least) - 1 : 0;
}

static void
add_knob (SmKnobs *self, Knob knob)
{
  if (self->count < SM_MAX_KNOBS)
    self->at[self->count++] = knob;
}

static int
read_number (const SmKnobs *self, const SmField *field)
{
  return *(const int *) sm_field_address (field, self->variant);
}

SmKnobs *
sm_knobs_new (const SmDraft *draft, const SmVariant *variant, const SmWorkload *workload)
{
  SmKnobs *self = g_memdup2 (
      &(SmKnobs){ sm_draft_pack (draft), variant, g_array_new (FALSE, FALSE, sizeof (SmMix)) },
      sizeof (SmKnobs));
  g_autoptr (GPtrArray) parts = sm_variant_list_parts (variant);

  g_array_set_clear_func (self->mixes, (GDestroyNotify) sm_mix_clear);
  for (const SmField *field = variant->entry.shape->fields; field->name != NULL; field++)
    {
      int value = field->type == SM_FIELD_NUMBER ? read_number (self, field) : SM_UNSET;
      int reach = value != SM_UNSET ? CLAMP (ABS (value), MOST_STEPS, 2 * MOST_STEPS) : 0;

      if (value != SM_UNSET)
        add_knob (self, (Knob){ TURNS_NUMBER, MAX (field->min - value, -reach),
                                MIN (field->max - value, reach), field });
    }
  for (guint i = 0; i < parts->len; i++)
    {
      SmMix mix = sm_mix_read (parts->pdata[i]);

      if (mix.values == NULL && mix.n_kinds <= MOST_RANKED)
        rank_kinds (self, &mix, draft, workload);
      g_array_append_val (self->mixes, mix);
      if (sm_mix_has_numbers (&mix))
        add_knob (self, (Knob){ TURNS_LIFT, -MOST_LIFT, MOST_LIFT, .mix = i });
      add_knob (self, (Knob){ TURNS_TILT, -MOST_TILT, MOST_TILT, .mix = i });
      add_knob (self, (Knob){ TURNS_SPREAD, -MOST_SPREAD, MOST_SPREAD, .mix = i });
    }
  return self;
}

void
sm_knobs_free (SmKnobs *self)
{
  g_array_unref (self->mixes);
  g_free (self);
}

static gint8
pick_turn (const Knob *knob, SmRandom *random)
{
  return (gint8) (knob->low + (int) sm_random_below (random, (guint) (knob->high - knob->low + 1)));
}

GArray *
sm_knobs_list_settings (const SmKnobs *self)
{
  GArray *settings = g_array_new (FALSE, TRUE, sizeof (SmSetting));
  SmRandom random;

  sm_random_init (&random, 1);
  g_array_set_size (settings, 1);
  for (guint i = 0; i < self->count; i++)
    for (int turn = self->at[i].low; turn <= self->at[i].high; turn++)
      {
        SmSetting setting = { { 0 } };

        setting.turns[i] = (gint8) turn;
        g_array_append_val (settings, setting);
      }
  for (guint i = 0; self->count > 1 && i < MOST_PAIRS; i++)
    {
      SmSetting setting = { { 0 } };

      /* A variant of many numbers needs several turned at once. */
      for (guint k = 0; k < 2 + (self->count > 3) * (i % 3); k++)
        {
          guint knob = sm_random_below (&random, self->count);

          setting.turns[knob] = pick_turn (&self->at[knob], &random);
        }
      g_array_append_val (settings, setting);
    }
  return settings;
}

double
sm_knobs_measure (const SmKnobs *self, const SmSetting *a, const SmSetting *b)
{
  double sum = 0;

  for (guint i = 0; i < self->count; i++)
    {
      double apart =
          4.0 * (a->turns[i] - b->turns[i]) / MAX (self->at[i].high - self->at[i].low, 4);

      sum += apart * apart;
    }
  return sum;
}

static void
apply_mix (const SmKnobs *self, guint position, const SmSetting *setting, SmEdit *edit)
{
  const SmMix *mix = &g_array_index (self->mixes, SmMix, position);
  int turns[TURNS_LIFT + 1] = { 0 };
  g_autofree int *counts = NULL;

  for (guint i = 0; i < self->count; i++)
    if (self->at[i].kind != TURNS_NUMBER && self->at[i].mix == position)
      turns[self->at[i].kind] = (int) setting->turns[i];
  counts = turns[TURNS_TILT] != 0 || turns[TURNS_SPREAD] != 0
               ? sm_mix_reshape (mix, TILT * turns[TURNS_TILT], SPREAD * turns[TURNS_SPREAD])
               : g_memdup2 (mix->counts, mix->n_kinds * sizeof (int));
  if (turns[TURNS_LIFT] != 0 || memcmp (counts, mix->counts, mix->n_kinds * sizeof (int)) != 0)
    sm_mix_write (mix, counts, LIFT * turns[TURNS_LIFT], edit, take_part (self, mix->part, edit));
}

void
sm_knobs_apply (const SmKnobs *self, const SmSetting *setting, SmEdit *edit)
{
  for (guint i = 0; i < self->count; i++)
    if (self->at[i].kind == TURNS_NUMBER && setting->turns[i] != 0)
      sm_edit_set (edit, sm_edit_find (edit, &self->variant->entry), self->at[i].field->name,
                   SM_NUMBER (read_number (self, self->at[i].field) + setting->turns[i]));
  for (guint i = 0; i < self->mixes->len; i++)
    apply_mix (self, i, setting, edit);
}

void
sm_edit_shift_targets (SmEdit *edit, const SmMission *mission, const SmVariant *variant, int by)
{
  g_autofree char *id = g_strjoin ("/", mission->entry.id, variant->entry.id, NULL);
  xmlNode *under = sm_edit_lookup (edit, SM_KIND_UNDER, id);

  if (by == 0)
    return;
  if (under == NULL)
    {
      under = xmlNewDocNode (sm_edit_root (edit)->doc, NULL, BAD_CAST sm_under_shape.element, NULL);
      sm_element_set (under, "mission", mission->entry.id);
      sm_element_set (under, "variant", variant->entry.id);
      sm_edit_append (edit, SM_KIND_UNDER, under);
    }
  sm_edit_set (edit, under, "targets", SM_ASCII_NUMBER (sm_mission_shift (mission, variant) + by));
}
