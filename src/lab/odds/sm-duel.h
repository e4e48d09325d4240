/* One hero against one enemy, both fresh, under one variant. */
#pragma once

#include "sm-action.h"
#include "sm-sheet.h"

typedef struct
{
  const SmEntry *means; /* the weapon, or the attribute of a bare attack */
  SmForecast attack;
  double expected_attacks; /* to defeat the enemy; INFINITY if the hero cannot */
  SmOdds defence;          /* the hero's, when the enemy attacks */
  int defence_cost;        /* in tokens or points, or SM_UNSET */
} SmDuel;

/* A NULL @weapon is the profession's own. Fails if the hero lacks the skill for it. */
gboolean sm_duel_fight (SmDuel *self,
                        SmPack *pack,
                        const SmVariant *variant,
                        const SmProfession *profession,
                        const SmItem *weapon,
                        const SmEnemyKind *enemy,
                        GError **error);

/* A table with a row for each variant. One that has a @problem in place of a @duel says that. */
SmSheet *sm_duel_sheet_new (void);
void sm_duel_sheet_add (SmSheet *sheet,
                        const SmVariant *variant,
                        const SmDuel *duel,
                        const GError *problem);
