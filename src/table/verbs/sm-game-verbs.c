/* Rounds, and how the game as a whole is played. */
#include "sm-adopt.h"
#include "sm-effects.h"

#include <glib/gi18n.h>

static gboolean
run_round (SmChange *change, GError **error)
{
  SmState *state = change->state;

  state->round += state->round < G_MAXINT;
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_state_hero (state, seat)->acted = FALSE;
  sm_change_title (change, N_("Round {number} begins"), SM_NUMBER (state->round));
  sm_effects_refill (change);
  return TRUE;
}

static gboolean
run_variant (SmChange *change, GError **error)
{
  const SmVariant *variant = sm_change_entry (change, 0, SM_KIND_VARIANT, error);

  if (variant == NULL)
    return FALSE;

  change->state->variant = variant;
  sm_change_title (change, N_("The variant is now {variant}"), variant->entry.name);
  return TRUE;
}

static gboolean
run_resolver (SmChange *change, GError **error)
{
  int resolver = sm_change_keyword (change, 0, sm_resolver_ids, error);

  if (resolver < 0)
    return FALSE;

  change->state->resolver = (SmResolver) resolver;
  sm_change_title (change, sm_resolver_names[resolver]);
  return TRUE;
}

static gboolean
run_adopt (SmChange *change, GError **error)
{
  const char *origin = change->args[0] != NULL ? change->args[0] : change->state->pack->origin;
  g_autoptr (SmPack) pack = change->command->pack != NULL ? sm_pack_ref (change->command->pack)
                                                          : sm_pack_load (origin, error);

  return pack != NULL && sm_adopt_pack (change, pack, error);
}

const SmVerb sm_game_verbs[] = {
  { { "round", NULL, N_("End the round") }, 0, 0, .run = run_round },
  { { "variant", N_("VARIANT"), N_("Switch the variant") }, 1, 1, .run = run_variant },
  { { "resolver", "app|dice|table",
      N_("Let Shipmate roll, type in real dice, or resolve at the table") },
    1,
    1,
    .run = run_resolver },
  { { "adopt", N_("[PACK]"), N_("Play on with the edited pack, or with another") },
    0,
    1,
    .run = run_adopt },
  { .run = NULL },
};
