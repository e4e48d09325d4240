#include "sm-phone-list.h"

#include "sm-guest.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

void
sm_phone_list_begin (SmPhoneList *self, const char *title, SmThen then)
{
  static const char *const ways[] = {
    [SM_THEN_PLAY] = "play", [SM_THEN_BACK] = "back", [SM_THEN_STAY] = "stay"
  };

  sm_json_begin_object (self->builder, self->name);
  sm_phone_add_text (self->builder, "title", title);
  sm_phone_add_text (self->builder, "then", ways[then]);
  sm_json_begin_array (self->builder, "parts");
}

void
sm_phone_list_end (SmPhoneList *self)
{
  json_builder_end_object (json_builder_end_array (self->builder));
}

static void
begin_part (SmPhoneList *self, const char *type, const char *text)
{
  json_builder_begin_object (self->builder);
  sm_phone_add_text (self->builder, "type", type);
  sm_phone_add_text (self->builder, "text", text);
}

void
sm_phone_list_add_heading (SmPhoneList *self, const char *text)
{
  begin_part (self, "heading", text);
  json_builder_end_object (self->builder);
}

void
sm_phone_list_add_line (SmPhoneList *self,
                        const char *name,
                        const char *text,
                        const char *detail,
                        const GPtrArray *controls)
{
  begin_part (self, "line", text);
  sm_phone_add_text (self->builder, "name", name);
  sm_phone_add_text (self->builder, "detail", detail);
  sm_json_begin_array (self->builder, "controls");
  for (guint i = 0; controls != NULL && i < controls->len; i++)
    sm_phone_list_add (self, sm_controls_get (controls, i));
  sm_phone_list_end_controls (self);
}

void
sm_phone_list_take_text (SmPhoneList *self, char *text)
{
  if (text != NULL && *text != '\0')
    {
      begin_part (self, "text", text);
      json_builder_end_object (self->builder);
    }
  g_free (text);
}

void
sm_phone_list_add_bonus (SmPhoneList *self)
{
  g_autofree char *text = g_strdup_printf (_("Bonus %s"), SM_SIGNED (self->selection.bonus));

  begin_part (self, "bonus", text);
  json_builder_end_object (self->builder);
}

void
sm_phone_list_add_plan (SmPhoneList *self, gboolean is_whole)
{
  begin_part (self, is_whole ? "plan" : "surroundings", NULL);
  json_builder_end_object (self->builder);
}

void
sm_phone_list_begin_moves (SmPhoneList *self)
{
  begin_part (self, "moves", NULL);
  sm_json_begin_array (self->builder, "controls");
}

void
sm_phone_list_begin_tiles (SmPhoneList *self)
{
  begin_part (self, "tiles", NULL);
  sm_json_begin_array (self->builder, "controls");
}

void
sm_phone_list_end_controls (SmPhoneList *self)
{
  json_builder_end_object (json_builder_end_array (self->builder));
}

static const SmVerb *
find_verb (const SmControl *control)
{
  return control->command != NULL
             ? sm_command_find_verb (
                   &(SmCommand){ .words = (const char *const *) control->command }, NULL)
             : NULL;
}

/* The window also offers a friend's re-roll, which is here the friend's own. */
gboolean
sm_phone_list_takes (const SmPhoneList *self, const SmControl *control)
{
  return sm_guest_has_verb (find_verb (control)) &&
         (control->owner == 0 || control->owner == self->hero->actor.id);
}

char *
sm_phone_list_find_warning (const SmPhoneList *self, const SmControl *control)
{
  g_autoptr (GString) due = g_string_new (NULL);

  for (guint seat = 0; g_str_equal (control->command[0], sm_verb_round.help.name) &&
                       seat < self->state->heroes->len;
       seat++)
    if (sm_state_hero (self->state, seat) != self->hero &&
        sm_hero_is_due (sm_state_hero (self->state, seat), self->state))
      sm_text_append (due, ", ", sm_state_hero (self->state, seat)->name);
  return due->len > 0 ? g_strdup_printf (_("Still to act: %s."), due->str) : NULL;
}

void
sm_phone_list_add (SmPhoneList *self, const SmControl *control)
{
  const SmActor *target = sm_state_actor (self->state, control->target);

  if (!sm_phone_list_takes (self, control))
    return;
  json_builder_begin_object (self->builder);
  sm_phone_write_control (self->builder, control);
  sm_phone_take_text (self->builder, "warning", sm_phone_list_find_warning (self, control));
  sm_phone_add_text (self->builder, "wait", self->obstacle);
  if (target != NULL && target->is_enemy)
    sm_phone_add_text (self->builder, "letter", ((const SmEnemy *) target)->label);
  if (control->section != 0)
    sm_json_add_int (self->builder, "section", control->section);
  json_builder_end_object (self->builder);
}

void
sm_phone_list_add_moves (SmPhoneList *self, const GPtrArray *controls)
{
  sm_phone_list_begin_moves (self);
  for (guint i = 0; i < controls->len; i++)
    sm_phone_list_add (self, sm_controls_get (controls, i));
  sm_phone_list_end_controls (self);
}

void
sm_phone_list_add_opener (SmPhoneList *self, const SmControl *control, const char *format, ...)
{
  va_list args;

  json_builder_begin_object (self->builder);
  sm_phone_write_control (self->builder, control);
  va_start (args, format);
  sm_phone_take_text (self->builder, "opens", g_strdup_vprintf (format, args));
  va_end (args);
  json_builder_end_object (self->builder);
}
