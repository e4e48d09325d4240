/* Rounds, and how the game as a whole is played. */
#include "sm-adopt.h"
#include "sm-improvised.h"
#include "sm-line.h"
#include "sm-mechanic.h"
#include "sm-resolve.h"
#include "sm-round.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static void
apply_round (SmChange *change, const SmMove *move)
{
  if (sm_round_start_ending (change) &&
      !(sm_state_is_in_turns (change->state) && sm_resolve_enemy_turn (change, 0)))
    sm_round_finish (change);
}

const SmVerb sm_verb_round = {
  { "round", NULL, N_("End the round") },
  .flags = SM_VERB_BY_PHONE,
  .apply = apply_round,
};

static void
apply_variant (SmChange *change, const SmMove *move)
{
  const SmMechanic *mechanic = sm_variant_as_mechanic (move->entry);

  change->state->variant = move->entry;
  sm_change_title (change, N_("The variant is now {variant}"), .what = move->entry);
  if (mechanic != NULL && mechanic->description != NULL)
    sm_change_tell (change, "{text}", .text = mechanic->description);
  else
    sm_change_tell (change, sm_variant_method (move->entry)->rules);
}

const SmVerb sm_verb_variant = {
  { "variant", N_("VARIANT"), N_("Switch the variant") }, .min_args = 1,          .max_args = 1,
  .slots = { { SM_SLOT_ENTRY, SM_KIND_VARIANT } },          .apply = apply_variant,
};

static void
apply_resolver (SmChange *change, const SmMove *move)
{
  change->state->resolver = (SmResolver) move->number;
  sm_change_title (change, sm_resolver_names[move->number]);
}

const SmVerb sm_verb_resolver = {
  { "resolver", "app|dice|table",
    N_("Let Shipmate roll, type in real dice, or resolve at the table") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_KEYWORD, .keywords = sm_resolver_ids } },
  .apply = apply_resolver,
};

/* The command may have brought its pack along. */
static gboolean
read_pack (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  g_autofree char *path = sm_path_expand (words[0]);

  g_autoptr (SmPack) pack = move->pack != NULL
                                ? g_steal_pointer (&move->pack)
                                : sm_pack_load (path != NULL ? path : state->pack->origin, error);

  move->pack = pack != NULL ? sm_pack_keep_improvised (pack, state->pack) : NULL;
  return move->pack != NULL;
}

static gboolean
allow_adopt (const SmMove *move, const SmState *state, GError **error)
{
  return sm_state_can_adopt (state, move->pack, error);
}

static void
apply_adopt (SmChange *change, const SmMove *move)
{
  sm_change_adopt (change, move->pack);
}

const SmVerb sm_verb_adopt = {
  { "adopt", N_("[PACK]"), N_("Play on with the edited pack, or with another") },
  .max_args = 1,
  .slots = { { SM_SLOT_NAME, .read = read_pack } },
  .allow = allow_adopt,
  .apply = apply_adopt,
};

static const char *const inventions[] = { "enemy", "item", "condition", NULL };

static gboolean
read_invention (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  move->pack = sm_pack_improvise (state->pack, sm_kind_from_element (inventions[move->number]),
                                  move->name, words, error);
  return move->pack != NULL;
}

static void
apply_improvise (SmChange *change, const SmMove *move)
{
  const SmList *entries = &move->pack->of[sm_kind_from_element (inventions[move->number])];

  sm_change_move_to_pack (change, move->pack);
  sm_change_title (change, N_("New in this game: {name}"), .what = entries->at[entries->len - 1]);
}

const SmVerb sm_verb_improvise = {
  { "improvise", N_("enemy|item|condition NAME [FIELD=VALUE…]"),
    N_("Add to this game what its pack lacks") },
  .min_args = 2,
  .max_args = G_MAXUINT,
  .slots = { { SM_SLOT_KEYWORD, .keywords = inventions },
             { SM_SLOT_NAME },
             { SM_SLOT_NUMBERS, .read = read_invention } },
  .apply = apply_improvise,
};
