#include "sm-tuning.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-search.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_WISHES_LISTED = 6,
  PROGRESS_STEPS = 1000
};

struct SmTuning
{
  SmPack *pack; /* private, so its die or deck may be changed in place */
  const SmVariant *variant;
  SmDie *die; /* NULL for a deck */
  int faces[SM_MAX_FACES];
  guint n_printed; /* the deck's own kinds; its type's staples follow them */
  GArray *wishes;
  int size;
  guint n_kinds;
  int *original, *most, *best;
  SmTuningResult result;
  int progress; /* atomic */
  void (*report) (double fraction);
};

static SmCard *
card_at (const SmTuning *self, guint kind)
{
  return (SmCard *) self->variant->deck->cards.at[kind];
}

static void
set_mix (SmTuning *self, const int *counts)
{
  guint n_faces = 0;

  for (guint kind = 0; kind < self->n_kinds; kind++)
    if (self->die == NULL)
      card_at (self, kind)->copies = counts[kind];
    else
      for (int i = 0; i < counts[kind]; i++)
        self->faces[n_faces++] = (int) kind;
  if (self->die != NULL)
    self->die->faces.values = (SmNumbers){ .len = n_faces, .at = self->faces };
}

static SmOdds
find_odds (const SmTuning *self, const SmWish *wish)
{
  SmCheck check = sm_variant_plain_check (self->variant, wish->score, wish->target, NULL, NULL);

  return sm_variant_odds (self->variant, &check, NULL);
}

/* The sum of the squared errors. */
static double
measure (const int *counts, double bound, gpointer data)
{
  SmTuning *self = data;
  double sum = 0;

  set_mix (self, counts);
  for (guint i = 0; i < self->wishes->len && sum <= bound; i++)
    {
      const SmWish *wish = &g_array_index (self->wishes, SmWish, i);
      SmOdds odds = find_odds (self, wish);

      sum += pow (sm_odds_success (&odds) - wish->success, 2);
      if (!isnan (wish->critical))
        sum += pow (odds.of[SM_CRITICAL_SUCCESS] - wish->critical, 2);
    }
  return sum;
}

static double
find_mean_error (SmTuning *self, const int *counts)
{
  guint n_terms = self->wishes->len;

  for (guint i = 0; i < self->wishes->len; i++)
    n_terms += !isnan (g_array_index (self->wishes, SmWish, i).critical);
  return measure (counts, INFINITY, self) / n_terms;
}

static gboolean
are_alike (const SmTuning *self, guint first, guint second)
{
  g_autoptr (GString) a = g_string_new (NULL);
  g_autoptr (GString) b = g_string_new (NULL);

  card_at (self, first)->copies = card_at (self, second)->copies = 0;
  sm_entry_fingerprint (card_at (self, first), a);
  sm_entry_fingerprint (card_at (self, second), b);
  return g_string_equal (a, b);
}

/* Where a type has staples, only those may grow, and each through one kind: the deck's own, if
 * it has that card. */
static void
limit_to_staples (SmTuning *self)
{
  memcpy (self->most, self->original, self->n_kinds * sizeof (int));
  for (guint staple = self->n_printed; staple < self->n_kinds; staple++)
    {
      guint kind = 0;

      while (kind < staple && !are_alike (self, kind, staple))
        kind++;
      self->most[kind] = MAX (self->size, self->original[kind]);
    }
}

static void
list_kinds (SmTuning *self)
{
  int count = sm_tuning_present_size (self->variant);

  self->n_kinds = self->die != NULL ? SM_N_SYMBOLS : self->variant->deck->cards.len;
  self->original = g_new0 (int, self->n_kinds);
  self->most = g_new (int, self->n_kinds);
  self->best = g_new (int, self->n_kinds);
  for (guint kind = 0; kind < self->n_kinds; kind++)
    self->original[kind] = self->die != NULL ? sm_die_count (self->die, (int) kind, (int) kind)
                                             : card_at (self, kind)->copies;

  if (self->size == 0)
    self->size = count;
  for (guint kind = 0; kind < self->n_kinds; kind++)
    self->most[kind] = MAX (self->size, count);
  if (self->die == NULL && self->n_printed < self->n_kinds)
    limit_to_staples (self);
}

static SmDie *
find_die (const SmVariant *variant)
{
  const SmField *field = variant->entry.shape->fields;

  while (g_strcmp0 (field->refers, "die") != 0)
    field++;
  return *(SmDie **) sm_field_address (field, variant);
}

int
sm_tuning_present_size (const SmVariant *variant)
{
  return (int) (variant->deck != NULL ? sm_deck_size (variant->deck)
                                      : find_die (variant)->faces.values.len);
}

SmTuning *
sm_tuning_new (
    const SmDraft *draft, const SmVariant *variant, const GArray *wishes, int size, GError **error)
{
  const SmMethod *method = sm_variant_method (variant);
  int limit = variant->deck != NULL ? SM_MAX_CARDS : SM_MAX_FACES;
  g_autoptr (SmEdit) edit = NULL;
  SmTuning *self;
  SmPack *pack;

  if (!method->tunable)
    sm_refuse (
        error,
        _("%s cannot be tuned: its odds do not hang on a mix of symbols or of drawn cards."),
        variant->entry.name);
  else if (size > limit)
    sm_refuse (error, _("The limit is %d cards a deck and %d faces a die."), SM_MAX_CARDS,
               SM_MAX_FACES);
  if (!method->tunable || size > limit)
    return NULL;

  edit = sm_draft_begin (draft);
  for (guint i = 0;
       variant->deck != NULL && method->card->staples != NULL && method->card->staples[i] != NULL;
       i++)
    sm_edit_add_card (edit, variant->deck, method->card->staples[i], 0);
  pack = sm_draft_try (draft, edit, error);
  if (pack == NULL)
    return NULL;

  self = g_new0 (SmTuning, 1);
  self->pack = pack;
  self->variant = pack->variants.at[variant->entry.index];
  self->n_printed = variant->deck != NULL ? variant->deck->cards.len : 0;
  self->wishes = g_array_copy ((GArray *) wishes);
  self->size = size;
  self->die = variant->deck == NULL ? find_die (self->variant) : NULL;
  list_kinds (self);
  return self;
}

void
sm_tuning_free (SmTuning *self)
{
  sm_pack_unref (self->pack);
  g_array_unref (self->wishes);
  g_free (self->original);
  g_free (self->most);
  g_free (self->best);
  g_free (self);
}

static void
on_progress (double fraction, gpointer data)
{
  SmTuning *self = data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
  if (self->report != NULL)
    self->report (fraction);
}

void
sm_tuning_run (SmTuning *self, GCancellable *cancellable, void (*progress) (double fraction))
{
  SmSearch search = { self->n_kinds, self->size,  self->original, self->most,
                      measure,       on_progress, self,           cancellable };

  self->report = progress;
  self->result.error_before = find_mean_error (self, self->original);
  self->result.is_proved_best = sm_search_run (&search, self->best);
  self->result.error_after = find_mean_error (self, self->best);
  on_progress (1, self);
}

double
sm_tuning_get_progress (const SmTuning *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

SmTuningResult
sm_tuning_get_result (const SmTuning *self)
{
  return self->result;
}

static void
describe_wish (SmTuning *self, const SmWish *wish, GString *text)
{
  SmOdds before;
  SmOdds after;

  set_mix (self, self->original);
  before = find_odds (self, wish);
  set_mix (self, self->best);
  after = find_odds (self, wish);
  sm_text_append_printf (text, "\n",
                         _("Success at %d against %d: wanted %.1f, was %.1f, now %.1f percent."),
                         wish->score, wish->target, 100 * wish->success,
                         100 * sm_odds_success (&before), 100 * sm_odds_success (&after));
  if (!isnan (wish->critical))
    sm_text_append_printf (text, "\n", _("Criticals: wanted %.1f, were %.1f, now %.1f percent."),
                           100 * wish->critical, 100 * before.of[SM_CRITICAL_SUCCESS],
                           100 * after.of[SM_CRITICAL_SUCCESS]);
}

char *
sm_tuning_describe (SmTuning *self)
{
  GString *text = g_string_new (NULL);

  /* Of a whole grid, the diagonal stands for the rest. */
  guint stride = self->wishes->len > MOST_WISHES_LISTED ? MOST_WISHES_LISTED : 1;

  g_string_printf (
      text,
      _("The mean squared error was %.6f and is now %.6f: a typical miss of %.1f percentage points."),
      self->result.error_before, self->result.error_after, 100 * sqrt (self->result.error_after));
  sm_text_append (
      text, "\n",
      self->result.is_proved_best
          ? _("This is proved to be the best mix of its size.")
          : _("This is the best mix found. It is not proved best: there are too many to try."));
  for (guint kind = 0; kind < self->n_kinds; kind++)
    {
      g_autoptr (SmPiece) piece = self->die != NULL
                                      ? sm_die_to_piece (self->die, (int) kind, SM_PIECE_PLAYER_DIE)
                                      : sm_deck_to_piece (self->variant->deck, kind, NULL);

      if (self->original[kind] + self->best[kind] > 0)
        sm_text_append_printf (text, "\n", _("%s: were %d, now %d."), piece->spoken,
                               self->original[kind], self->best[kind]);
    }
  for (guint i = 0; i < self->wishes->len; i += stride)
    describe_wish (self, &g_array_index (self->wishes, SmWish, i), text);
  return g_string_free (text, FALSE);
}

gboolean
sm_tuning_apply (SmTuning *self, SmDraft *draft, GError **error)
{
  const SmDeck *deck = self->variant->deck;
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);

  set_mix (self, self->best);
  if (self->die != NULL)
    {
      g_autofree char *faces = sm_field_to_string (sm_die_shape.fields, self->die);

      sm_edit_set (edit, (SmPlace){ SM_KIND_DIE, .index = self->die->entry.index },
                   sm_die_shape.fields->name, faces);
      return sm_draft_commit (draft, edit, error);
    }

  for (guint kind = 0; kind < self->n_kinds; kind++)
    if (kind < self->n_printed && self->best[kind] != self->original[kind])
      sm_edit_set (edit, (SmPlace){ SM_KIND_DECK, deck->entry.index, 1, { kind } }, "copies",
                   SM_NUMBER (self->best[kind]));
    else if (kind >= self->n_printed && self->best[kind] > 0)
      sm_edit_add_card (edit, deck, sm_deck_card_type (deck)->staples[kind - self->n_printed],
                        self->best[kind]);
  return sm_draft_commit (draft, edit, error);
}
