#include "sm-cli.h"

#include <glib/gi18n.h>

typedef struct
{
  SmSubject subject;
  SmRange scores, targets;
  int dc;
  GArray *rows; /* SmCheck, each without its target */
} Grid;

static void
grid_clear (Grid *self)
{
  sm_subject_clear (&self->subject);
  g_array_unref (self->rows);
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

static void
print_data (const Grid *self, SmFormat format)
{
  static const char *const columns[] = { "variant", "profession", "attribute",
                                         "score",   "target",     "critical_failure",
                                         "failure", "success",    "critical_success",
                                         NULL };
  g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (columns);

  for (guint i = 0; i < self->rows->len; i++)
    {
      SmCheck check = g_array_index (self->rows, SmCheck, i);

      for (check.target = self->targets.first; check.target <= self->targets.last; check.target++)
        {
          SmOdds odds = sm_variant_odds (self->subject.variant, &check, NULL);

          sm_sheet_add_text (sheet, self->subject.variant->entry.id);
          sm_sheet_add_text (sheet, check.profession != NULL ? check.profession->id : NULL);
          sm_sheet_add_text (sheet, check.attribute != NULL ? check.attribute->id : NULL);
          sm_sheet_add_int (sheet, check.base);
          sm_sheet_add_int (sheet, check.target);
          for (guint outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
            sm_sheet_add_double (sheet, odds.of[outcome]);
        }
    }
  sm_print_sheet (sheet, format);
}

/* Prints the chance of success if @outcome is SM_UNSET, else of that outcome, unless it is nil. */
static void
print_table (const Grid *self, int outcome)
{
  const SmVariant *variant = self->subject.variant;
  const SmMethod *method = sm_variant_method (variant);
  g_autoptr (SmSheet) sheet = sm_sheet_new ((guint) (self->targets.last - self->targets.first + 2));
  const char *title =
      outcome != SM_UNSET ? sm_outcome_name ((SmOutcome) outcome) : _("Chance of success");
  gboolean is_possible = outcome == SM_UNSET;

  sm_sheet_add_text (sheet, method->grade != NULL  ? _("Target")
                            : method->spends_score ? _("Spent \\ Target")
                                                   : _("Score \\ Target"));
  for (int target = self->targets.first; target <= self->targets.last; target++)
    sm_sheet_add_int (sheet, target);

  for (guint i = 0; i < self->rows->len; i++)
    {
      SmCheck check = g_array_index (self->rows, SmCheck, i);

      if (check.profession != NULL && check.base > self->scores.first)
        continue;

      sm_sheet_take_text (
          sheet, check.profession != NULL
                     ? g_strdup_printf ("%s, %s", check.profession->name, check.attribute->name)
                     : g_strdup_printf ("%d", check.base));
      for (check.target = self->targets.first; check.target <= self->targets.last; check.target++)
        {
          SmOdds odds = sm_variant_odds (variant, &check, NULL);
          int cost = method->spends_score ? SM_UNSET : sm_variant_cost (variant, &check);

          if (outcome != SM_UNSET)
            {
              is_possible |= odds.of[outcome] > 0;
              sm_sheet_take_text (sheet, sm_odds_outcome_to_percent (&odds, (SmOutcome) outcome));
            }
          else if (cost != SM_UNSET)
            {
              title = _("Cost of a success (in brackets if a full pool cannot pay)");
              sm_sheet_take_text (
                  sheet, g_strdup_printf (sm_odds_success (&odds) > 0 ? "%d" : "(%d)", cost));
            }
          else
            sm_sheet_take_text (sheet, sm_odds_to_percent (&odds));
        }
    }

  if (!is_possible)
    return;
  g_print ("%s%s: %s\n", outcome != SM_UNSET ? "\n" : "", variant->entry.name, title);
  sm_print_sheet (sheet, SM_FORMAT_TEXT);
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
  if (format != SM_FORMAT_TEXT)
    {
      print_data (&grid, format);
      return TRUE;
    }
  print_table (&grid, SM_UNSET);
  print_table (&grid, SM_CRITICAL_SUCCESS);
  print_table (&grid, SM_CRITICAL_FAILURE);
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
