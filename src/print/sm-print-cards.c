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

static char *
describe (const SmEntry *entry)
{
  g_autofree char *rules = sm_describe_rules (entry);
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

static void
print_card (SmPaper *paper, const SmEntry *entry, guint copies)
{
  g_autofree char *rules = describe (entry);
  g_autofree char *what = g_strdup_printf (_("The card of “%s”"), entry->name);
  const char *kind = _(entry->shape->label);
  SmLegibility legibility = { 0 };

  for (guint i = 0; i < copies; i++)
    {
      cairo_t *cr = sm_paper_next_cell (paper, kind);
      double top = PADDING + TITLE_HEIGHT;
      double foot = SM_CARD_HEIGHT - PADDING - FOOT_HEIGHT;

      legibility = write_in (cr, paper, entry->name, PADDING, TITLE_HEIGHT - 1, 22);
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

void
sm_paper_add_cards (SmPaper *paper, const SmPack *pack)
{
  static const SmKind kinds[] = { SM_KIND_ENEMY, SM_KIND_ITEM, SM_KIND_ABILITY, SM_KIND_CONDITION };

  sm_paper_begin_grid (paper, SM_CARD_WIDTH, SM_CARD_HEIGHT, FALSE);
  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < pack->of[kinds[k]].len; i++)
      print_card (paper, pack->of[kinds[k]].at[i], count_copies (pack, pack->of[kinds[k]].at[i]));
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
