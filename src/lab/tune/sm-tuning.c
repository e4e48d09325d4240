#include "sm-tuning.h"

#include "sm-digest.h"
#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-search.h"
#include "sm-text.h"

#include "sm-deal.h"
#include "sm-mechanic.h"
#include "sm-survey.h"
#include <glib/gi18n.h>
#include <math.h>

enum
{
  PROGRESS_STEPS = 1000
};

/* The largest typical miss that counts as close. */
#define CLOSE 0.03

/* The least shift in the criticals that is pointed out, if nobody wished for it. */
#define FELT 0.05

/* The numbers of faces that real dice have. */
static const int usual_sizes[] = { 4, 6, 8, 10, 12, 20 };

/* A deck may list the same card on several lines. The search sees them as one kind. */
typedef struct
{
  guint kind;
  int copies;
} Line;

struct SmTuning
{
  SmPack *source;
  SmPack *pack; /* private: its die is changed in place, and its deck holds only the staples */
  const SmVariant *variant;
  SmDeal *deal;   /* for a deck that is made anew, in place of all that follows */
  SmDie *die;     /* NULL for a deck */
  GArray *values; /* of the die, one for each kind */
  int faces[SM_MAX_FACES];
  SmDeck deck;        /* the source's lines, and then its type's staples */
  guint n_printed;    /* the source's lines */
  GPtrArray *digests; /* of the deck, for each wish */
  Line *lines;
  guint *first_lines; /* of each kind */
  GArray *wishes;
  int size;
  guint n_kinds;
  int *original, *most, *best, *in_digests;
  SmTuningResult result;
  double better_error;
  int progress; /* atomic */
  void (*report) (double fraction);
};

static void
set_faces (SmTuning *self, const int *counts)
{
  guint n_faces = 0;

  for (guint kind = 0; kind < self->n_kinds; kind++)
    for (int i = 0; i < counts[kind]; i++)
      self->faces[n_faces++] = g_array_index (self->values, int, kind);
  self->die->faces.values = (SmNumbers){ .len = n_faces, .at = self->faces };
}

/* Few kinds change from one try to the next. */
static void
set_cards (SmTuning *self, const int *counts)
{
  for (guint kind = 0; kind < self->n_kinds; kind++)
    {
      int change = counts[kind] - self->in_digests[kind];

      if (change == 0)
        continue;
      for (guint i = 0; i < self->digests->len; i++)
        sm_digest_add (self->digests->pdata[i], self->first_lines[kind], change);
      self->in_digests[kind] = counts[kind];
    }
}

static void
set_mix (SmTuning *self, const int *counts)
{
  (self->die != NULL ? set_faces : set_cards) (self, counts);
}

static SmCheck
wish_to_check (const SmTuning *self, guint position)
{
  const SmWish *wish = &g_array_index (self->wishes, SmWish, position);

  return sm_variant_plain_check (self->variant, wish->score, wish->target, NULL, NULL);
}

/* Of the wish at @position, with the mix that was last set. */
static SmOdds
find_odds (const SmTuning *self, guint position)
{
  SmCheck check;

  if (self->die == NULL)
    return sm_digest_odds (self->digests->pdata[position]);
  check = wish_to_check (self, position);
  return sm_variant_odds (self->variant, &check, NULL);
}

static gboolean
rolls_for_ever (const SmTuning *self, const int *counts)
{
  for (guint kind = 0; self->die != NULL && kind < self->die->sides.len; kind++)
    if (counts[kind] > 0 && !((const SmFace *) self->die->sides.at[kind])->again)
      return FALSE;
  return self->die != NULL && self->die->sides.len > 0;
}

/* The sum of the squared errors. */
static double
measure (const int *counts, double bound, gpointer data)
{
  SmTuning *self = data;
  double sum = 0;

  if (rolls_for_ever (self, counts))
    return 2.0 * self->wishes->len + 1;

  set_mix (self, counts);
  for (guint i = 0; i < self->wishes->len && sum <= bound; i++)
    {
      const SmWish *wish = &g_array_index (self->wishes, SmWish, i);
      SmOdds odds = find_odds (self, i);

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

/* Where a type has staples, only those may grow. */
static void
list_cards (SmTuning *self)
{
  const SmDeck *deck = &self->deck;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < deck->cards.len; i++)
    {
      g_autoptr (SmPiece) piece = sm_deck_to_piece (deck, i, NULL);
      g_autoptr (GString) key = g_string_new (piece->spoken);
      g_autofree SmCard *card = g_memdup2 (deck->cards.at[i], sm_deck_card_type (deck)->shape.size);
      Line *line = &self->lines[i];

      line->copies = i < self->n_printed ? card->copies : 0;
      card->copies = 0;
      sm_entry_fingerprint (card, key);
      if (!g_ptr_array_find_with_equal_func (keys, key->str, g_str_equal, &line->kind))
        {
          line->kind = self->n_kinds++;
          self->first_lines[line->kind] = i;
          g_ptr_array_add (keys, g_strdup (key->str));
        }
      self->original[line->kind] += line->copies;
      self->most[line->kind] =
          MAX (self->original[line->kind],
               i >= self->n_printed || self->n_printed == deck->cards.len ? self->size : 0);
    }

  for (guint i = 0; i < self->wishes->len; i++)
    {
      SmCheck check = wish_to_check (self, i);

      g_ptr_array_add (self->digests, sm_digest_new (self->variant, deck, &check));
    }
}

/* A die of numbers keeps to its own. Any other may show each of its symbols or sides. */
static GArray *
list_values (const SmDie *die)
{
  GArray *values;

  if (!die->faces.symbolic && !die->faces.are_places)
    return sm_die_list_values (die);

  values = g_array_new (FALSE, FALSE, sizeof (int));
  for (int value = 0; value < (die->faces.symbolic ? SM_N_SYMBOLS : (int) die->sides.len); value++)
    g_array_append_val (values, value);
  return values;
}

static void
list_kinds (SmTuning *self)
{
  guint room = self->die != NULL ? self->values->len : self->deck.cards.len;

  self->lines = g_new0 (Line, room);
  self->first_lines = g_new0 (guint, room);
  self->original = g_new0 (int, room);
  self->most = g_new (int, room);
  self->best = g_new (int, room);
  self->in_digests = g_new0 (int, room);
  if (self->die == NULL)
    list_cards (self);
  for (; self->die != NULL && self->n_kinds < room; self->n_kinds++)
    {
      int value = g_array_index (self->values, int, self->n_kinds);

      self->original[self->n_kinds] = sm_die_count (self->die, value, value);
      self->most[self->n_kinds] = SM_MAX_FACES;
    }
}

/* Of a variant that has no deck. */
static SmDie *
find_die (const SmVariant *variant)
{
  g_autoptr (GPtrArray) parts = sm_variant_list_parts (variant);

  return parts->len > 0 ? parts->pdata[0] : NULL;
}

int
sm_tuning_present_size (const SmVariant *variant)
{
  return (int) (variant->deck != NULL ? sm_deck_size (variant->deck)
                                      : find_die (variant)->faces.values.len);
}

/* Only the reader makes cards, and a long deck has no room for more beside its own. */
static void
replace_by_staples (SmEdit *edit, const SmDeck *deck, const char *const *staples)
{
  xmlNode *element = sm_edit_own (edit, sm_edit_find (edit, &deck->entry));

  sm_edit_remove_children (edit, element);
  for (guint i = 0; staples[i] != NULL; i++)
    sm_edit_add_xml (edit, element, staples[i]);
}

static void
join_lines (SmTuning *self, const SmDeck *printed, SmList staples)
{
  SmList lines = { printed->cards.len + staples.len, NULL };

  lines.at = g_new (gconstpointer, lines.len);
  for (guint i = 0; i < lines.len; i++)
    lines.at[i] =
        i < printed->cards.len ? printed->cards.at[i] : staples.at[i - printed->cards.len];
  self->deck = (SmDeck){ printed->entry, .cards = lines };
  self->n_printed = printed->cards.len;
}

SmTuning *
sm_tuning_new (
    SmDraft *draft, const SmVariant *variant, const GArray *wishes, int size, GError **error)
{
  const SmMethod *method = sm_variant_method (variant);
  int limit = variant->deck != NULL ? SM_MAX_CARDS : SM_MAX_FACES;
  gboolean has_staples = variant->deck != NULL && method->card->staples != NULL;
  g_autoptr (SmEdit) edit = NULL;
  g_autoptr (SmTuning) self = NULL;
  SmPack *pack;

  if (!method->tunable)
    sm_refuse (
        error,
        _("%s cannot be tuned: its odds do not hang on a mix of symbols or of drawn cards."),
        variant->entry.name);
  else if (size > limit)
    sm_refuse (error, _("The limit is %d cards a deck and %d faces a die."), SM_MAX_CARDS,
               SM_MAX_FACES);
  if (!method->tunable || size > limit || !sm_draft_require_sound (draft, error))
    return NULL;

  edit = sm_draft_begin (draft);
  if (has_staples)
    replace_by_staples (edit, variant->deck, method->card->staples);
  pack = sm_draft_try (draft, edit, error);
  if (pack == NULL)
    return NULL;

  self = g_new0 (SmTuning, 1);
  self->source = sm_pack_ref (sm_draft_pack (draft));
  self->pack = pack;
  self->variant = pack->variants.at[variant->entry.index];
  self->wishes = g_array_copy ((GArray *) wishes);
  self->size = size > 0 ? size : sm_tuning_present_size (variant);
  self->digests = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_digest_free);
  if (method->grade != NULL)
    {
      self->deal = sm_deal_new (pack, self->variant, wishes, (guint) self->size, error);
      return self->deal != NULL ? g_steal_pointer (&self) : NULL;
    }

  if (variant->deck != NULL)
    join_lines (self, self->source->decks.at[variant->deck->entry.index],
                has_staples ? self->variant->deck->cards : (SmList){ 0 });
  else
    {
      self->die = find_die (self->variant);
      self->values = list_values (self->die);
    }
  list_kinds (self);

  set_mix (self, self->original);
  for (guint i = wishes->len; i-- > 0;)
    {
      SmOdds odds = find_odds (self, i);

      if (!sm_odds_require (&odds, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
sm_tuning_free (SmTuning *self)
{
  sm_pack_unref (self->source);
  sm_pack_unref (self->pack);
  g_clear_pointer (&self->deal, sm_deal_free);
  g_clear_pointer (&self->values, g_array_unref);
  g_free (self->deck.cards.at);
  g_ptr_array_unref (self->digests);
  g_free (self->in_digests);
  g_array_unref (self->wishes);
  g_free (self->lines);
  g_free (self->first_lines);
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

static gboolean
misses_by_size (const SmTuning *self)
{
  return self->die != NULL && sqrt (self->result.error_after) > CLOSE &&
         self->size < usual_sizes[G_N_ELEMENTS (usual_sizes) - 1];
}

/* Tries the larger dice until one comes close. */
static void
find_better_size (SmTuning *self, SmSearch search)
{
  g_autofree int *best = g_new (int, self->n_kinds);

  for (guint i = 0; i < G_N_ELEMENTS (usual_sizes) && self->result.better_size == 0; i++)
    {
      if (usual_sizes[i] <= self->size || g_cancellable_is_cancelled (search.cancellable))
        continue;
      search.total = usual_sizes[i];
      sm_search_climb (&search, best);
      self->better_error = find_mean_error (self, best);
      if (sqrt (self->better_error) <= CLOSE)
        self->result.better_size = search.total;
    }
}

void
sm_tuning_run (SmTuning *self, GCancellable *cancellable, void (*progress) (double fraction))
{
  SmSearch search = { self->n_kinds, self->size,  self->original, self->most,
                      measure,       on_progress, self,           cancellable };

  self->report = progress;
  if (self->deal != NULL)
    {
      self->result = (SmTuningResult){ sm_deal_get_error (self->deal, FALSE),
                                       .error_after = sm_deal_get_error (self->deal, TRUE) };
      return;
    }

  on_progress (0, self);
  self->result.error_before = find_mean_error (self, self->original);
  self->result.is_proved_best = sm_search_run (&search, self->best);
  self->result.error_after = find_mean_error (self, self->best);
  if (misses_by_size (self))
    find_better_size (self, search);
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
describe_wish (SmTuning *self, guint position, GString *text)
{
  const SmWish *wish = &g_array_index (self->wishes, SmWish, position);
  SmOdds before;
  SmOdds after;

  set_mix (self, self->original);
  before = find_odds (self, position);
  set_mix (self, self->best);
  after = find_odds (self, position);
  sm_text_append_printf (text, "\n",
                         _("Success at %d against %d: wanted %.1f, was %.1f, now %.1f percent."),
                         wish->score, wish->target, 100 * wish->success,
                         100 * sm_odds_success (&before), 100 * sm_odds_success (&after));
  if (!isnan (wish->critical))
    sm_text_append_printf (text, "\n", _("Criticals: wanted %.1f, were %.1f, now %.1f percent."),
                           100 * wish->critical, 100 * before.of[SM_CRITICAL_SUCCESS],
                           100 * after.of[SM_CRITICAL_SUCCESS]);
}

/* The mean chance of a critical success over the wishes that leave it open, or NAN. */
static double
find_stray_criticals (SmTuning *self, const int *counts)
{
  double sum = 0;
  guint count = 0;

  set_mix (self, counts);
  for (guint i = 0; i < self->wishes->len; i++)
    if (isnan (g_array_index (self->wishes, SmWish, i).critical))
      {
        sum += find_odds (self, i).of[SM_CRITICAL_SUCCESS];
        count++;
      }
  return count > 0 ? sum / count : NAN;
}

/* A critical hit deals double, so this can decide a mission though the successes match. */
static void
warn_of_criticals (SmTuning *self, GString *text)
{
  double before = find_stray_criticals (self, self->original);
  double after = find_stray_criticals (self, self->best);

  if (fabs (after - before) > FELT)
    sm_text_append_printf (
        text, "\n",
        _("Take care: critical successes, which you left open, go from %.1f to %.1f percent."),
        100 * before, 100 * after);
}

char *
sm_tuning_describe (SmTuning *self)
{
  GString *text = g_string_new (NULL);

  /* Of a whole grid, the diagonal stands for the rest. */
  guint stride = self->wishes->len == SM_GRID_SIZE * SM_GRID_SIZE ? SM_GRID_SIZE + 1 : 1;

  g_string_printf (
      text,
      _("The mean squared error was %.6f and is now %.6f: a typical miss of %.1f percentage points."),
      self->result.error_before, self->result.error_after, 100 * sqrt (self->result.error_after));
  if (self->deal != NULL)
    {
      sm_deal_describe (self->deal, text);
      return g_string_free (text, FALSE);
    }

  warn_of_criticals (self, text);
  if (self->result.better_size > 0)
    sm_text_append_printf (
        text, "\n",
        _("This die cannot come close. One with %d faces would, with a typical miss of %.1f points."),
        self->result.better_size, 100 * sqrt (self->better_error));
  else if (misses_by_size (self) && self->better_error > 0)
    sm_text_append_printf (
        text, "\n",
        _("This die cannot come close, and more faces would not mend that: the best found with 20 misses by %.1f points."),
        100 * sqrt (self->better_error));
  sm_text_append (
      text, "\n",
      self->result.is_proved_best
          ? _("This is proved to be the best mix of its size.")
          : _("This is the best mix found. It is not proved best: there are too many to try."));
  for (guint kind = 0; kind < self->n_kinds; kind++)
    {
      g_autoptr (SmPiece) piece =
          self->die != NULL ? sm_die_to_piece (self->die, g_array_index (self->values, int, kind),
                                               SM_PIECE_PLAYER_DIE)
                            : sm_deck_to_piece (&self->deck, self->first_lines[kind], NULL);

      if (self->original[kind] + self->best[kind] > 0)
        sm_text_append_printf (text, "\n", _("%s: were %d, now %d."), piece->spoken,
                               self->original[kind], self->best[kind]);
    }
  for (guint i = 0; i < self->wishes->len; i += stride)
    describe_wish (self, i, text);
  return g_string_free (text, FALSE);
}

/* The copies on each line. A kind grows on its first line, and shrinks from its last. */
static int *
share_out (const SmTuning *self)
{
  g_autofree int *placed = g_new0 (int, self->n_kinds);
  int *copies = g_new0 (int, self->deck.cards.len);

  for (guint i = 0; i < self->deck.cards.len; i++)
    {
      guint kind = self->lines[i].kind;
      int gain =
          i == self->first_lines[kind] ? MAX (self->best[kind] - self->original[kind], 0) : 0;

      copies[i] = MIN (self->lines[i].copies + gain, self->best[kind] - placed[kind]);
      placed[kind] += copies[i];
    }
  return copies;
}

/* An empty line stays, so that its card can come back, unless a new one needs its room. */
static void
edit_deck (const SmTuning *self, SmEdit *edit)
{
  const SmDeck *deck = &self->deck;
  g_autofree int *copies = share_out (self);
  xmlNode *element = sm_edit_own (edit, sm_edit_find (edit, &deck->entry));
  g_autoptr (GPtrArray) cards = sm_element_list (element, NULL);
  guint n_lines = self->n_printed;

  for (guint i = self->n_printed; i < deck->cards.len; i++)
    if (copies[i] > 0)
      {
        sm_element_set (
            sm_edit_add_xml (edit, element, sm_deck_card_type (deck)->staples[i - self->n_printed]),
            "copies", copies[i] != 1 ? SM_NUMBER (copies[i]) : "");
        n_lines++;
      }
  for (guint i = self->n_printed; i-- > 0;)
    if (copies[i] == 0 && n_lines > SM_MAX_CARDS)
      {
        sm_element_remove (cards->pdata[i]);
        n_lines--;
      }
    else if (copies[i] != self->lines[i].copies)
      sm_element_set (cards->pdata[i], "copies", SM_NUMBER (copies[i]));
}

static void
edit_die (SmTuning *self, SmEdit *edit)
{
  xmlNode *die = sm_edit_find (edit, &self->die->entry);
  g_autoptr (GPtrArray) sides = sm_element_list (die, NULL);
  g_autofree char *faces = NULL;

  set_mix (self, self->best);
  faces = sm_field_to_string (sm_die_shape.fields, self->die);
  if (faces != NULL)
    sm_edit_set (edit, die, sm_die_shape.fields->name, faces);

  for (guint i = 0; i < sides->len; i++)
    if (self->best[i] != self->original[i])
      sm_edit_set (edit, sides->pdata[i], "copies", SM_NUMBER (self->best[i]));
}

gboolean
sm_tuning_apply (SmTuning *self, SmDraft *draft, GError **error)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (draft);

  if (!sm_draft_require_sound (draft, error))
    return FALSE;
  if (self->deal != NULL)
    sm_deal_write (self->deal, edit);
  else if (self->die != NULL)
    edit_die (self, edit);
  else
    edit_deck (self, edit);
  return sm_draft_commit (draft, edit, error);
}
