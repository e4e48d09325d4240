#include "sm-cli.h"
#include "sm-reply.h"

#include "sm-attempt.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static gboolean
answer_choice (const SmArgs *args, SmAttempt *attempt, GError **error)
{
  const SmPrompt *prompt = sm_attempt_prompt (attempt);
  guint position = prompt->suggested;
  int number;

  if (args->choose != NULL)
    {
      if (!sm_args_number (args->choose, "--choose", 1, (int) prompt->count, &number, error))
        return FALSE;
      position = (guint) number - 1;
    }
  else if (attempt->check.spend != SM_UNSET &&
           !sm_attempt_find_amount (attempt, attempt->check.spend, &position, error))
    return FALSE;

  sm_attempt_choose (attempt, position);
  return TRUE;
}

static gboolean
play (const SmArgs *args, SmAttempt *attempt, guint64 seed, GError **error)
{
  g_autofree char *faces = g_utf8_make_valid (args->rolled != NULL ? args->rolled : "", -1);
  gboolean has_dice = *faces != '\0';
  gboolean has_chosen = FALSE;
  SmRandom random;
  SmPile pile;

  sm_random_init (&random, seed);
  sm_variant_deal (attempt->variant, &pile, &random);

  while (!attempt->done)
    {
      const SmPrompt *prompt = sm_attempt_prompt (attempt);

      if (sm_attempt_awaits_choice (attempt))
        {
          has_chosen = TRUE;
          if (!answer_choice (args, attempt, error))
            return FALSE;
        }
      else if (prompt->kind == SM_PROMPT_DRAW || !has_dice)
        sm_attempt_leave_to_chance (attempt, &random, &pile);
      else if (*faces == '\0')
        return sm_refuse (
            error, _("--rolled gives no face for: %s. A slash goes between two kinds of dice."),
            prompt->die->entry.name);
      else if (sm_attempt_enter_faces (attempt, faces, error))
        *faces = '\0';
      else
        return FALSE;
    }

  if (args->choose != NULL && !has_chosen)
    return sm_refuse (error, _("This check has nothing to choose."));
  return sm_attempt_enter_faces (attempt, faces, error);
}

static void
print_verdict (const SmAttempt *attempt, const SmPack *pack, SmFormat format)
{
  g_autoptr (GPtrArray) pieces = sm_attempt_list_pieces (attempt);
  g_autoptr (SmPhrase) phrase = sm_attempt_explain (attempt);
  g_autofree char *reason = sm_phrase_format (phrase);
  SmOutcome outcome = attempt->verdict.outcome;
  const char *name = sm_attempt_name_verdict (attempt);

  if (format == SM_FORMAT_JSON)
    {
      g_autoptr (JsonBuilder) builder = json_builder_new ();

      json_builder_begin_object (builder);
      sm_json_add_string (builder, "outcome", sm_outcome_ids[outcome]);
      if (name != NULL)
        sm_json_add_string (builder, "result", name);
      sm_json_add_string (builder, "reason", reason);
      sm_pieces_write (pieces, pack, builder);
      json_builder_end_object (builder);
      sm_cli_put_line (sm_json_to_text (builder));
    }
  else if (format == SM_FORMAT_CSV)
    {
      g_autoptr (SmSheet) sheet = sm_sheet_new_with_header (SM_STRV ("outcome", "reason"));

      sm_sheet_add_text (sheet, sm_outcome_ids[outcome]);
      sm_sheet_add_text (sheet, reason);
      sm_cli_put_sheet (sheet, format);
    }
  else
    {
      g_print ("%s %s. %s\n", sm_outcome_symbol (outcome),
               name != NULL ? name : sm_outcome_name (outcome), reason);
      sm_cli_put_pieces (pieces);
    }
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_auto (SmSubject) subject = { NULL };
  SmAttempt attempt;
  SmFormat format;
  SmCheck check;
  guint64 seed;

  if (args->spend != NULL && args->choose != NULL)
    return sm_fail (error, SM_ERROR_USAGE, _("Give either %s or %s."), "--spend", "--choose");
  if (!sm_args_format (args, SM_FORMAT_CSV, &format, error) || !sm_args_seed (args, &seed, error) ||
      !sm_args_subject (args, &subject, error) || !sm_args_check (args, &subject, &check, error))
    return FALSE;

  sm_attempt_begin (&attempt, subject.variant, &check);
  if (!play (args, &attempt, seed, error))
    return FALSE;

  print_verdict (&attempt, subject.pack, format);
  return TRUE;
}

const SmSubcommand sm_cli_resolve = {
  .name = "resolve",
  .summary = N_("Resolve one check"),
  .options = "pack variant score target profession attribute dc spend choose rolled seed format",
  .examples = "  shipmate-cli resolve --variant go-first --score 3 --target 2\n"
              "  shipmate-cli resolve --score 3 --target 2 --rolled \"12 9 1 / 10 2\"\n"
              "  shipmate-cli resolve --variant tokens --score 3 --target 5 --spend 4\n",
  .run = run,
};
