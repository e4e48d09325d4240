#include "sm-fit.h"

#include <math.h>

#define STUBBORNNESS 0.5 /* of a hunch against the lessons */

/* A dozen games can overturn a sound hunch, after which none is won and nothing more is learnt. */
#define EARLY_STUBBORNNESS 40.0

#define LEAST_SLOPE 0.03
#define LONGEST_STEP 2.0 /* in log odds */

struct SmFit
{
  SmHunch hunches[SM_MAX_SIGNS];
  float weights[SM_MAX_SIGNS];
  gboolean is_known[SM_MAX_SIGNS];
  guint n_solves;
  guint n_known;
  guint known[SM_MAX_SIGNS];  /* the signs that have been seen, */
  guint places[SM_MAX_SIGNS]; /* and where each stands among them, and so in the equations */

  /* The normal equations of Newton's method, of which only the lower triangle is kept. */
  double products[SM_MAX_SIGNS][SM_MAX_SIGNS];
  double pulls[SM_MAX_SIGNS];
  double factor[SM_MAX_SIGNS][SM_MAX_SIGNS];
};

SmFit *
sm_fit_new (const SmHunch hunches[SM_MAX_SIGNS])
{
  SmFit *self = g_new0 (SmFit, 1);

  for (guint i = 0; i < SM_MAX_SIGNS; i++)
    {
      self->hunches[i] = hunches[i];
      self->weights[i] = hunches[i].worth;
    }
  return self;
}

static float
weigh (const SmFit *self, const SmSight *sight)
{
  float sums[2] = { 0 }; /* two, so that each addition need not wait for the last */

  for (guint i = 0; i + 1 < sight->len; i += 2)
    {
      sums[0] += self->weights[sight->signs[i]] * sight->amounts[i];
      sums[1] += self->weights[sight->signs[i + 1]] * sight->amounts[i + 1];
    }
  if (sight->len % 2 == 1)
    sums[0] += self->weights[sight->signs[sight->len - 1]] * sight->amounts[sight->len - 1];
  return sums[0] + sums[1];
}

static double
squash (float log_odds)
{
  return 1 / (1 + (double) expf (-CLAMP (log_odds, -80, 80)));
}

double
sm_fit_predict (const SmFit *self, const SmSight *sight)
{
  float log_odds = weigh (self, sight);

  /* A scene that has never been seen is worth a visit, and the hunches rank its states. */
  return self->is_known[sight->signs[0]] ? squash (log_odds) : 0.5 + 0.4 * squash (log_odds / 8);
}

void
sm_fit_add (SmFit *self, const SmSight *sight, double target)
{
  float amounts[SM_MAX_SIGNS];
  guint seen[SM_MAX_SEEN];
  guint n_seen = 0;
  double log_odds;
  double chance;
  double slope;

  /* A new scene starts out at even odds, whatever the hunches add up to there. */
  if (!self->is_known[sight->signs[0]])
    self->hunches[sight->signs[0]].worth = self->weights[sight->signs[0]] = -weigh (self, sight);
  log_odds = weigh (self, sight);
  chance = squash ((float) log_odds);
  slope = MAX (chance * (1 - chance), LEAST_SLOPE);
  log_odds += CLAMP ((target - chance) / slope, -LONGEST_STEP, LONGEST_STEP);

  memset (amounts, 0, sizeof amounts);
  for (guint i = 0; i < sight->len; i++)
    {
      guint sign = sight->signs[i];

      if (!self->is_known[sign])
        {
          self->is_known[sign] = TRUE;
          self->places[sign] = self->n_known;
          self->known[self->n_known++] = sign;
        }
      amounts[self->places[sign]] += sight->amounts[i];
    }
  for (guint place = 0; place < self->n_known && n_seen < SM_MAX_SEEN; place++)
    if (amounts[place] != 0)
      seen[n_seen++] = place;

  for (guint i = 0; i < n_seen; i++)
    {
      double weighted = slope * amounts[seen[i]];

      self->pulls[seen[i]] += weighted * log_odds;
      for (guint j = 0; j <= i; j++)
        self->products[seen[i]][seen[j]] += weighted * amounts[seen[j]];
    }
}

static double
find_firmness (const SmFit *self, guint place)
{
  double doubt = self->hunches[self->known[place]].doubt;

  return (STUBBORNNESS + EARLY_STUBBORNNESS / self->n_solves) / (doubt * doubt);
}

/* Cholesky's method. The hunches add to the diagonal, which keeps it positive. */
static void
factorize (SmFit *self)
{
  for (guint i = 0; i < self->n_known; i++)
    for (guint j = 0; j <= i; j++)
      {
        double rest = self->products[i][j] + (i == j ? find_firmness (self, i) : 0);

        for (guint k = 0; k < j; k++)
          rest -= self->factor[i][k] * self->factor[j][k];
        self->factor[i][j] = i == j ? sqrt (MAX (rest, 1e-9)) : rest / self->factor[j][j];
      }
}

void
sm_fit_solve (SmFit *self)
{
  /* The first lessons came of poor play, so they fade fastest. */
  double memory = 1 - 1 / (4 + self->n_solves++ * 0.4);
  double values[SM_MAX_SIGNS];

  factorize (self);
  for (guint i = 0; i < self->n_known; i++)
    {
      values[i] = self->pulls[i] + find_firmness (self, i) * self->hunches[self->known[i]].worth;
      for (guint k = 0; k < i; k++)
        values[i] -= self->factor[i][k] * values[k];
      values[i] /= self->factor[i][i];
    }
  for (guint i = self->n_known; i-- > 0;)
    {
      for (guint k = i + 1; k < self->n_known; k++)
        values[i] -= self->factor[k][i] * values[k];
      values[i] /= self->factor[i][i];
      self->weights[self->known[i]] = (float) values[i];

      self->pulls[i] *= memory;
      for (guint j = 0; j <= i; j++)
        self->products[i][j] *= memory;
    }
}
