#include "sm-tuning.h"

#include "sm-error.h"
#include "sm-survey.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHANCE "\\s*([0-9]*[.,]?[0-9]+(?:e[-+]?[0-9]+)?\\s*%?)\\s*"

static double
read_chance (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  if (text == NULL || *text == '\0')
    return NAN;
  return g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL) /
         (strchr (text, '%') != NULL ? 100 : 1);
}

static gboolean
read_number (const GMatchInfo *match, int group, const char *what, int *value, GError **error)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return sm_text_to_int_in (text, what, 0, SM_MAX_SCORE, value, error);
}

gboolean
sm_wishes_parse (GArray *wishes, const char *text, GError **error)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("^\\s*([0-9]+)\\s*vs?\\s*([0-9]+)\\s*=" CHANCE "(?:/" CHANCE ")?$",
                   G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  SmWish wish;

  if (!g_regex_match (pattern, valid, 0, &match))
    return sm_fail (error, SM_ERROR_USAGE,
                    _("Write a wish as 3v2=0.65, or with criticals as 3v2=0.65/0.2, not “%s”."),
                    valid);
  if (!read_number (match, 1, _("The score"), &wish.score, error) ||
      !read_number (match, 2, _("The target"), &wish.target, error))
    return FALSE;

  wish.success = read_chance (match, 3);
  wish.critical = read_chance (match, 4);
  if (wish.success > 1)
    return sm_fail (error, SM_ERROR_USAGE,
                    _("A chance runs from 0 to 1, or has a percent sign: “%s”."), valid);
  if (wish.critical > wish.success)
    return sm_refuse (error, _("Criticals are among the successes, so they cannot be more: “%s”."),
                      valid);

  g_array_append_val (wishes, wish);
  return TRUE;
}

void
sm_wishes_add_like (GArray *wishes, const SmPack *pack, const SmVariant *model)
{
  for (int score = 1; score <= SM_GRID_SIZE; score++)
    for (int target = 1; target <= SM_GRID_SIZE; target++)
      {
        SmOdds odds = sm_survey_odds (pack, model, score, target);
        SmWish wish = { score, target, sm_odds_success (&odds), NAN };

        g_array_append_val (wishes, wish);
      }
}
