#include "sm-change.h"

#include "sm-text.h"

#include <glib/gi18n.h>

static const SmVerb *const verb_tables[] = {
  sm_action_verbs, sm_hero_verbs,    sm_item_verbs, sm_enemy_verbs,
  sm_deck_verbs,   sm_mission_verbs, sm_game_verbs,
};

static const SmVerb *
nth_verb (guint position)
{
  for (guint i = 0; i < G_N_ELEMENTS (verb_tables); i++)
    for (const SmVerb *verb = verb_tables[i]; verb->help.name != NULL; verb++)
      if (position-- == 0)
        return verb;
  return NULL;
}

const SmVerbHelp *
sm_command_verb (guint position)
{
  return (const SmVerbHelp *) nth_verb (position);
}

/* Finds the verb of one word or two at the start of @words, the longer first. */
static const SmVerb *
find_verb (const char *const *words, const char *const *other_verbs, GError **error)
{
  g_autofree char *one = sm_text_fold (words[0]);
  g_autofree char *second = sm_text_fold (words[1] != NULL ? words[1] : "");
  g_autofree char *family = g_strconcat (one, " ", NULL);
  g_autofree char *two = g_strconcat (family, second, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) related = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *remedy = NULL;
  const SmVerb *found = NULL;
  const SmVerb *verb;

  for (guint i = 0; (verb = nth_verb (i)) != NULL; i++)
    {
      if (g_str_equal (verb->help.name, two))
        return verb;
      if (g_str_equal (verb->help.name, one) && strchr (one, ' ') == NULL)
        found = verb;
      g_ptr_array_add (all, (gpointer) verb->help.name);
      if (g_str_has_prefix (verb->help.name, family))
        g_ptr_array_add (related, (gpointer) (verb->help.name + strlen (family)));
    }
  if (found != NULL)
    return found;

  for (guint i = 0; other_verbs != NULL && other_verbs[i] != NULL; i++)
    g_ptr_array_add (all, (gpointer) other_verbs[i]);

  remedy = related->len > 0 ? sm_text_suggest (second, (const char *const *) related->pdata)
                            : sm_text_suggest (one, (const char *const *) all->pdata);
  sm_fail (error, SM_ERROR_USAGE, _("There is no command “%s”. %s"),
           related->len > 0 ? g_strchomp (two) : words[0], remedy);
  return NULL;
}

/* The value in a word such as "dc=15", or NULL if the word is not that option. */
static const char *
option_value (const char *word, const char *option)
{
  return g_ascii_strncasecmp (word, option, strlen (option)) == 0 ? word + strlen (option) : NULL;
}

/* Sorts @words into options, kept in @change, and the plain @args. */
static gboolean
read_args (
    const SmVerb *verb, const char *const *words, SmChange *change, GPtrArray *args, GError **error)
{
  change->dc = SM_UNSET;
  for (guint i = 0; words[i] != NULL; i++)
    {
      gboolean may_roll = i >= verb->min_args && (verb->flags & SM_VERB_ROLLS) != 0;
      int number;
      gboolean is_signed = sm_text_to_int (words[i], &number) && !g_ascii_isdigit (words[i][0]);
      const char *bonus = is_signed ? words[i] : option_value (words[i], "bonus=");
      const char *dc = option_value (words[i], "dc=");
      const char *deck = option_value (words[i], "deck=");
      gboolean ok = TRUE;

      if (may_roll && bonus != NULL)
        ok = sm_text_to_int_in (bonus, _("The bonus"), -SM_MAX_SCORE, SM_MAX_SCORE, &change->bonus,
                                error);
      else if (may_roll && dc != NULL)
        ok = sm_text_to_int_in (dc, _("The DC"), 0, SM_MAX_DC, &change->dc, error);
      else if ((verb->flags & SM_VERB_DRAWS) != 0 && deck != NULL)
        change->deck = deck;
      else
        g_ptr_array_add (args, (gpointer) words[i]);
      if (!ok)
        return FALSE;
    }

  change->args = (const char *const *) args->pdata;
  return sm_verb_check_count (&verb->help, args->len, verb->min_args, verb->max_args, error);
}

SmState *
sm_command_apply (const SmCommand *command,
                  const SmState *state,
                  const SmEvent *previous,
                  SmEvent **event,
                  GError **error)
{
  const SmVerb *verb = find_verb (command->words, command->other_verbs, error);
  g_autoptr (GPtrArray) args = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  SmChange change = { .command = command, .previous = previous };

  if (verb == NULL)
    return NULL;

  if (sm_state_is_waiting (state) != ((verb->flags & SM_VERB_ANSWERS) != 0))
    {
      sm_refuse (error, "%s",
                 sm_state_is_waiting (state)
                     ? _("A check is waiting for an answer. Answer it or undo it first.")
                     : _("No check is waiting for an answer."));
      return NULL;
    }
  if (!read_args (verb, command->words + (strchr (verb->help.name, ' ') != NULL ? 2 : 1), &change,
                  args, error))
    return NULL;

  change.state = sm_state_copy (state);
  change.event = sm_event_new (command->time);
  if (!verb->run (&change, error))
    {
      sm_state_free (change.state);
      sm_event_free (change.event);
      return NULL;
    }
  *event = change.event;
  return change.state;
}

gboolean
sm_command_parse_check (const char *const *args,
                        const SmState *state,
                        SmAction *action,
                        GError **error)
{
  SmVerb verb = *find_verb ((const char *const[]){ "check", NULL }, NULL, NULL);
  g_autoptr (GPtrArray) plain = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  SmChange change = { .state = (SmState *) state };

  verb.help.name = "odds";
  return read_args (&verb, args, &change, plain, error) &&
         sm_change_parse_check (&change, action, error);
}

/* Word processors curl quotes and harden spaces. Inside straight quotes, every character stays. */
static char *
straighten (const char *line)
{
  GString *plain = g_string_new (NULL);
  gboolean has_straight = strchr (line, '"') != NULL;
  gboolean in_curly = FALSE;
  gunichar quote = 0;

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == U'\uFEFF')
        continue;
      if (!has_straight && quote != '\'' && (c == U'“' || c == U'”' || c == U'„'))
        c = '"';
      /* A ’ is an apostrophe unless it closes a ‘. */
      if (in_curly ? c == U'’' : c == U'‘' && quote == 0)
        {
          in_curly = !in_curly;
          c = '\'';
        }
      if (c == '"' || c == '\'')
        quote = quote == 0 ? c : quote == c ? 0 : quote;
      g_string_append_unichar (plain, quote == 0 && g_unichar_isspace (c) ? ' ' : c);
    }
  return g_string_free (plain, FALSE);
}

GStrv
sm_command_split (const char *line, gsize length, GError **error)
{
  g_autofree char *plain = NULL;
  GStrv words = NULL;

  if (!g_utf8_validate_len (line, length, NULL))
    {
      sm_refuse (error, _("This line is not UTF-8 text. Save the script as UTF-8."));
      return NULL;
    }

  plain = g_strstrip (straighten (line));
  if (*plain == '\0' || *plain == '#')
    return g_new0 (char *, 1);
  if (!g_shell_parse_argv (plain, NULL, &words, NULL))
    sm_refuse (error, _("A quote is left open. Put a name with an apostrophe in double quotes."));
  return words;
}

gboolean
sm_verb_check_count (const SmVerbHelp *verb, guint count, guint min, guint max, GError **error)
{
  if (count >= min && count <= max)
    return TRUE;
  return sm_refuse (
      error,
      count < min ? _("Something is missing. Write: %s %s")
                  : _("That is too many words; put a name with spaces in quotes. Write: %s %s"),
      verb->name, verb->usage != NULL ? _(verb->usage) : "");
}
