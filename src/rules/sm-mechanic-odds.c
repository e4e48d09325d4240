#include "sm-mechanic-odds.h"

#include "sm-census.h"

enum
{
  MOST_REMEMBERED = 2 * SM_MAX_STATES, /* rows, or their like in censuses */
  COST_OF_A_CENSUS = 500
};

/* One kind of face or card, as the next check finds it. */
typedef struct
{
  const SmFace *face; /* NULL for a plain number */
  int value, n_random, n_certain;
} Stock;

typedef struct
{
  const SmMechanic *mechanic;
  const SmCheck *check;
  GArray *names[SM_MAX_PROMPTS];
  const SmStates *states[SM_MAX_PROMPTS];
  const int *rows[SM_MAX_PROMPTS]; /* the combination in hand */
  double *chances;
} Weighing;

/* Censuses by what they count, so a table or a playout takes each once. Each thread has its own. */
typedef struct
{
  GHashTable *censuses;
  gsize load;
} Memory;

static void
memory_free (gpointer data)
{
  g_hash_table_unref (((Memory *) data)->censuses);
  g_free (data);
}

static Memory *
open_memory (void)
{
  static GPrivate key = G_PRIVATE_INIT (memory_free);
  Memory *self = g_private_get (&key);

  if (self == NULL)
    {
      g_private_set (&key, self = g_new0 (Memory, 1));
      self->censuses =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                 (GDestroyNotify) sm_states_free);
    }
  if (self->load > MOST_REMEMBERED)
    {
      g_hash_table_remove_all (self->censuses);
      self->load = 0;
    }
  return self;
}

static void
stock_die (GArray *stocks, const SmDie *die)
{
  for (guint i = 0; i < die->faces.values.len; i++)
    {
      int piece = die->faces.values.at[i];
      const SmFace *face = die->sides.len > 0 ? die->sides.at[piece] : NULL;

      g_array_append_vals (stocks,
                           &(Stock){ face, face != NULL ? face->value : piece, .n_random = 1 }, 1);
    }
}

static void
take_for_sure (SmCensus *census, Stock *stock)
{
  stock->n_certain++;
  census->limit--;
  census->needed -= !stock->face->again;
}

/* Seen cards come for sure. So does the rest of the draw pile if the check must outlast it, and
 * then chance picks from the discards. */
static void
stock_pile (Stock *stocks, SmCensus *census, const SmPile *pile)
{
  const guint16 *top = sm_pile_top (pile);
  guint n_draw = sm_pile_count_draw (pile);
  guint next = 0;
  int n_plain = 0;

  for (; next < pile->n_known && census->needed > 0 && census->limit > 0; next++)
    take_for_sure (census, &stocks[top[next]]);
  for (guint i = next; i < n_draw; i++)
    n_plain += !stocks[top[i]].face->again;
  if (n_plain >= census->needed || (int) (n_draw - next) >= census->limit)
    {
      for (guint i = next; i < n_draw; i++)
        stocks[top[i]].n_random++;
      return;
    }
  for (guint i = next; i < n_draw; i++)
    take_for_sure (census, &stocks[top[i]]);
  for (guint i = 0; i < pile->size - n_draw; i++)
    stocks[pile->cards[i]].n_random++;
}

static void
stock_deck (GArray *stocks, SmCensus *census, const SmDeck *deck, const SmPile *pile)
{
  for (guint i = 0; i < deck->cards.len; i++)
    {
      const SmFace *face = deck->cards.at[i];

      g_array_append_vals (
          stocks, &(Stock){ face, face->value, .n_random = pile == NULL ? face->card.copies : 0 },
          1);
    }
  census->limit = MIN (census->limit, (int) sm_deck_size (deck));
  if (pile != NULL)
    stock_pile ((Stock *) stocks->data, census, pile);
}

/* The sort is stable, so equal values stay in the pack's order. */
static int
compare_stocks (gconstpointer a, gconstpointer b, gpointer pool)
{
  int lead = ((const Stock *) a)->value - ((const Stock *) b)->value;

  return ((const SmPiecePool *) pool)->lowest != NULL ? lead : -lead;
}

/* Pieces that read alike are one sort, unless others are kept between them. */
static void
add_sort (SmCensus *census, const Stock *stock, const GArray *names, int hit, gboolean keeps_all)
{
  int *sort = sm_census_sort (census, census->n_sorts);
  int other = keeps_all ? 0 : MAX (census->n_sorts - 1, 0);

  sort[SM_SORT_RANDOM] = sort[SM_SORT_CERTAIN] = 0;
  sort[SM_SORT_AGAIN] = stock->face != NULL && stock->face->again;
  for (guint i = 0; i < names->len; i++)
    {
      const SmName *name = &g_array_index (names, SmName, i);

      sort[SM_SORT_WORTH + i] = name->kind == SM_READ_MARK
                                    ? sm_face_count_mark (stock->face, name->subject)
                                : name->kind == SM_READ_HITS ? stock->value >= hit
                                                             : stock->value;
    }
  while (memcmp (sm_census_sort (census, other) + SM_SORT_AGAIN, sort + SM_SORT_AGAIN,
                 (1 + names->len) * sizeof *sort) != 0)
    other++;
  census->n_sorts += other == census->n_sorts;
  sm_census_sort (census, other)[SM_SORT_RANDOM] += stock->n_random;
  sm_census_sort (census, other)[SM_SORT_CERTAIN] += stock->n_certain;
}

static gboolean
may_grow (const GArray *stocks)
{
  for (const Stock *stock = (Stock *) stocks->data; stock < (Stock *) stocks->data + stocks->len;
       stock++)
    if (stock->n_random > 0 && stock->face != NULL && stock->face->again)
      return TRUE;
  return FALSE;
}

static GBytes *
plan_census (const Weighing *self, const SmPiecePool *pool, const SmPile *pile)
{
  const GArray *names = self->names[pool->entry.index];
  const SmDeck *deck = pool->deck != NULL ? self->mechanic->variant.deck : NULL;
  gsize n_stocks = deck != NULL ? deck->cards.len : pool->die->faces.values.len;
  g_autoptr (GArray) stocks = g_array_sized_new (FALSE, FALSE, sizeof (Stock), (guint) n_stocks);
  SmCensus *census = g_malloc (
      sizeof (SmCensus) + sizeof (int) * (names->len + n_stocks * (SM_SORT_WORTH + names->len)));
  int count = sm_piece_pool_count (pool, self->check);
  int limit = count + (pool->can_grow && count > 0 ? SM_MAX_EXTRA_PIECES : 0);
  int hit = pool->hit != NULL ? sm_formula_evaluate (pool->hit, sm_check_read, self->check) : 0;

  *census = (SmCensus){ deck != NULL, count, limit, sm_piece_pool_keep (pool, self->check),
                        .n_readings = (int) names->len };
  if (deck != NULL)
    stock_deck (stocks, census, deck, pile);
  else
    stock_die (stocks, pool->die);
  if (census->needed == 0 || !may_grow (stocks))
    census->needed = census->limit = MIN (census->needed, census->limit);

  for (guint i = 0; i < names->len; i++)
    {
      int kind = g_array_index (names, SmName, i).kind;

      census->numbers[i] = kind == SM_READ_HIGH  ? SM_FOLD_HIGH
                           : kind == SM_READ_LOW ? SM_FOLD_LOW
                                                 : SM_FOLD_SUM;
    }
  g_array_sort_with_data (stocks, compare_stocks, (gpointer) pool);
  for (const Stock *stock = (Stock *) stocks->data; stock < (Stock *) stocks->data + stocks->len;
       stock++)
    if (stock->n_random + stock->n_certain > 0)
      add_sort (census, stock, names, hit, census->keep >= limit);
  return g_bytes_new_take (
      census, (gsize) ((char *) sm_census_sort (census, census->n_sorts) - (char *) census));
}

/* Takes @plan. */
static const SmStates *
recall (Memory *memory, GBytes *plan)
{
  SmStates *states;

  if (g_hash_table_lookup_extended (memory->censuses, plan, NULL, (gpointer *) &states))
    {
      g_bytes_unref (plan);
      return states;
    }
  states = sm_census_take (g_bytes_get_data (plan, NULL));
  memory->load += COST_OF_A_CENSUS + (states != NULL ? states->len : 0);
  g_hash_table_insert (memory->censuses, plan, states);
  return states;
}

static int
read_name (const SmName *name, gconstpointer data)
{
  const Weighing *self = data;
  const SmName *known = (const SmName *) self->names[name->index]->data;
  guint column = 0;

  if (name->kind < SM_READ_SUM)
    return sm_check_read (name, self->check);
  while (known[column].kind != name->kind || known[column].subject != name->subject)
    column++;
  return self->rows[name->index][column];
}

static void
combine (Weighing *self, guint pool, double chance)
{
  const SmStates *states = pool < self->mechanic->pools.len ? self->states[pool] : NULL;

  if (states == NULL)
    self->chances[sm_mechanic_decide (self->mechanic, read_name, self)->entry.index] += chance;
  for (guint i = 0; states != NULL && i < states->len; i++)
    {
      self->rows[pool] = sm_states_row (states, i);
      combine (self, pool + 1, chance * states->weights[i]);
    }
}

double *
sm_mechanic_weigh_results (const SmMechanic *self, const SmCheck *check, const SmPile *pile)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));
  Memory *memory = open_memory ();
  Weighing weighing = { self, .check = check };
  double n_states = 1;

  for (guint i = 0; i < self->results.len; i++)
    sm_result_list_names (self->results.at[i], names);
  for (guint pool = 0; pool < self->pools.len && n_states <= SM_MAX_STATES; pool++)
    {
      weighing.names[pool] = g_array_new (FALSE, FALSE, sizeof (SmName));
      for (guint i = 0; i < names->len; i++)
        if (g_array_index (names, SmName, i).index == pool &&
            g_array_index (names, SmName, i).kind >= SM_READ_SUM)
          g_array_append_val (weighing.names[pool], g_array_index (names, SmName, i));
      weighing.states[pool] = recall (memory, plan_census (&weighing, self->pools.at[pool], pile));
      n_states *= weighing.states[pool] != NULL ? weighing.states[pool]->len : SM_MAX_STATES + 1;
    }
  if (n_states <= SM_MAX_STATES)
    {
      weighing.chances = g_new0 (double, self->results.len);
      combine (&weighing, 0, 1);
    }
  for (guint pool = 0; pool < self->pools.len; pool++)
    g_clear_pointer (&weighing.names[pool], g_array_unref);
  return weighing.chances;
}

static gboolean
are_namesakes (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const SmResult *) a)->name, ((const SmResult *) b)->name) == 0;
}

GPtrArray *
sm_variant_list_named_results (const SmVariant *variant)
{
  const SmMechanic *mechanic = sm_variant_as_mechanic (variant);
  GPtrArray *named = g_ptr_array_new ();

  for (guint i = 0; mechanic != NULL && i < mechanic->results.len; i++)
    {
      const SmResult *result = mechanic->results.at[i];

      if (result->name != NULL &&
          !g_ptr_array_find_with_equal_func (named, result, are_namesakes, NULL))
        g_ptr_array_add (named, (gpointer) result);
    }
  return named;
}

SmOdds
sm_result_odds (const SmResult *self, const SmCheck *check)
{
  const SmMechanic *mechanic = (const SmMechanic *) self->entry.parent;
  g_autofree double *chances = sm_mechanic_weigh_results (mechanic, check, NULL);
  SmOdds odds = { { 0 } };

  for (guint i = 0; chances != NULL && i < mechanic->results.len; i++)
    odds.of[are_namesakes (self, mechanic->results.at[i]) ? SM_SUCCESS : SM_FAILURE] += chances[i];
  sm_odds_normalize (&odds);
  return odds;
}
