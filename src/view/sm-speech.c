#include "sm-speech.h"

#include "sm-describe.h"
#include "sm-keys.h"
#include "sm-news.h"
#include "sm-progress.h"
#include "sm-text.h"
#include "sm-turn.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static void
add_sentence (GString *text, char *sentence)
{
  if (sentence != NULL && *sentence != '\0')
    sm_text_append_printf (text, " ",
                           strchr (".?!", sentence[strlen (sentence) - 1]) != NULL ? "%s" : "%s.",
                           sentence);
  g_free (sentence);
}

static void
add_summary (GString *text, const SmState *state, const SmEvent *event)
{
  g_autoptr (SmNews) news = sm_view_news (state, event, 1);

  for (guint i = news->n_walks; i < news->lines->len; i++)
    if (sm_news_line (news, i)->kind == SM_LINE_MAIN)
      add_sentence (text, g_strdup (sm_news_line (news, i)->text));
}

static void
add_lines (GString *text, const SmEvent *event, gboolean in_full)
{
  gboolean is_summed_up = sm_event_is_summed_up (event);

  for (guint i = in_full ? 0 : event->n_told; i < event->lines->len; i++)
    if (!sm_event_is_walk (event, i) &&
        (in_full || ((int) i != event->reason && !(is_summed_up && sm_event_is_detail (event, i)))))
      add_sentence (text, sm_phrase_format (event->lines->pdata[i]));
}

/* Enter usually attacks, so a listener is warned where it would not. */
static void
add_next_hero (GString *text, const SmState *state, const SmSelection *selection)
{
  g_autoptr (SmTurn) turn = sm_view_turn (state, selection);

  add_sentence (text,
                g_strdup_printf (_("Next: %s."), sm_selection_hero (selection, state)->name));
  if (turn->mark != SM_UNSET && turn->kind == SM_DO_REST)
    add_sentence (text, g_strdup_printf (_("Marked: %s."),
                                         sm_controls_get (turn->moves, (guint) turn->mark)->text));
}

static void
add_prospect (GString *text,
              const SmState *state,
              const SmEvent *event,
              const SmSelection *selection)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  g_autofree char *key = sm_keys_name ("win.reroll", state->pack);

  if (sm_state_retrier (state) != NULL && event->tone != SM_UNSET &&
      !sm_outcome_is_success ((SmOutcome) event->tone))
    add_sentence (text, g_strdup_printf (_("%s re-rolls"), key));

  if (sm_state_mission_is_over (state) && state->scene->next == NULL)
    add_sentence (text, g_strdup (_("That is the end of the story. Enter lists the missions.")));
  if (sm_state_mission_is_over (state) || hero == NULL)
    return;
  if (sm_state_is_party_down (state) ||
      (sm_state_is_in_turns (state) && !sm_hero_is_due (hero, state)))
    add_sentence (text, sm_describe_turn (state));
  else if (sm_state_is_in_turns (state) || (state->mission != NULL && state->enemies->len > 0 &&
                                            state->heroes->len > 1 && sm_hero_is_due (hero, state)))
    add_next_hero (text, state, selection);
}

char *
sm_speak_outcome (const SmState *state, const SmEvent *event, gboolean in_full)
{
  GString *text = g_string_new (NULL);

  for (guint i = in_full ? 0 : event->n_told; i < event->lines->len; i++)
    if (sm_event_is_walk (event, i))
      add_sentence (text, sm_phrase_format (event->lines->pdata[i]));
  if (!sm_event_is_question (event))
    add_sentence (text, event->news != NULL       ? sm_phrase_format (event->news)
                        : event->headline != NULL ? sm_event_format_verdict (event)
                                                  : sm_phrase_format (event->title));
  if (sm_event_is_summed_up (event))
    add_summary (text, state, event);
  add_lines (text, event, in_full);
  return g_string_free (text, FALSE);
}

char *
sm_speak_story (const SmState *state, const SmEvent *event)
{
  GString *text = g_string_new (NULL);

  if (event->enters_scene && state->scene != NULL)
    add_sentence (text, sm_describe_scene (state));
  if (event->ends_mission && sm_state_mission_is_over (state))
    add_sentence (text, sm_describe_recap (state));
  return g_string_free (text, FALSE);
}

/* A question comes after what has led up to it, next to its answers, and says whose it is. */
char *
sm_speak_news (const SmState *state, const SmEvent *event, gboolean in_full)
{
  GString *text = g_string_new (NULL);

  if (sm_event_is_question (event) && event->consequence == NULL)
    add_sentence (text, sm_phrase_format (event->title));
  add_sentence (text, sm_speak_outcome (state, event, in_full));
  if (sm_event_is_question (event))
    add_sentence (text, sm_event_format_verdict (event));
  add_sentence (text, sm_speak_story (state, event));
  return g_string_free (text, FALSE);
}

static char *
speak_map_question (const SmState *state, const SmSelection *selection, const SmNews *question)
{
  g_autoptr (SmTurn) turn = sm_view_turn (state, selection);
  GString *text = g_string_new (NULL);

  if (selection->armed != SM_DO_WALK || *selection->typed != '\0')
    add_sentence (text, sm_news_join (question, SM_LINE_MAIN, SM_LINE_OTHER, " "));
  if (*selection->typed != '\0' || selection->link_end != 0)
    return g_string_free (text, FALSE);

  add_sentence (text, g_strdup (question->headline));
  for (guint i = 0; i < turn->moves->len; i++)
    {
      const SmControl *move = sm_controls_get (turn->moves, i);

      if (selection->armed == SM_DO_WALK ? move->kind == SM_DO_WALK && move->obstacle == NULL
                                         : move->kind == SM_DO_LINK && move->selected)
        add_sentence (text, sm_control_speak_briefly (move));
    }
  return g_string_free (text, FALSE);
}

/* Like enemies go by one name and their letters. */
char *
sm_speak_question (const SmState *state, const SmSelection *selection)
{
  g_autoptr (SmNews) question = sm_view_question (state, selection);
  guint n_enemies = selection->aiming == 0 ? state->enemies->len : 0;
  const char *before = NULL;
  GString *text;

  if (sm_selection_wants_section (selection))
    return speak_map_question (state, selection, question);

  text = g_string_new (question->headline);

  for (guint i = 0; i + n_enemies < question->lines->len; i++)
    add_sentence (text, g_strdup (sm_news_line (question, i)->text));
  for (guint i = 0; i < n_enemies; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if (g_strcmp0 (before, sm_enemy_name (enemy)) == 0)
        g_string_insert (text, (gssize) text->len - 1, (char[]){ ',', ' ', enemy->label[0], '\0' });
      else
        add_sentence (text, sm_actor_title (&enemy->actor));
      before = sm_enemy_name (enemy);
    }
  return g_string_free (text, FALSE);
}

char *
sm_speak_step (const SmState *state,
               const SmEvent *event,
               const SmSelection *selection,
               gboolean in_full)
{
  GString *text = g_string_new (NULL);

  add_sentence (text, sm_speak_news (state, event, in_full));
  if (sm_state_is_waiting (state))
    add_sentence (text, sm_describe_choices (state, !selection->hides_odds, TRUE));
  else
    add_prospect (text, state, event, selection);
  return g_string_free (text, FALSE);
}

char *
sm_speak_party (const SmState *state)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("Round %d."), state->round);
  add_sentence (text, sm_describe_counters (state));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);

      add_sentence (text, g_strdup_printf (_("%s %d of %d"), hero->name, hero->actor.health,
                                           hero->actor.max_health));
      if (hero->actor.at != NULL)
        add_sentence (text, g_strdup (hero->actor.at->entry.name));
      add_sentence (text, sm_describe_conditions (&hero->actor));
      if (hero->actor.health == 0)
        add_sentence (text, g_strdup (_("Down.")));
      else if (sm_state_is_in_turns (state))
        add_sentence (text, sm_describe_actions (&hero->actor));
    }
  return g_string_free (text, FALSE);
}

/* Ends a clause after a lone A that follows a word. English would read it as the article. */
static gboolean
is_letter_a (const char *text, const char *at)
{
  return at - text >= 2 && at[0] == 'A' && at[-1] == ' ' && at[1] == ' ' &&
         g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at - 1)));
}

char *
sm_text_pronounce (const char *text)
{
  /* Translators: how each sign is spoken. */
  static const char *const signs[][2] = {
    { "%", N_("percent") },   { "+", N_("plus") },     { "−", N_("minus") },
    { ">=", N_("at least") }, { "<=", N_("at most") }, { "≥", N_("at least") },
    { "≤", N_("at most") },   { "!=", N_("is not") },  { ">", N_("more than") },
    { "<", N_("less than") }, { "×", N_("times") },    { "→", N_("to") },
  };
  static const char *const marks[][2] = {
    { "\u00A0", " " }, { "\n", " " }, { " ·", "," }, { "▸", "" },
    { "✓", "" },       { "✕", "" },   { "★", "" },
  };
  g_autoptr (GString) plain = g_string_new (text);
  GString *spoken = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    g_string_replace (plain, marks[i][0], marks[i][1], 0);
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *word = g_strconcat (" ", _(signs[i][1]), " ", NULL);

      g_string_replace (plain, signs[i][0], word, 0);
    }
  for (const char *at = plain->str; *at != '\0'; at++)
    {
      if (*at != ' ' || (spoken->len > 0 && strchr (" ,.", at[1]) == NULL))
        g_string_append_c (spoken, *at);
      if (is_letter_a (plain->str, at))
        g_string_append_c (spoken, ',');
    }
  return g_string_free (spoken, FALSE);
}
