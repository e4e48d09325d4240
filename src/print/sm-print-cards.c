#include "sm-parts.h"

#include "sm-phrase.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* In millimetres. */
enum
{
  PADDING = 4,
  TITLE_HEIGHT = 12,
  FOOT_HEIGHT = 5,
  TOKEN = 26
};

enum
{
  USUAL_PARTY = 4,
  MOST_TOKENS = 70, /* of a kind */
  N_LETTERS = 8,
  N_MARKERS = 21
};

static void
add_names (GString *text, const char *label, const SmList *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      if (i == 0)
        sm_text_append_printf (text, "\n", "%s:", label);
      sm_text_append (text, i == 0 ? " " : ", ", ((const SmEntry *) entries->at[i])->name);
    }
}

static void
add_enemy_numbers (GString *text, const SmEnemyKind *kind)
{
  g_string_append_printf (text, "%s %d\n", _("Health"), kind->health);
  for (guint i = 0; i < kind->defences.len; i++)
    g_string_append_printf (text, "%s" SM_APART "\u00A0%d%s",
                            ((const SmEntry *) kind->defences.per->at[i])->name,
                            kind->defences.at[i], i + 1 < kind->defences.len ? ", " : "\n");
  g_string_append_printf (text, _("Attack %d against %s, damage %d."), kind->attack,
                          kind->against->entry.name, kind->damage);
}

/* The smallest usual die that has a share for each of @total, or else the smallest with enough
 * faces. 0 if none has. */
static int
choose_die (int total)
{
  static const int dice[] = { 6, 4, 8, 10, 12, 20, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (dice) - 1; i++)
    if (dice[i] % total == 0)
      return dice[i];
  for (guint i = 0; i < G_N_ELEMENTS (dice); i++)
    if (dice[i] >= total)
      return dice[i];
  return 0;
}

/* The sum of the weights, or 0 unless all are plain numbers. */
static int
sum_weights (const SmList *tactics)
{
  int total = 0;

  for (guint i = 0; i < tactics->len; i++)
    {
      const SmFormula *weight = ((const SmTactic *) tactics->at[i])->weight;

      if (!sm_formula_is_constant (weight))
        return 0;
      total += CLAMP (sm_formula_evaluate (weight, NULL, NULL), 0, SM_MAX_HEALTH);
    }
  return total;
}

static char *
describe_tactics (const SmEnemyKind *kind)
{
  int total = kind->tactics.len > 1 ? sum_weights (&kind->tactics) : 0;
  int die = total > 0 ? choose_die (total) : 0;
  GString *text = g_string_new (NULL);
  int last = 0;

  if (die > 0)
    g_string_printf (text, _("Each round, roll a d%d, and again until a tactic applies."), die);
  for (guint i = 0; i < kind->tactics.len; i++)
    {
      const SmTactic *tactic = kind->tactics.at[i];
      int faces =
          die > 0 ? MAX (sm_formula_evaluate (tactic->weight, NULL, NULL), 0) * (die / total) : 0;
      g_autofree char *name = sm_describe_guarded (tactic->entry.name, tactic->guard);
      g_autofree char *rules = sm_describe_tactic (tactic);

      if (faces > 0)
        sm_text_append_printf (text, "\n", faces > 1 ? "%d–%d:" : "%d:", last + 1, last + faces);
      else
        sm_text_append_printf (text, "\n", kind->tactics.len > 1 ? _("Weight %s:") : "▸",
                               sm_formula_text (tactic->weight));
      g_string_append_printf (text, " %s. %s", name, rules);
      last += faces;
    }
  return g_string_free (text, FALSE);
}

static char *
describe_story (const SmStoryCard *card)
{
  g_autofree char *effects = sm_describe_effects (&card->effects);
  GString *text = g_string_new (card->text);

  if (*effects != '\0')
    sm_text_append_printf (text, "\n", "%s: %s.", _("Effects"), effects);
  if (card->once)
    sm_text_append_printf (text, "\n", "%s.", _("Only once"));
  return g_string_free (text, FALSE);
}

static char *
describe (const SmEntry *entry)
{
  g_autofree char *rules = entry->shape == &sm_enemy_shape
                               ? sm_describe_enemy_in_play ((const SmEnemyKind *) entry, NULL)
                               : sm_describe_rules (entry);
  GString *text = g_string_new (NULL);

  if (entry->shape == &sm_enemy_shape)
    add_enemy_numbers (text, (const SmEnemyKind *) entry);
  if (*rules != '\0')
    sm_text_append (text, "\n", rules);
  if (entry->shape == &sm_item_shape)
    add_names (text, _("Needs one of the skills"), &((const SmItem *) entry)->skills);
  if (entry->shape == &sm_condition_shape && ((const SmCondition *) entry)->stages > 1)
    sm_text_append_printf (text, "\n", "%s: %d", _("Stages"),
                           ((const SmCondition *) entry)->stages);
  return g_string_free (text, FALSE);
}

static SmLegibility
write_in (cairo_t *cr, SmPaper *paper, const char *text, double y, double height, double largest)
{
  return sm_paint_text (cr, sm_paper_get_fonts (paper), text,
                        (cairo_rectangle_t){ PADDING * SM_MM, y * SM_MM,
                                             (SM_CARD_WIDTH - 2 * PADDING) * SM_MM,
                                             height * SM_MM },
                        largest);
}

/* Takes @text. @kind is also the word on its back. */
static void
print_card (SmPaper *paper,
            const SmEntry *entry,
            const char *name,
            const char *kind,
            char *text,
            guint copies)
{
  g_autofree char *rules = text;
  g_autofree char *what = g_strdup_printf (_("The card of “%s”"), name);
  SmLegibility legibility = { 0 };

  for (guint i = 0; i < copies; i++)
    {
      cairo_t *cr = sm_paper_next_cell (paper, kind);
      double top = PADDING + TITLE_HEIGHT;
      double foot = SM_CARD_HEIGHT - PADDING - FOOT_HEIGHT;

      legibility = write_in (cr, paper, name, PADDING, TITLE_HEIGHT - 1, 22);
      cairo_rectangle (cr, PADDING * SM_MM, top * SM_MM, (SM_CARD_WIDTH - 2 * PADDING) * SM_MM,
                       1.5);
      cairo_fill (cr);
      sm_legibility_merge (&legibility, write_in (cr, paper, rules, top + 1.5, foot - top - 2, 15));
      sm_legibility_merge (&legibility, write_in (cr, paper, kind, foot, FOOT_HEIGHT, 11));
    }
  sm_paper_judge (paper, legibility, entry->file, entry->line, what);
}

/* Enough for all the professions that start with it. */
static guint
count_copies (const SmPack *pack, gconstpointer entry)
{
  guint count = 0;

  for (guint i = 0; i < pack->professions.len; i++)
    {
      const SmList *items = &((const SmProfession *) pack->professions.at[i])->items;

      for (guint j = 0; j < items->len; j++)
        count += items->at[j] == entry;
    }
  return CLAMP (count, 1, SM_MAX_HEROES);
}

/* An enemy's tactics have a second card, so that they stay legible. */
static void
print_entry (const SmEntry *entry, gpointer paper)
{
  const SmStoryCard *card = (const SmStoryCard *) entry;
  const SmEnemyKind *kind = (const SmEnemyKind *) entry;

  if (entry->shape == &sm_story_card_type.shape)
    print_card (paper, entry, card->name, entry->parent->name, describe_story (card),
                (guint) card->card.copies);
  else if (entry->shape == &sm_enemy_shape && kind->tactics.len > 0)
    print_card (paper, entry, entry->name, _("Tactics"), describe_tactics (kind), 1);
}

void
sm_paper_add_cards (SmPaper *paper, const SmPack *pack)
{
  static const SmKind kinds[] = { SM_KIND_ENEMY, SM_KIND_ITEM, SM_KIND_ABILITY, SM_KIND_CONDITION };

  sm_paper_begin_grid (paper, SM_CARD_WIDTH, SM_CARD_HEIGHT, FALSE);
  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < pack->of[kinds[k]].len; i++)
      {
        const SmEntry *entry = pack->of[kinds[k]].at[i];

        print_card (paper, entry, entry->name, _(entry->shape->label), describe (entry),
                    count_copies (pack, entry));
        print_entry (entry, paper);
      }
  for (guint i = 0; i < pack->decks.len; i++)
    sm_entry_walk (pack->decks.at[i], print_entry, paper);
  for (guint i = 0; i < pack->missions.len; i++)
    sm_entry_walk (pack->missions.at[i], print_entry, paper);
}

static void
print_tokens (SmPaper *paper, const SmEntry *source, const char *text, int count)
{
  g_autofree char *what = g_strdup_printf (_("The token “%s”"), text);
  SmLegibility legibility = { 0 };

  for (int i = 0; i < MIN (count, MOST_TOKENS); i++)
    {
      cairo_t *cr = sm_paper_next_cell (paper, NULL);

      cairo_rectangle (cr, SM_MM, SM_MM, (TOKEN - 2) * SM_MM, (TOKEN - 2) * SM_MM);
      cairo_set_line_width (cr, 1.5);
      cairo_stroke (cr);
      legibility = sm_paint_text (
          cr, sm_paper_get_fonts (paper), text,
          (cairo_rectangle_t){ 1.6 * SM_MM, 2 * SM_MM, (TOKEN - 3.2) * SM_MM, (TOKEN - 4) * SM_MM },
          40);
    }
  sm_paper_judge (paper, legibility, source->file, source->line, what);
}

void
sm_paper_add_tokens (SmPaper *paper, const SmState *state)
{
  const SmPack *pack = state->pack;
  SmPoolList pools = state->heroes->len > 0
                         ? sm_hero_list_pools (sm_state_hero (state, 0), pack, state->variant)
                         : (SmPoolList){ 0 };
  int actions = 0;

  sm_paper_begin_grid (paper, TOKEN, TOKEN, FALSE);
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    if (pool->attribute == NULL)
      print_tokens (paper, &state->variant->entry, _(pool->resource->label),
                    pool->capacity * USUAL_PARTY);
  for (guint i = 0; i < pack->missions.len; i++)
    actions = MAX (actions, ((const SmMission *) pack->missions.at[i])->actions);
  print_tokens (paper, &pack->entry, _("Action"), actions * USUAL_PARTY);
  for (guint i = 0; i < pack->conditions.len; i++)
    print_tokens (paper, pack->conditions.at[i], ((const SmEntry *) pack->conditions.at[i])->name,
                  USUAL_PARTY);
  for (char letter[] = "A"; pack->enemies.len > 0 && *letter < 'A' + N_LETTERS; ++*letter)
    print_tokens (paper, &pack->entry, letter, 1);
  print_tokens (paper, &pack->entry, SM_NUMBER (-1), pack->enemies.len > 0 ? N_MARKERS : 0);
}
