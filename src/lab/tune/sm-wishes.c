#include "sm-wishes.h"

#include "sm-error.h"
#include "sm-survey.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHANCE "\\s*([0-9]*[.,]?[0-9]+(?:e[-+]?[0-9]+)?\\s*%?)\\s*"

/* A card's value stands for every target at once, and a modifier can shift the target. */
enum
{
  LAST_DEALT_TARGET = 8
};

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

static gboolean
has_score (const SmPack *pack, int score)
{
  for (guint i = 0; i < pack->professions.len; i++)
    for (guint j = 0; j < pack->attributes.len; j++)
      if (((const SmProfession *) pack->professions.at[i])->attributes.at[j] == score)
        return TRUE;
  return FALSE;
}

gboolean
sm_wishes_add_like (GArray *wishes,
                    const SmPack *pack,
                    const SmVariant *tuned,
                    const SmVariant *model,
                    gboolean with_criticals,
                    GError **error)
{
  gboolean is_graded = sm_variant_method (tuned)->grade != NULL;

  for (int score = 0; score <= SM_MAX_SCORE; score++)
    {
      if (is_graded ? !has_score (pack, score) : score < 1 || score > SM_GRID_SIZE)
        continue;
      for (int target = 1; target <= (is_graded ? LAST_DEALT_TARGET : SM_GRID_SIZE); target++)
        {
          SmOdds odds = sm_survey_odds (pack, model, score, target);
          SmWish wish = { score, target, sm_odds_success (&odds),
                          with_criticals && !is_graded ? odds.of[SM_CRITICAL_SUCCESS] : NAN };

          if (!sm_odds_require (&odds, error))
            return FALSE;
          g_array_append_val (wishes, wish);
        }
    }
  return TRUE;
}
