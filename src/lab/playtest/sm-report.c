#include "sm-report.h"

#include "sm-text.h"

#include <math.h>

#define TAIL 0.025
#define NEGLIGIBLE 1e-18

typedef struct
{
  SmPlaytest playtest;
  GArray *chances, *to_verdict, *between; /* of doubles */
  guint streak;
  int speed_sum, tension_sum;
} Tally;

struct SmReport
{
  GPtrArray *tallies;
  GHashTable *counted; /* the steps and ratings, which a game shares with its copies */

  /* While a game is being read. */
  const SmPack *pack;
  gint64 begun;
  const Tally *previous;
  gint64 previous_end;
};

static void
tally_free (gpointer data)
{
  Tally *self = data;

  g_free (self->playtest.variant);
  g_free (self->playtest.name);
  g_free (self->playtest.revision);
  g_string_free (self->playtest.notes, TRUE);
  g_array_unref (self->chances);
  g_array_unref (self->to_verdict);
  g_array_unref (self->between);
  g_free (self);
}

SmReport *
sm_report_new (void)
{
  SmReport *self = g_new0 (SmReport, 1);

  self->tallies = g_ptr_array_new_with_free_func (tally_free);
  self->counted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
sm_report_free (SmReport *self)
{
  g_ptr_array_unref (self->tallies);
  g_hash_table_unref (self->counted);
  g_free (self);
}

static Tally *
find_tally (SmReport *self, const char *variant, const char *revision, SmResolver resolver)
{
  const SmEntry *entry;
  Tally *tally;

  for (guint i = 0; i < self->tallies->len; i++)
    {
      tally = self->tallies->pdata[i];
      if (tally->playtest.resolver == resolver &&
          g_str_equal (tally->playtest.revision, revision) &&
          g_str_equal (tally->playtest.variant, variant))
        return tally;
    }

  entry = sm_pack_lookup (self->pack, SM_KIND_VARIANT, variant);
  tally = g_new0 (Tally, 1);
  tally->playtest =
      (SmPlaytest){ g_strdup (variant), g_strdup (entry != NULL ? entry->name : variant),
                    g_strdup (revision), resolver, .notes = g_string_new (NULL) };
  tally->chances = g_array_new (FALSE, FALSE, sizeof (double));
  tally->to_verdict = g_array_new (FALSE, FALSE, sizeof (double));
  tally->between = g_array_new (FALSE, FALSE, sizeof (double));
  g_ptr_array_add (self->tallies, tally);
  return tally;
}

/* A clock that was set back gives no figure. */
static void
add_span (GArray *spans, gint64 from, gint64 to)
{
  double seconds = (double) (to - from) / G_TIME_SPAN_SECOND;

  if (seconds >= 0)
    g_array_append_val (spans, seconds);
}

/* A game is known by the microsecond that it began, and so is whatever happens in it. */
static gboolean
count_once (SmReport *self, gint64 step, gint64 time)
{
  return g_hash_table_add (self->counted, g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT
                                                           " %" G_GINT64_FORMAT,
                                                           self->begun, step, time));
}

static void
count_check (const SmReport *self, Tally *tally, const SmCheckRecord *record)
{
  SmPlaytest *playtest = &tally->playtest;
  SmOdds odds = record->odds;
  double chance;

  /* A check without odds says nothing of luck. */
  if (!sm_odds_are_known (&odds))
    odds.of[record->outcome] = 1;
  chance = sm_odds_success (&odds);
  playtest->n_checks++;
  playtest->seen[record->outcome]++;
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    playtest->expected[i] += odds.of[i];
  g_array_append_val (tally->chances, chance);

  if (record->timed)
    add_span (tally->to_verdict, record->declared, record->decided);
  if (record->timed && self->previous == tally && record->declared != self->previous_end)
    add_span (tally->between, self->previous_end, record->declared);
}

/* A check that has been counted before may still begin a streak that goes on in this copy. */
static void
add_check (SmReport *self, const SmCheckRecord *record, gboolean is_new)
{
  Tally *tally = find_tally (self, record->variant, record->revision, record->resolver);
  gboolean heroes_lost = sm_outcome_is_success ((SmOutcome) record->outcome) == record->by_enemy;

  if (is_new)
    count_check (self, tally, record);
  tally->streak = heroes_lost ? tally->streak + 1 : 0;
  tally->playtest.losing_streak = MAX (tally->playtest.losing_streak, tally->streak);
  self->previous = tally;
  self->previous_end = record->decided;
}

static void
add_event (gint64 step, const SmEvent *event, gpointer data)
{
  SmReport *self = data;
  gboolean is_new = event->records->len > 0 && count_once (self, step, event->time);

  if (step == 0)
    self->begun = event->time;
  for (guint i = 0; i < event->records->len; i++)
    if (((const SmCheckRecord *) event->records->pdata[i])->outcome != SM_UNSET)
      add_check (self, event->records->pdata[i], is_new);
}

static void
add_rating (const SmRating *rating, gpointer self)
{
  Tally *tally = find_tally (self, rating->variant, rating->revision, rating->resolver);

  if (!count_once (self, 0, rating->time))
    return;

  tally->playtest.n_ratings++;
  tally->speed_sum += CLAMP (rating->speed, 1, SM_BEST_MARK);
  tally->tension_sum += CLAMP (rating->tension, 1, SM_BEST_MARK);
  if (*rating->note != '\0')
    sm_text_append (tally->playtest.notes, " | ", rating->note);
}

static int
rising (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
find_median (GArray *values)
{
  if (values->len == 0)
    return NAN;
  g_array_sort (values, rising);
  return (g_array_index (values, double, values->len / 2) +
          g_array_index (values, double, (values->len - 1) / 2)) /
         2;
}

/* The exact distribution of the number of successes, each check with the odds that held for it.
 * Only its middle is carried along, which keeps a long game quick. */
static void
find_usual_range (const GArray *chances, guint *low, guint *high)
{
  g_autofree double *exactly = g_new0 (double, chances->len + 2);
  double below = 0;
  double above = 0;

  exactly[0] = 1;
  *low = *high = 0;
  for (guint i = 0; i < chances->len; i++)
    {
      double chance = g_array_index (chances, double, i);

      exactly[++*high] = 0;
      for (guint count = *high; count > *low; count--)
        exactly[count] = exactly[count] * (1 - chance) + exactly[count - 1] * chance;
      exactly[*low] *= 1 - chance;
      while (exactly[*low] < NEGLIGIBLE)
        ++*low;
      while (exactly[*high] < NEGLIGIBLE)
        --*high;
    }
  while ((below += exactly[*low]) <= TAIL)
    ++*low;
  while ((above += exactly[*high]) <= TAIL)
    --*high;
}

static void
sum_up (Tally *tally)
{
  SmPlaytest *playtest = &tally->playtest;

  playtest->seconds_to_verdict = find_median (tally->to_verdict);
  playtest->seconds_between = find_median (tally->between);
  playtest->speed = playtest->n_ratings > 0 ? (double) tally->speed_sum / playtest->n_ratings : NAN;
  playtest->tension =
      playtest->n_ratings > 0 ? (double) tally->tension_sum / playtest->n_ratings : NAN;
  find_usual_range (tally->chances, &playtest->usual_low, &playtest->usual_high);
  tally->streak = 0;
}

gboolean
sm_report_add_game (SmReport *self, SmGame *game, GError **error)
{
  gboolean ok;

  self->pack = sm_game_state (game)->pack;
  self->previous = NULL;
  ok = sm_game_read_log (game, 0, sm_game_step (game), add_event, self, error) &&
       sm_game_read_ratings (game, add_rating, self, error);
  for (guint i = 0; i < self->tallies->len; i++)
    sum_up (self->tallies->pdata[i]);
  return ok;
}

const SmPlaytest *
sm_report_get (const SmReport *self, guint position)
{
  return position < self->tallies->len ? self->tallies->pdata[position] : NULL;
}

gboolean
sm_report_add_files (SmReport *self, GStrv paths, GError **error)
{
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (SmGame) game = sm_game_open (paths[i], error);

      if (game == NULL || !sm_report_add_game (self, game, error))
        return FALSE;
    }
  return TRUE;
}
