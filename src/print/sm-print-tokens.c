#include "sm-parts.h"

#include "sm-phrase.h"

#include <glib/gi18n.h>

enum
{
  TOKEN = 26,       /* in millimetres */
  MOST_TOKENS = 70, /* of a kind */
  N_LETTERS = 8,
  N_WOUNDS = 21,
  N_FIVES = 7,
  N_MARKERS = 12
};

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
          cr, sm_paper_fonts (), text,
          (cairo_rectangle_t){ 1.6 * SM_MM, 2 * SM_MM, (TOKEN - 3.2) * SM_MM, (TOKEN - 4) * SM_MM },
          40);
    }
  sm_paper_judge (paper, legibility, source->file, source->line, what);
}

void
sm_paper_add_tokens (SmPaper *paper, const SmPack *pack, const SmState *state)
{
  SmPoolList pools = state->heroes->len > 0 ? sm_hero_list_pools (sm_state_hero (state, 0),
                                                                  state->pack, state->variant)
                                            : (SmPoolList){ 0 };
  int actions = 0;

  sm_paper_begin_grid (paper, TOKEN, TOKEN, FALSE);
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    if (pool->attribute == NULL)
      print_tokens (paper, &state->variant->entry, _(pool->resource->label),
                    pool->capacity * SM_PRINTED_PARTY);
  for (guint i = 0; i < pack->missions.len; i++)
    actions = MAX (actions, ((const SmMission *) pack->missions.at[i])->actions);
  print_tokens (paper, &pack->entry, _("Action"), actions * SM_PRINTED_PARTY);
  for (guint i = 0; i < pack->conditions.len; i++)
    print_tokens (paper, pack->conditions.at[i], ((const SmEntry *) pack->conditions.at[i])->name,
                  SM_PRINTED_PARTY);
  for (char letter[] = "A"; pack->enemies.len > 0 && *letter < 'A' + N_LETTERS; ++*letter)
    print_tokens (paper, &pack->entry, letter, 1);
  print_tokens (paper, &pack->entry, SM_NUMBER (-1), pack->enemies.len > 0 ? N_WOUNDS : 0);
  print_tokens (paper, &pack->entry, SM_NUMBER (-5), pack->enemies.len > 0 ? N_FIVES : 0);
  for (guint i = 0; i < pack->professions.len; i++)
    print_tokens (paper, pack->professions.at[i], ((const SmEntry *) pack->professions.at[i])->name,
                  1);
  print_tokens (paper, &pack->entry, "●", N_MARKERS);
}
