#include "sm-cli.h"

#include "sm-mechanic-odds.h"
#include <glib/gi18n.h>

typedef struct
{
  SmSubject subject;
  SmRange scores, targets;
  int dc;
  GArray *rows; /* SmCheck, each without its target */
  SmOdds *odds; /* row by row */
} Grid;

static void
grid_clear (Grid *self)
{
  sm_subject_clear (&self->subject);
  g_array_unref (self->rows);
  g_free (self->odds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

static void
add_rows (Grid *self, const SmEntry *profession, const SmEntry *attribute)
{
  for (int score = self->scores.first; score <= self->scores.last; score++)
    {
      SmCheck check =
          sm_variant_plain_check (self->subject.variant, score, 0, profession, attribute);

      check.dc = self->dc;
      g_array_append_val (self->rows, check);
    }
}

/* Where the profession and the attribute matter, those not named are all listed. */
static void
list_rows (Grid *self)
{
  const SmSubject *subject = &self->subject;
  const SmPack *pack = subject->pack;

  if (sm_variant_method (subject->variant)->grade == NULL)
    {
      add_rows (self, NULL, NULL);
      return;
    }
  for (guint p = 0; p < pack->professions.len; p++)
    for (guint a = 0; a < pack->attributes.len; a++)
      if ((subject->profession == NULL || subject->profession->index == p) &&
          (subject->attribute == NULL || subject->attribute->index == a))
        add_rows (self, pack->professions.at[p], pack->attributes.at[a]);
}

static guint
count_columns (const Grid *self)
{
  return (guint) (self->targets.last - self->targets.first + 1);
}

static SmCheck
find_check (const Grid *self, guint cell)
{
  SmCheck check = g_array_index (self->rows, SmCheck, cell / count_columns (self));

  check.target = self->targets.first + (int) (cell % count_columns (self));
  return check;
}

/* From the largest check, so that a refusal comes early. */
static gboolean
count_odds (Grid *self, GError **error)
{
  guint n_cells = self->rows->len * count_columns (self);

  self->odds = g_new (SmOdds, n_cells);
  for (guint cell = n_cells; cell-- > 0;)
    {
      SmCheck check = find_check (self, cell);

      self->odds[cell] = sm_variant_odds (self->subject.variant, &check, NULL);
      if (!sm_odds_require (&self->odds[cell], error))
        return FALSE;
    }
  return TRUE;
}

static void
print_data (const Grid *self, SmFormat format)
{
  static const char *const columns[] = { "variant", "profession", "attribute",
                                         "score",   "target",     "critical_failure",
                                         "failure", "success",    "critical_success",
                                         NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);

  for (guint cell = 0; cell < self->rows->len * count_columns (self); cell++)
    {
      SmCheck check = find_check (self, cell);

      sm_sheet_add_text (sheet, self->subject.variant->entry.id);
      sm_sheet_add_text (sheet, check.profession != NULL ? check.profession->id : NULL);
      sm_sheet_add_text (sheet, check.attribute != NULL ? check.attribute->id : NULL);
      sm_sheet_add_int (sheet, check.base);
      sm_sheet_add_int (sheet, check.target);
      for (guint outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
        sm_sheet_add_double (sheet, self->odds[cell].of[outcome]);
    }
  sm_cli_put_sheet (sheet, format);
}

/* One table: of @result if there is one, else of @outcome, or of any success for SM_UNSET. That of
 * a result or an outcome that never happens is left out. */
static void
print_table (const Grid *self, int outcome, const SmResult *result)
{
  const SmVariant *variant = self->subject.variant;
  const SmMethod *method = sm_variant_method (variant);
  g_autoptr (SmSheet) sheet = sm_sheet_new (count_columns (self) + 1);
  const char *title = result != NULL        ? result->name
                      : outcome != SM_UNSET ? sm_outcome_name ((SmOutcome) outcome)
                                            : _("Chance of success");
  gboolean is_possible = outcome == SM_UNSET;

  sm_sheet_add_text (sheet, method->grade != NULL  ? _("Target")
                            : method->spends_score ? _("Spent \\ Target")
                                                   : _("Score \\ Target"));
  for (int target = self->targets.first; target <= self->targets.last; target++)
    sm_sheet_add_int (sheet, target);

  for (guint cell = 0; cell < self->rows->len * count_columns (self); cell++)
    {
      SmCheck check = find_check (self, cell);
      SmOdds odds = result != NULL ? sm_result_odds (result, &check) : self->odds[cell];
      int cost = method->spends_score ? SM_UNSET : sm_variant_cost (variant, &check);

      if (check.profession != NULL && check.base > self->scores.first)
        continue;
      if (check.target == self->targets.first)
        sm_sheet_take_text (
            sheet, check.profession != NULL
                       ? g_strdup_printf ("%s, %s", check.profession->name, check.attribute->name)
                       : g_strdup_printf ("%d", check.base));

      if (outcome != SM_UNSET)
        {
          is_possible |= odds.of[outcome] > 0;
          sm_sheet_take_text (sheet, sm_odds_outcome_to_percent (&odds, (SmOutcome) outcome));
        }
      else if (cost != SM_UNSET)
        {
          title = _("Cost of a success (in brackets if a full pool cannot pay)");
          sm_sheet_take_text (sheet,
                              g_strdup_printf (sm_odds_success (&odds) > 0 ? "%d" : "(%d)", cost));
        }
      else
        sm_sheet_take_text (sheet, sm_odds_to_percent (&odds));
    }
  if (!is_possible)
    return;

  g_print ("%s%s: %s\n", outcome != SM_UNSET ? "\n" : "", variant->entry.name, title);
  sm_cli_put_sheet (sheet, SM_FORMAT_TEXT);
}

static void
print_tables (const Grid *self)
{
  g_autoptr (GPtrArray) named = sm_variant_list_named_results (self->subject.variant);

  print_table (self, SM_UNSET, NULL);
  print_table (self, SM_CRITICAL_SUCCESS, NULL);
  print_table (self, SM_CRITICAL_FAILURE, NULL);
  for (guint i = 0; i < named->len; i++)
    print_table (self, SM_SUCCESS, named->pdata[i]);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (Grid) grid = { .dc = SM_UNSET, .rows = g_array_new (FALSE, FALSE, sizeof (SmCheck)) };
  SmFormat format;

  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) ||
      !sm_args_range (args->score, "--score", &grid.scores, error) ||
      !sm_args_range (args->target, "--target", &grid.targets, error) ||
      !sm_args_number (args->dc, "--dc", 0, SM_MAX_DC, &grid.dc, error) ||
      !sm_args_subject (args, &grid.subject, error))
    return FALSE;

  list_rows (&grid);
  if (!count_odds (&grid, error))
    return FALSE;

  if (format == SM_FORMAT_TEXT)
    print_tables (&grid);
  else
    print_data (&grid, format);
  return TRUE;
}

const SmSubcommand sm_cli_odds = {
  .name = "odds",
  .summary = N_("Print a variant's exact odds on a fresh deck"),
  .options = "pack variant score target profession attribute dc format",
  .examples = "  shipmate-cli odds --variant go-first --score 1-5 --target 1-5\n"
              "  shipmate-cli odds --variant single --profession scout --format csv\n",
  .run = run,
};
