#include "sm-mechanic.h"

#include "sm-effect.h"
#include "sm-text.h"

#include <glib/gi18n.h>

const SmMechanic *
sm_variant_as_mechanic (const SmVariant *variant)
{
  return variant->entry.shape->fields == sm_mechanic_fields ? (const SmMechanic *) variant : NULL;
}

const SmList *
sm_piece_pool_faces (const SmPiecePool *self)
{
  const SmList *faces = self->deck != NULL  ? &self->deck->cards
                        : self->die != NULL ? &self->die->sides
                                            : NULL;

  for (guint i = 0; self->deck != NULL && i < faces->len; i++)
    if (((const SmEntry *) faces->at[i])->shape != &sm_face_card_type.shape)
      return NULL;
  return faces != NULL && faces->len > 0 ? faces : NULL;
}

int
sm_check_read (const SmName *name, gconstpointer check)
{
  const SmCheck *self = check;

  return name->kind == SM_READ_SCORE    ? sm_check_score (self)
         : name->kind == SM_READ_TARGET ? self->target
                                        : self->modifier;
}

static int
evaluate_amount (const SmFormula *formula, const SmCheck *check, int most)
{
  int amount = sm_formula_evaluate (formula, sm_check_read, check);

  return CLAMP (amount, 0, most);
}

int
sm_piece_pool_count (const SmPiecePool *self, const SmCheck *check)
{
  return evaluate_amount (self->count, check, SM_MAX_SCORE);
}

int
sm_piece_pool_keep (const SmPiecePool *self, const SmCheck *check)
{
  const SmFormula *keep = self->highest != NULL ? self->highest : self->lowest;

  return keep != NULL ? evaluate_amount (keep, check, SM_MAX_PIECES) : SM_MAX_PIECES;
}

const SmResult *
sm_mechanic_decide (const SmMechanic *self, SmValueFunc read, gconstpointer data)
{
  const SmResult *const *result = (const SmResult *const *) self->results.at;

  while ((*result)->guard != NULL && sm_formula_evaluate ((*result)->guard, read, data) == 0)
    result++;
  return *result;
}

void
sm_result_list_names (const SmResult *self, GArray *names)
{
  if (self->guard != NULL)
    sm_formula_list_names (self->guard, names);
}

static void
finish_pool (gpointer entry)
{
  SmPiecePool *self = entry;
  const SmList *faces = sm_piece_pool_faces (self);

  for (guint i = 0; faces != NULL && i < faces->len; i++)
    self->can_grow |= ((const SmFace *) faces->at[i])->again;
}

const char *const sm_check_words[] = { "score", "modifier", "target", NULL };

gboolean
sm_piece_pool_can_be_called (const char *id)
{
  return sm_formula_can_spell (id) && sm_text_find (id, sm_check_words) < 0;
}

static char *
find_pool_problem (gconstpointer entry)
{
  const SmPiecePool *self = entry;

  if (!sm_piece_pool_can_be_called (self->entry.id))
    return g_strdup_printf (
        _("A formula could not name the pool “%s”. Use a word of letters, digits and _ that formulas do not know already."),
        self->entry.id);
  if ((self->die == NULL) == (self->deck == NULL))
    return g_strdup (_("A pool has one source. Give it either die=\"…\" or deck=\"…\"."));
  if (self->highest != NULL && self->lowest != NULL)
    return g_strdup (_("A pool keeps either the highest or the lowest. Remove one of the two."));
  if (self->deck != NULL && self->deck->cards.len > 0 && sm_piece_pool_faces (self) == NULL)
    return sm_deck_require (self->deck, &sm_face_card_type);
  if (self->die != NULL && self->die->faces.symbolic)
    return g_strdup_printf (
        _("The die “%s” has symbols. Name a die of numbers, or one that holds <face>s with marks."),
        self->die->entry.id);
  return NULL;
}

static char *
find_result_problem (gconstpointer entry)
{
  const SmResult *self = entry;
  gboolean is_last =
      self->entry.index + 1 == ((const SmMechanic *) self->entry.parent)->results.len;

  if (is_last && self->guard != NULL)
    return g_strdup (_(
        "The last <result> takes every other check, so it can have no “if”. Remove that, or add a <result> after it."));
  return NULL;
}

void
sm_mechanic_finish (gpointer entry)
{
  SmMechanic *self = entry;

  for (guint i = 0; i < self->pools.len && self->variant.deck == NULL; i++)
    self->variant.deck = ((const SmPiecePool *) self->pools.at[i])->deck;
}

char *
sm_mechanic_find_problem (gconstpointer entry)
{
  const SmMechanic *self = entry;
  guint n_drawing = 0;

  if (self->pools.len > SM_MAX_PROMPTS)
    return g_strdup_printf (_("The limit is %d pools. Merge some."), SM_MAX_PROMPTS);
  for (guint i = 0; i < self->pools.len; i++)
    n_drawing += ((const SmPiecePool *) self->pools.at[i])->deck != NULL;
  if (n_drawing > 1)
    return g_strdup (_("Only one pool may draw from a deck. Give the others dice."));
  return NULL;
}

#define FORMULA(name, member, ...)                                                                 \
  {                                                                                                \
    SM_FIELD (name, FORMULA, SmPiecePool, member), .fallback = SM_UNSET, __VA_ARGS__               \
  }

static const SmField pool_fields[] = {
  { SM_FIELD ("die", REFERENCE, SmPiecePool, die), .label = N_("Die"), .refers = "die" },
  { SM_FIELD ("deck", REFERENCE, SmPiecePool, deck), .label = N_("Deck"), .refers = "deck" },
  FORMULA ("count", count, .label = N_("How many"), .required = TRUE),
  FORMULA ("highest", highest, .label = N_("Keep the highest")),
  FORMULA ("lowest", lowest, .label = N_("Keep the lowest")),
  FORMULA ("hit", hit, .label = N_("A hit from")),
  { SM_FIELD ("obstacle", FLAG, SmPiecePool, is_obstacle), .label = N_("The obstacle's") },
  { NULL },
};

const SmShape sm_piece_pool_shape = { "pool",      N_("Pool"),   sizeof (SmPiecePool),
                                      pool_fields, .named = TRUE, find_pool_problem,
                                      finish_pool };

static const SmField result_fields[] = {
  { SM_FIELD ("outcome", KEYWORD, SmResult, outcome), .label = N_("Outcome"), .required = TRUE,
    .keywords = sm_outcome_ids, .meanings = sm_outcome_names },
  { SM_GUARD_FIELD (SmResult) },
  { SM_FIELD ("name", TEXT, SmResult, name), .label = N_("Name") },
  { SM_FIELD ("text", TEXT, SmResult, reason), .label = N_("Text"), .is_template = TRUE },
  { SM_EFFECTS_FIELD (SmResult) },
  { NULL },
};

const SmShape sm_result_shape = { "result", N_("Result"), sizeof (SmResult), result_fields,
                                  .find_problem = find_result_problem };

const SmField sm_mechanic_fields[] = {
  { SM_FIELD ("description", TEXT, SmMechanic, description), .label = N_("Description") },
  { SM_FIELD ("pools", CHILDREN, SmMechanic, pools), .label = N_("Pools"), .required = TRUE,
    .shapes = (const SmShape *const[]){ &sm_piece_pool_shape, NULL } },
  { SM_FIELD ("results", CHILDREN, SmMechanic, results), .label = N_("Results"), .required = TRUE,
    .shapes = (const SmShape *const[]){ &sm_result_shape, NULL } },
  { NULL },
};
