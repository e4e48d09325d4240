#include "sm-slot.h"

#include "sm-layout.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static gboolean
read_hero (const SmState *state, const char *name, guint *id, GError **error)
{
  int seat = sm_state_find_seat (state, name, error);

  *id = seat != SM_NOBODY ? sm_state_hero (state, (guint) seat)->actor.id : 0;
  return *id != 0;
}

static gboolean
read_enemy (const SmState *state, const char *label, guint *id, GError **error)
{
  const SmEnemy *enemy = sm_state_find_enemy (state, label, error);

  *id = enemy != NULL ? enemy->actor.id : 0;
  return *id != 0;
}

static gboolean
read_letters (const SmState *state, const char *const *words, int *letters, GError **error)
{
  for (guint i = 0; words[i] != NULL; i++)
    {
      const SmEnemy *enemy = sm_state_find_enemy (state, words[i], error);

      if (enemy == NULL)
        return FALSE;
      *letters |= (int) sm_enemy_bit (enemy);
    }
  return TRUE;
}

static gboolean
read_keyword (const char *const *keywords, const char *word, int *position, GError **error)
{
  g_autofree char *remedy = NULL;

  *position = sm_text_find (word, keywords);
  if (*position >= 0)
    return TRUE;

  remedy = sm_text_suggest (word, keywords);
  return sm_refuse (error, _("“%s” does not fit here. %s"), word, remedy);
}

static gboolean
check_name (const char *word, GError **error)
{
  g_autofree char *name = sm_text_trim (word);

  if (sm_text_is_blank (name))
    return sm_refuse (error, _("A name cannot be empty."));
  if (g_utf8_strlen (name, -1) > SM_MAX_NAME_LENGTH)
    return sm_refuse (error, _("The limit is %d characters for a name."), SM_MAX_NAME_LENGTH);
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (sm_unichar_is_control (g_utf8_get_char (p)))
      return sm_refuse (error,
                        _("A name cannot hold a tab, a line break or another control character."));
  return TRUE;
}

gboolean
sm_slot_read (const SmSlot *self,
              SmMove *move,
              const SmState *state,
              const char *const *words,
              GError **error)
{
  if (self->read != NULL)
    return self->read (move, state, words, error);
  if (words[0] == NULL)
    return TRUE;

  switch (self->type)
    {
    case SM_SLOT_HERO:
      return read_hero (state, words[0], &move->hero, error);
    case SM_SLOT_COLLEAGUE:
      return read_hero (state, words[0], &move->other, error);
    case SM_SLOT_ENEMY:
      return read_enemy (state, words[0], &move->other, error);
    case SM_SLOT_ENTRY:
      move->entry = sm_pack_find (state->pack, self->kind, words[0], error);
      return move->entry != NULL;
    case SM_SLOT_TRAIT:
      move->entry = sm_pack_find_trait (state->pack, words[0], error);
      return move->entry != NULL;
    case SM_SLOT_SECTION:
      move->section = sm_state_find_section (state, words[0], error);
      return move->section != NULL;
    case SM_SLOT_DECK:
      move->deck = sm_state_find_deck (state, words[0], error);
      return move->deck != NULL;
    case SM_SLOT_KEYWORD:
      return read_keyword (self->keywords, words[0], &move->number, error);
    case SM_SLOT_NUMBER:
      return sm_text_to_int_in (words[0], _(self->name), self->min, self->max, &move->number,
                                error);
    case SM_SLOT_LETTERS:
      return read_letters (state, words, &move->number, error);
    case SM_SLOT_NAME:
      move->name = words[0];
      return check_name (words[0], error);
    case SM_SLOT_NUMBERS:
    case SM_SLOT_END:
      break;
    }
  g_return_val_if_reached (FALSE);
}

gboolean
sm_slot_read_aim (SmMove *move, const SmState *state, int aim, const char *word, GError **error)
{
  if (word == NULL)
    return TRUE;
  if (aim == SM_UNSET)
    return sm_refuse (error, _("“%s” is not aimed at anybody. Leave out “%s”."),
                      ((const SmEntry *) move->entry)->name, word);
  return (aim == SM_AIM_ENEMY ? read_enemy : read_hero) (state, word, &move->other, error);
}

gboolean
sm_move_has_target (const SmMove *move, int aim, GError **error)
{
  return aim != SM_AIM_ENEMY || move->other != 0 ||
         sm_refuse (error, _("“%s” is aimed at an enemy. Give its letter."),
                    ((const SmEntry *) move->entry)->name);
}

static void
spell_actor (const SmState *state, guint id, GStrvBuilder *words)
{
  const SmActor *actor = sm_state_actor (state, id);

  if (actor != NULL)
    g_strv_builder_add (words, sm_actor_word (actor));
}

void
sm_slot_spell (const SmSlot *self, const SmMove *move, const SmState *state, GStrvBuilder *words)
{
  g_autofree char *section = NULL;

  switch (self->type)
    {
    case SM_SLOT_SECTION:
      section = sm_section_spell (move->section, state);
      g_strv_builder_add (words, section);
      break;
    case SM_SLOT_DECK:
      g_strv_builder_add (words, move->deck->entry.id);
      break;
    case SM_SLOT_HERO:
      spell_actor (state, move->hero, words);
      break;
    case SM_SLOT_COLLEAGUE:
    case SM_SLOT_ENEMY:
      spell_actor (state, move->other, words);
      break;
    case SM_SLOT_ENTRY:
    case SM_SLOT_TRAIT:
      if (move->entry != NULL)
        g_strv_builder_add (words, ((const SmEntry *) move->entry)->id);
      if (move->against != NULL)
        g_strv_builder_add (words, move->against->entry.id);
      break;
    case SM_SLOT_KEYWORD:
      g_strv_builder_add (words, self->keywords[move->number]);
      break;
    case SM_SLOT_NUMBER:
      g_strv_builder_add (words, SM_NUMBER (move->number));
      break;
    case SM_SLOT_NUMBERS:
      for (guint i = 0; i < move->n_numbers; i++)
        g_strv_builder_add (words, SM_NUMBER (move->numbers[i]));
      break;
    case SM_SLOT_LETTERS:
      for (guint i = 0; i < state->enemies->len; i++)
        if (((guint) move->number & sm_enemy_bit (state->enemies->pdata[i])) != 0)
          g_strv_builder_add (words, ((const SmEnemy *) state->enemies->pdata[i])->label);
      break;
    case SM_SLOT_NAME:
      g_strv_builder_add (words, move->name);
      break;
    case SM_SLOT_END:
      break;
    }
}
