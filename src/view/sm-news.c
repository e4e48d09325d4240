#include "sm-news.h"

#include "sm-progress.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_RUN_ON = 2 /* more lines than this make a list */
};

/* With short names, or a long one would make the whole line small. A closing {text} is no name. */
static char *
format_briefly (const SmPhrase *phrase)
{
  g_autoptr (SmPhrase) brief = sm_phrase_copy (phrase);

  for (guint i = 0; brief->args[i] != NULL; i++)
    if (brief->args[i + 1] != NULL || !g_str_has_suffix (phrase->id, "{text}"))
      {
        g_free (brief->args[i]);
        brief->args[i] = sm_text_shorten (phrase->args[i]);
      }
  return sm_phrase_format (brief);
}

/* What a check has brought about stands in for an attack's consequence, as large type leaves no
 * room for the body beside the dice. A pack's own text may be too long for that. */
static const SmPhrase *
find_consequence (const SmEvent *event)
{
  guint after = (guint) event->reason + 1;
  const SmPhrase *line =
      event->reason != SM_UNSET && after < event->lines->len && !event->ends_mission
          ? event->lines->pdata[after]
          : NULL;

  if (event->consequence != NULL)
    return event->consequence;
  return line != NULL && !g_str_equal (line->id, "{text}") ? line : NULL;
}

/* "Ada −1, Torn suit 2", or NULL if it has come to nothing. */
static char *
describe_impact (const SmImpact *impact)
{
  g_autofree char *name = sm_text_shorten (impact->name);
  g_autoptr (GString) parts = g_string_new (NULL);

  if (impact->lost > 0)
    g_string_printf (parts, "−%d", impact->lost);
  if (impact->regained > 0)
    sm_text_append_printf (parts, ", ", "+%d", impact->regained);
  for (guint i = 0; i < impact->conditions->len; i++)
    {
      const SmStageChange *change = &g_array_index (impact->conditions, SmStageChange, i);

      if (change->to != change->from)
        sm_text_append_printf (parts, ", ",
                               change->to == 0    ? _("%s ends")
                               : change->last > 1 ? "%s\u00A0%d"
                                                  : "%s",
                               change->name, change->to);
    }
  return parts->len > 0 ? g_strconcat (name, "\u00A0", parts->str, NULL) : NULL;
}

/* What a step has come to for the heroes, or NULL. */
static char *
describe_party (const SmEvent *event)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < event->impacts->len; i++)
    {
      const SmImpact *impact = event->impacts->pdata[i];
      g_autofree char *line = impact->is_enemy ? NULL : describe_impact (impact);

      if (line != NULL)
        sm_text_append (text, " · ", line);
    }
  return g_string_free (text, text->len == 0);
}

static char *
join_lines (const SmEvent *event, const SmPhrase *left_out)
{
  g_autofree char *gist = sm_event_format_gist (event);
  GString *text = g_string_new (gist);

  for (guint i = 0; i < event->lines->len; i++)
    {
      const char *dice = sm_event_get_dice (event, i);

      if (event->lines->pdata[i] == left_out)
        continue;
      sm_text_take (text, event->lines->len > MOST_RUN_ON || dice != NULL ? "\n" : " ",
                    sm_phrase_format (event->lines->pdata[i]));
      if (dice != NULL)
        sm_text_append (text, "  ", dice);
    }
  return g_string_free (text, FALSE);
}

char *
sm_view_lines (const SmEvent *event)
{
  return join_lines (event, NULL);
}

/* A party that was wiped out has come to no scene of its own. */
static char *
make_ending (const SmState *state)
{
  GString *text = g_string_new (state->wiped_out ? NULL : state->scene->text);

  sm_text_take (text, "\n", sm_describe_recap (state));
  return g_string_free (text, FALSE);
}

static char *
make_body (const SmState *state, const SmEvent *event, gint64 step)
{
  g_autofree char *lines = NULL;

  if (step == 0)
    return g_strdup (_("Pick an attribute and then a target, by their keys or with the mouse."));
  if (event->ends_mission && sm_state_mission_is_over (state))
    return make_ending (state);

  /* Looked-at cards are drawn, so the lines that name them are only for the voice. */
  if (event->records->len == 0 && event->pieces->len > 0)
    return NULL;

  lines = join_lines (event, find_consequence (event));
  return event->enters_scene && state->scene != NULL && event->headline == NULL
             ? g_strchomp (g_strjoin ("\n", state->scene->text, lines, NULL))
             : g_steal_pointer (&lines);
}

SmNews *
sm_view_news (const SmState *state, const SmEvent *event, gint64 step)
{
  SmNews *self = g_new0 (SmNews, 1);
  const SmPhrase *consequence = find_consequence (event);
  g_autofree char *title =
      (event->records->len > 0 ? format_briefly : sm_phrase_format) (event->title);
  g_autofree char *headline = event->headline != NULL ? sm_phrase_format (event->headline) : NULL;
  g_autofree char *capitals = headline != NULL ? g_utf8_strup (headline, -1) : NULL;

  self->tone = headline != NULL ? event->tone : SM_UNSET;
  self->pieces = event->pieces;
  if (step > 0)
    self->caption = headline != NULL ? g_strdup_printf ("%d · %s", (int) step, title)
                                     : g_strdup_printf (_("Step %d"), (int) step);
  self->headline = self->tone != SM_UNSET ? g_strconcat (sm_outcome_symbol ((SmOutcome) self->tone),
                                                         "\u00A0", capitals, NULL)
                                          : g_strdup (headline != NULL ? headline : title);
  self->consequence = consequence != NULL      ? format_briefly (consequence)
                      : self->tone != SM_UNSET ? describe_party (event)
                                               : NULL;
  self->body = make_body (state, event, step);
  return self;
}

void
sm_news_free (SmNews *self)
{
  g_free (self->caption);
  g_free (self->headline);
  g_free (self->consequence);
  g_free (self->body);
  g_free (self);
}
