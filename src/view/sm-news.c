#include "sm-news.h"

#include "sm-bearings.h"
#include "sm-describe.h"
#include "sm-progress.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_WALKS_IN_FULL = 3,
  STEPS_TO_TRY_IT = 1 /* a newcomer makes a check before choosing how to play */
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

static void
clear_line (gpointer line)
{
  g_free (((SmNewsLine *) line)->text);
}

static SmNews *
news_new (void)
{
  SmNews *self = g_new0 (SmNews, 1);

  self->tone = SM_UNSET;
  self->lines = g_array_new (FALSE, FALSE, sizeof (SmNewsLine));
  g_array_set_clear_func (self->lines, clear_line);
  return self;
}

/* Takes @text. */
static void
add_line (SmNews *self, SmLineKind kind, char *text, gsize lead)
{
  g_array_append_vals (self->lines, &(SmNewsLine){ kind, text, (guint) lead }, 1);
}

/* "Ada −1, Torn suit 2", unless it has come to nothing. */
static void
add_impact (SmNews *self, const SmImpact *impact)
{
  g_autofree char *name = sm_text_shorten (impact->name);
  g_autoptr (GString) text = g_string_new (name);
  const char *separator = " ";
  gsize lead;

  if (impact->lost > 0)
    g_string_append_printf (text, "\u00A0−%d", impact->lost);
  if (impact->regained > 0)
    g_string_append_printf (text, "\u00A0+%d", impact->regained);
  lead = text->len;
  if (sm_impact_is_graze (impact))
    sm_text_append (text, " ", _("is hit, but loses no health"));
  if (sm_impact_is_fall (impact))
    sm_text_append (text, ", ", impact->is_enemy ? _("defeated") : _("down"));
  for (guint i = 0; i < impact->conditions->len; i++)
    {
      const SmStageChange *change = &g_array_index (impact->conditions, SmStageChange, i);

      if (text->len > strlen (name))
        separator = ", ";
      if (change->to != change->from)
        sm_text_append_printf (text, separator,
                               change->to == 0    ? _("%s ends")
                               : change->last > 1 ? "%s\u00A0%d"
                                                  : "%s",
                               change->name, change->to);
    }
  if (text->len > strlen (name))
    add_line (self, SM_LINE_MAIN, g_strdup (text->str), lead);
}

gboolean
sm_event_is_summed_up (const SmEvent *self)
{
  return self->tone != SM_UNSET && self->news == NULL && self->consequence == NULL &&
         self->details->len > 0;
}

/* The heroes come first. */
static void
add_impacts (SmNews *self, const SmEvent *event)
{
  for (gboolean of_enemies = FALSE; of_enemies <= TRUE; of_enemies++)
    for (guint i = 0; i < event->impacts->len; i++)
      if (((const SmImpact *) event->impacts->pdata[i])->is_enemy == of_enemies)
        add_impact (self, event->impacts->pdata[i]);
}

/* A question in an enemy turn has only the lines that its step has added. */
static guint
find_first_line (const SmEvent *event)
{
  return event->tone == SM_UNSET ? event->n_told : 0;
}

/* "A, C → 3 · B → 9": so many moves, in full, would crowd out who was hurt. */
static char *
abridge_walks (const SmEvent *event)
{
  GString *text = g_string_new (NULL);

  for (guint i = event->n_told; i < event->lines->len; i++)
    if (sm_event_is_walk (event, i))
      {
        const SmPhrase *walk = event->lines->pdata[i];

        if (g_strv_length (walk->args) > 3)
          sm_text_append_printf (text, " · ", "%s\u00A0→\u00A0%s", walk->args[0], walk->args[3]);
      }
  g_string_replace (text, ", ", ",\u00A0", 0);
  return g_string_free (text, FALSE);
}

/* The miniatures to move come before all else. */
static void
add_walks (SmNews *self, const SmEvent *event)
{
  for (guint i = event->n_told; i < event->lines->len; i++)
    if (sm_event_is_walk (event, i))
      {
        char *text = sm_phrase_format (event->lines->pdata[i]);

        add_line (self, SM_LINE_MAIN, text, strcspn (text, ":"));
      }
  if (self->lines->len > MOST_WALKS_IN_FULL)
    {
      g_array_set_size (self->lines, 0);
      add_line (self, SM_LINE_MAIN, abridge_walks (event), 0);
    }
  self->n_walks = self->lines->len;
}

static void
add_lines (SmNews *self, const SmEvent *event, guint first, guint end)
{
  gboolean is_summed_up = sm_event_is_summed_up (event);

  for (guint i = MAX (first, find_first_line (event)); i < end; i++)
    {
      const SmPhrase *line = event->lines->pdata[i];
      gboolean is_prose =
          g_str_equal (line->id, "{text}") || g_str_equal (line->id, SM_STORY_WORDING);

      /* Cards that were looked at are drawn, so the lines that name them are only for the voice. */
      gboolean is_drawn = event->records->len == 0 && g_str_equal (line->id, SM_SEEN_CARD_WORDING);

      if ((int) i != event->reason && !(is_summed_up && sm_event_is_detail (event, i)) &&
          !is_drawn && !sm_event_is_walk (event, i))
        add_line (self, is_prose ? SM_LINE_PROSE : SM_LINE_OTHER, sm_phrase_format (line),
                  g_str_equal (line->id, SM_STORY_WORDING) && line->args[0] != NULL
                      ? strlen (line->args[0])
                      : 0);
    }
}

/* A verdict leaves little room, and what follows it may be out of sight. So a new objective is
 * named at once, and so is a story card that the summed up wounds may be due to. */
static void
add_turns_of_events (SmNews *self, const SmState *state, const SmEvent *event)
{
  if (self->tone != SM_UNSET && event->enters_scene && state->scene != NULL &&
      state->scene->objective != NULL && !state->wiped_out)
    add_line (self, SM_LINE_MAIN,
              g_strdup_printf ("%s %s", _("New objective:"), state->scene->objective),
              strlen (_("New objective:")));
  for (guint i = event->n_told; sm_event_is_summed_up (event) && i < event->lines->len; i++)
    {
      const SmPhrase *line = event->lines->pdata[i];

      if (g_str_equal (line->id, SM_STORY_WORDING) && line->args[0] != NULL)
        add_line (self, SM_LINE_MAIN, g_strdup_printf (_("Card: %s"), line->args[0]), 0);
    }
}

/* What a choice came to stands before the scene that it leads to. */
static void
add_story (SmNews *self, const SmState *state, const SmEvent *event)
{
  gboolean has_scene = event->enters_scene && state->scene != NULL && !state->wiped_out;
  guint before = has_scene ? MIN ((guint) event->n_before_scene, event->lines->len) : 0;

  add_lines (self, event, 0, before);
  if (has_scene)
    add_line (self, SM_LINE_PROSE, g_strdup (state->scene->text), 0);
  add_lines (self, event, before, event->lines->len);
  if (event->ends_mission && sm_state_mission_is_over (state))
    add_line (self, SM_LINE_PROSE, sm_describe_recap (state), 0);
}

SmNews *
sm_view_news (const SmState *state, const SmEvent *event, gint64 step)
{
  SmNews *self = news_new ();
  g_autofree char *title =
      (event->records->len > 0 ? format_briefly : sm_phrase_format) (event->title);
  g_autofree char *headline = event->headline != NULL ? sm_phrase_format (event->headline) : NULL;
  g_autofree char *capitals = headline != NULL ? g_utf8_strup (headline, -1) : NULL;
  char *consequence = event->consequence != NULL ? format_briefly (event->consequence) : NULL;

  self->tone = headline != NULL ? event->tone : SM_UNSET;
  self->pieces = event->pieces;
  self->caption = headline != NULL ? g_strdup (title) : NULL;
  self->headline = self->tone != SM_UNSET ? g_strconcat (sm_outcome_symbol ((SmOutcome) self->tone),
                                                         "\u00A0", capitals, NULL)
                                          : g_strdup (headline != NULL ? headline : title);
  if (event->reason != SM_UNSET && (guint) event->reason < event->lines->len)
    self->reason = sm_phrase_format (event->lines->pdata[event->reason]);

  add_walks (self, event);
  if (consequence != NULL)
    add_line (self, SM_LINE_MAIN, consequence, strlen (consequence));
  add_turns_of_events (self, state, event);
  if (sm_event_is_summed_up (event))
    add_impacts (self, event);
  if (step == 0)
    add_line (
        self, SM_LINE_PROSE,
        g_strdup (_(
            "Pick an attribute and then a target, by their keys or with the mouse. F1 lists all keys.")),
        0);
  if (step == 0 && sm_view_invites_setup (state, step))
    add_line (self, SM_LINE_PROSE,
              g_strdup (_("Enter sets up the campaign, and M a party for your own board game.")),
              0);
  add_story (self, state, event);
  return self;
}

static void
add_suspect (SmNews *self, const SmState *state, const SmEnemy *enemy, gboolean with_aim)
{
  g_autofree char *name = sm_actor_short_title (&enemy->actor);
  g_autofree char *aim = sm_describe_aim (state, enemy);

  add_line (self, SM_LINE_MAIN,
            with_aim ? g_strjoin (" · ", name, aim, NULL)
                     : g_strdup_printf (_("%s, %d left"), name, enemy->actor.health),
            strlen (name));
}

/* The answers are on the plan and among the moves. */
static SmNews *
ask_about_map (const SmState *state, const SmSelection *selection)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  g_autofree char *title =
      selection->aiming != 0 ? sm_actor_title (sm_state_actor (state, selection->aiming)) : NULL;
  SmNews *self = news_new ();

  self->headline =
      g_strdup_printf (selection->armed == SM_DO_WALK    ? _("Walk to which section?")
                       : selection->armed == SM_DO_LINK  ? _("Open or close which link?")
                       : selection->armed == SM_DO_ROUTE ? _("The way to which section?")
                                                         : _("Put %s into which section?"),
                       title);
  if (*selection->typed != '\0')
    add_line (self, SM_LINE_MAIN,
              g_strdup_printf (_("%s… Type the next digit, or Enter."), selection->typed),
              strlen (selection->typed));
  else if (selection->link_end != 0)
    add_line (self, SM_LINE_MAIN,
              g_strdup_printf (_("From %d to which section?"), selection->link_end), 0);
  else if (selection->armed == SM_DO_LINK)
    add_line (self, SM_LINE_OTHER, g_strdup (_("Give the numbers of its two sections.")), 0);
  else if (selection->armed == SM_DO_WALK)
    add_line (self, SM_LINE_MAIN, sm_describe_ways (state, hero->actor.at, hero), 0);
  else if (selection->armed == SM_DO_ROUTE)
    add_line (self, SM_LINE_OTHER, sm_describe_objectives (state, hero), 0);
  return self;
}

SmNews *
sm_view_question (const SmState *state, const SmSelection *selection)
{
  static const char *const questions[] = {
    [SM_DO_ATTACK] = N_("Attack which enemy?"),
    [SM_DO_DEFEND] = N_("Defend against which enemy?"),
    [SM_DO_WOUND] = N_("Who loses one health?"),
    [SM_DO_HEAL] = N_("Who regains one health?"),
    [SM_DO_AFFLICT] = N_("Whose conditions?"),
    [SM_DO_AIM] = N_("Aim which enemy?"),
    [SM_DO_PLACE] = N_("Put whom elsewhere?"),
  };
  const SmActor *aiming = sm_state_actor (state, selection->aiming);
  g_autofree char *title = aiming != NULL ? sm_actor_title (aiming) : NULL;
  gboolean lists_heroes =
      aiming != NULL || (selection->armed >= SM_DO_WOUND && selection->armed != SM_DO_AIM);
  SmNews *self;

  if (selection->armed == SM_DO_NOTHING_YET || sm_state_is_waiting (state))
    return NULL;

  if (sm_selection_wants_section (selection))
    return ask_about_map (state, selection);

  self = news_new ();
  self->headline = aiming != NULL ? g_strdup_printf (_("Whom does %s attack?"), title)
                                  : g_strdup (_(questions[selection->armed]));
  for (guint seat = 0; lists_heroes && seat < MIN (state->heroes->len, 9); seat++)
    {
      g_autofree char *name = sm_text_shorten (sm_state_hero (state, seat)->name);

      add_line (self, SM_LINE_MAIN, g_strdup_printf ("%u · %s", seat + 1, name), 1);
    }
  if (aiming != NULL)
    add_line (self, SM_LINE_MAIN, g_strdup_printf ("0 · %s", _("Nobody")), 1);
  for (guint i = 0; aiming == NULL && i < state->enemies->len; i++)
    add_suspect (self, state, state->enemies->pdata[i],
                 selection->armed == SM_DO_DEFEND || selection->armed == SM_DO_AIM);
  return self;
}

void
sm_news_free (SmNews *self)
{
  g_free (self->caption);
  g_free (self->headline);
  g_free (self->reason);
  g_array_unref (self->lines);
  g_free (self);
}

char *
sm_news_join (const SmNews *self, SmLineKind first, SmLineKind last, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->lines->len; i++)
    if (sm_news_line (self, i)->kind >= first && sm_news_line (self, i)->kind <= last)
      sm_text_append (text, separator, sm_news_line (self, i)->text);
  return g_string_free (text, FALSE);
}

/* An event keeps them as the terminal writes them: "[12] [7] (10)". */
static void
add_dice (GString *text, const char *dice)
{
  const char *obstacle = strchr (dice, '(');

  g_string_append (text, "  ");
  for (const char *at = dice; *at != '\0'; at++)
    if (at == obstacle && at > dice)
      g_string_append_printf (text, "%s ", _("against"));
    else if (strchr ("[]()", *at) == NULL)
      g_string_append_c (text, *at);
}

char *
sm_view_lines (const SmEvent *event)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < event->lines->len; i++)
    {
      sm_text_take (text, "\n", sm_phrase_format (event->lines->pdata[i]));
      if (sm_event_get_dice (event, i) != NULL)
        add_dice (text, sm_event_get_dice (event, i));
    }
  return g_string_free (text, FALSE);
}

gboolean
sm_view_invites_setup (const SmState *state, gint64 step)
{
  return step <= STEPS_TO_TRY_IT && state->mission == NULL && state->last_id <= 1 &&
         (step == 0 || state->last.kind == SM_ACTION_CHECK) &&
         sm_pack_find_campaign (state->pack) != NULL;
}
