#include "sm-shortfall.h"

#include "sm-mechanic.h"
#include "sm-names.h"
#include "sm-scope.h"

#include <math.h>

/* Reads a clause as the state has it, but for one name that is shifted. */
typedef struct
{
  const SmState *state;
  gboolean expects_enemies; /* as the scene is yet to bring them in */
  guint n_names, shifted;
  int by;
  SmName names[SM_MAX_REMEDIES];
} Probe;

static int
read_name (const SmName *name, gconstpointer data)
{
  Probe *probe = (Probe *) data;
  guint i = 0;
  int value;

  while (i < probe->n_names &&
         (probe->names[i].kind != name->kind || probe->names[i].subject != name->subject))
    i++;
  if (i == probe->n_names && i < SM_MAX_REMEDIES)
    probe->names[probe->n_names++] = *name;
  if (name->kind == SM_NAME_ROLL || name->kind >= SM_READ_SCORE)
    return 0;
  value = sm_state_read_name (probe->state, name, &sm_state_hero (probe->state, 0)->actor);
  if (name->kind == SM_NAME_ENEMIES && probe->expects_enemies)
    value = MAX (value, 1);
  return value + (i == probe->shifted ? probe->by : 0);
}

/* How many steps of the name @shifted, @by 1 or -1, would close the @gap; or 0. */
static int
count_units (Probe *probe, SmClause clause, double gap, guint shifted, int by)
{
  double closed;

  probe->shifted = shifted;
  probe->by = by;
  closed = gap - sm_clause_measure (clause, read_name, probe);
  return closed > 0 ? (int) fmin (ceil (gap / closed), SM_USUAL_COUNTER_MAX) : 0;
}

SmShortfall
sm_clause_find_shortfall (SmClause clause, const SmState *state, gboolean expects_enemies)
{
  Probe probe = { state, expects_enemies };
  double gap = sm_clause_measure (clause, read_name, &probe);
  SmShortfall shortfall = { gap == 0 };

  for (guint i = 0; !shortfall.holds && i < probe.n_names; i++)
    {
      int up = count_units (&probe, clause, gap, i, 1);
      int down = up == 0 ? count_units (&probe, clause, gap, i, -1) : 0;

      if (probe.names[i].kind == SM_NAME_ROLL)
        return (SmShortfall){ .holds = TRUE };
      if (up + down > 0)
        shortfall.remedies[shortfall.n_remedies++] =
            (SmRemedy){ probe.names[i], up > 0 ? 1 : -1, up + down };
    }
  return shortfall;
}
