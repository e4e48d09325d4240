#include "sm-change.h"

#include "sm-text.h"

#include <glib/gi18n.h>

SmHero *
sm_change_hero (const SmChange *self, guint position, GError **error)
{
  int seat = sm_state_find_seat (self->state, self->args[position], error);

  return seat != SM_NOBODY ? sm_state_hero (self->state, (guint) seat) : NULL;
}

gconstpointer
sm_change_entry (const SmChange *self, guint position, SmKind kind, GError **error)
{
  return sm_pack_find (self->state->pack, kind, self->args[position], error);
}

int
sm_change_keyword (const SmChange *self,
                   guint position,
                   const char *const *keywords,
                   GError **error)
{
  int found = sm_text_find (self->args[position], keywords);

  if (found < 0)
    {
      g_autofree char *remedy = sm_text_suggest (self->args[position], keywords);

      sm_refuse (error, _("“%s” does not fit here. %s"), self->args[position], remedy);
    }
  return found;
}

char *
sm_change_name (const SmChange *self, guint position, GError **error)
{
  g_autofree char *name = sm_text_trim (self->args[position]);
  gboolean is_plain = TRUE;

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    is_plain &= !g_unichar_iscntrl (g_utf8_get_char (p));

  if (*name == '\0')
    sm_refuse (error, _("A name cannot be empty."));
  else if (g_utf8_strlen (name, -1) > SM_MAX_NAME_LENGTH)
    sm_refuse (error, _("The limit is %d characters for a name."), SM_MAX_NAME_LENGTH);
  else if (!is_plain)
    sm_refuse (error, _("A name cannot hold a tab, a line break or another control character."));
  else
    return g_steal_pointer (&name);
  return NULL;
}

gboolean
sm_change_parse_check (const SmChange *self, SmAction *action, GError **error)
{
  int seat = sm_state_find_seat (self->state, self->args[0], error);
  const SmEntry *trait =
      seat != SM_NOBODY ? sm_pack_find_trait (self->state->pack, self->args[1], error) : NULL;
  int target;

  if (trait == NULL ||
      !sm_text_to_int_in (self->args[2], _("The target"), 0, SM_MAX_SCORE, &target, error))
    return FALSE;

  *action = sm_action_check ((guint) seat, trait, target);
  action->bonus = self->bonus;
  action->dc = self->dc;
  return TRUE;
}
