#include "sm-control.h"
#include <glib/gi18n.h>

static void
control_free (gpointer data)
{
  SmControl *self = data;

  g_free (self->text);
  g_free (self->caption);
  g_free (self->key);
  g_free (self->spoken);
  g_free (self->brief);
  g_free (self->note);
  g_free (self->likeness);
  g_free (self->detail);
  g_free (self->obstacle);
  g_strfreev (self->command);
  g_free (self);
}

GPtrArray *
sm_control_array_new (void)
{
  return g_ptr_array_new_with_free_func (control_free);
}

SmControl *
sm_controls_add (GPtrArray *controls, char *text)
{
  SmControl *self = g_new0 (SmControl, 1);

  self->text = text;
  g_ptr_array_add (controls, self);
  return self;
}

char *
sm_control_join (const SmControl *self)
{
  return g_strjoin (", ", self->text, self->caption, NULL);
}

char *
sm_control_speak_briefly (const SmControl *self)
{
  const char *words = self->brief != NULL ? self->brief : self->text;
  gboolean has_number = self->key != NULL && (self->section != 0 || self->kind == SM_DO_SCENE);
  g_autofree char *text =
      has_number ? g_strjoin (self->kind == SM_DO_SCENE ? ", " : " ", self->key, words, NULL)
                 : g_strdup (words);

  if (self->obstacle != NULL)
    return g_strdup_printf (_("%s. Not now: %s"), text, self->obstacle);
  return g_strjoin (", ", text, self->caption, NULL);
}
