#include "sm-command.h"

#include "sm-change.h"
#include "sm-intention.h"
#include "sm-narrator.h"
#include "sm-slot.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

#define LIST(name) &sm_verb_##name,
const SmVerb *const sm_verbs[] = { SM_EACH_VERB (LIST) NULL };

const SmVerbHelp *
sm_command_verb (guint position)
{
  return position < G_N_ELEMENTS (sm_verbs) ? (const SmVerbHelp *) sm_verbs[position] : NULL;
}

/* A verb is one word or two, and the longer wins. */
const SmVerb *
sm_command_find_verb (const SmCommand *self, GError **error)
{
  const char *const *words = self->words;
  const char *const *other_verbs = self->other_verbs;
  g_autofree char *one = sm_text_fold (words[0]);
  g_autofree char *second = sm_text_fold (words[1] != NULL ? words[1] : "");
  g_autofree char *family = g_strconcat (one, " ", NULL);
  g_autofree char *two = g_strconcat (family, second, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) related = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *remedy = NULL;
  const SmVerb *found = NULL;
  const SmVerb *verb;

  for (guint i = 0; (verb = sm_verbs[i]) != NULL; i++)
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

static gboolean
read_deck (SmMove *move, const SmState *state, const char *id, GError **error)
{
  move->deck = id != NULL ? sm_state_find_deck (state, id, error) : state->variant->deck;
  if (move->deck == NULL && id == NULL)
    return sm_refuse (error, _("%s uses no deck. Name one with deck=ID."),
                      state->variant->entry.name);
  return move->deck != NULL;
}

/* Reads the options among @words into @move, and leaves the others in @args. */
static gboolean
read_options (SmMove *move,
              const SmState *state,
              const char *const *words,
              const char **deck,
              GPtrArray *args,
              GError **error)
{
  const SmVerb *verb = move->verb;

  for (guint i = 0; words[i] != NULL; i++)
    {
      gboolean may_roll = i >= verb->min_args && (verb->flags & SM_VERB_ROLLS) != 0;
      int number;
      gboolean is_signed = sm_text_to_int (words[i], &number) && !g_ascii_isdigit (words[i][0]);
      const char *bonus = is_signed ? words[i] : option_value (words[i], "bonus=");
      const char *dc = option_value (words[i], "dc=");
      gboolean ok = TRUE;

      if (may_roll && bonus != NULL)
        ok = sm_text_to_int_in (bonus, _("The bonus"), -SM_MAX_SCORE, SM_MAX_SCORE, &move->bonus,
                                error);
      else if (may_roll && dc != NULL)
        ok = move->has_dc = sm_text_to_int_in (dc, _("The DC"), 0, SM_MAX_DC, &move->dc, error);
      else if ((verb->flags & SM_VERB_DRAWS) != 0 && option_value (words[i], "deck=") != NULL)
        *deck = option_value (words[i], "deck=");
      else if ((verb->flags & SM_VERB_PLACES) != 0 && i >= 1 &&
               option_value (words[i], "at=") != NULL)
        ok = (move->section =
                  sm_state_find_section (state, option_value (words[i], "at="), error)) != NULL;
      else
        g_ptr_array_add (args, (gpointer) words[i]);
      if (!ok)
        return FALSE;
    }
  return TRUE;
}

/* Reads what follows the verb. A refusal of the number of words shows @help. */
static gboolean
read_args (SmMove *move,
           const SmVerbHelp *help,
           const SmState *state,
           const char *const *words,
           GError **error)
{
  const SmVerb *verb = move->verb;
  g_autoptr (GPtrArray) args = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *deck = NULL;

  if (!read_options (move, state, words, &deck, args, error) ||
      !sm_verb_check_count (help, args->len, verb->min_args, verb->max_args, error) ||
      ((verb->flags & SM_VERB_DRAWS) != 0 && !read_deck (move, state, deck, error)))
    return FALSE;

  /* A move may borrow this list, so it is the command's own unless options came between. */
  if (args->len < g_strv_length ((GStrv) words))
    words = (const char *const *) args->pdata;
  for (guint i = 0; verb->slots[i].type != SM_SLOT_END; i++)
    if (!sm_slot_read (&verb->slots[i], move, state, words + MIN (i, args->len), error))
      return FALSE;
  return TRUE;
}

gboolean
sm_command_parse (const SmCommand *self, const SmState *state, SmMove *move, GError **error)
{
  const SmVerb *verb = sm_command_find_verb (self, error);

  move->verb = verb;
  move->pack = self->pack != NULL ? sm_pack_ref (self->pack) : NULL;
  /* Unless it names another, an option or a draw is its sender's. */
  move->hero = verb == &sm_verb_option || verb == &sm_verb_draw ? self->author : 0;
  return verb != NULL && sm_verb_fits_moment (verb, state, error) &&
         read_args (move, &verb->help, state,
                    self->words + (strchr (verb->help.name, ' ') != NULL ? 2 : 1), error);
}

gboolean
sm_command_parse_check (const char *const *args,
                        const SmState *state,
                        SmAction *action,
                        GError **error)
{
  SmMove move = { .verb = &sm_verb_check };

  if (!read_args (&move, &(SmVerbHelp){ "odds", .usage = sm_verb_check.help.usage }, state, args,
                  error))
    return FALSE;

  *action = sm_move_plan (&move, state);
  return TRUE;
}

GStrv
sm_move_spell (const SmMove *self, const SmState *state)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) name = g_strsplit (self->verb->help.name, " ", -1);
  g_autofree char *bonus = g_strdup_printf ("%+d", self->bonus);

  g_strv_builder_addv (words, (const char **) name);
  for (const SmSlot *slot = self->verb->slots; slot->type != SM_SLOT_END; slot++)
    sm_slot_spell (slot, self, state, words);
  if (self->bonus != 0)
    g_strv_builder_add (words, bonus);
  if ((self->verb->flags & SM_VERB_DRAWS) != 0 && self->deck != state->variant->deck)
    {
      g_autofree char *deck = g_strconcat ("deck=", self->deck->entry.id, NULL);

      g_strv_builder_add (words, deck);
    }
  return g_strv_builder_end (words);
}

static guint
find_author (const SmCommand *self, const SmMove *move, const SmState *state)
{
  if (self->author != 0)
    return self->author;
  return sm_state_is_waiting (state) ? sm_state_hero (state, state->open.seat)->actor.id
                                     : move->hero;
}

/* An enemy that nobody has aimed takes the least beset hero, so a step can turn it on another. The
 * cardboard must hear of that. */
static void
tell_turned_enemies (SmChange *change, const SmState *before)
{
  const SmState *state = change->state;

  if (state->mission != NULL || sm_state_is_waiting (state) || state->heroes->len == 0 ||
      before->heroes->len != state->heroes->len)
    return;
  for (guint i = 0; i < state->enemies->len && !sm_state_is_party_down (state); i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];
      const SmEnemy *old = sm_state_actor (before, enemy->actor.id);
      int seat = sm_enemy_foresee (enemy, state).prey;
      int seat_before = old != NULL ? sm_enemy_foresee (old, before).prey : SM_NOBODY;

      if (seat != SM_NOBODY && seat_before != SM_NOBODY && seat != seat_before &&
          old->prey == enemy->prey)
        sm_change_tell (change, N_("{enemy} now turns on {hero}."), &enemy->actor,
                        &sm_state_hero (state, (guint) seat)->actor);
    }
}

SmState *
sm_command_apply (const SmCommand *self,
                  const SmMove *move,
                  const SmState *state,
                  const SmEvent *previous,
                  SmEvent **event,
                  GError **error)
{
  g_auto (SmFacts) facts = { NULL };
  g_autoptr (SmState) next = sm_state_copy (state);

  sm_facts_init (&facts);
  if (!sm_move_apply (move, next, &facts, error))
    return NULL;

  tell_turned_enemies (&(SmChange){ next, .facts = &facts }, state);
  *event = sm_narrate (&facts, state, next, previous, self);
  (*event)->author = find_author (self, move, state);
  (*event)->is_shared =
      (*event)->continues && (previous->is_shared || previous->author != (*event)->author);
  return g_steal_pointer (&next);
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
