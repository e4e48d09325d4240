#include "sm-event.h"

#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_LINES_UNSUMMED = 4
};

static void
record_free (SmCheckRecord *self)
{
  g_free (self->variant);
  g_free (self->revision);
  g_free (self);
}

SmEvent *
sm_event_new (gint64 time)
{
  SmEvent *self = g_new0 (SmEvent, 1);

  self->time = time;
  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_phrase_free);
  self->pieces = sm_piece_array_new ();
  self->records = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);
  self->impacts = sm_impacts_new ();
  self->dice = g_ptr_array_new_with_free_func (g_free);
  self->details = g_byte_array_new ();
  self->tone = self->reason = SM_UNSET;
  return self;
}

void
sm_event_free (SmEvent *self)
{
  sm_phrase_free (self->title);
  sm_phrase_free (self->headline);
  sm_phrase_free (self->consequence);
  sm_phrase_free (self->news);
  g_ptr_array_unref (self->dice);
  g_byte_array_unref (self->details);
  g_ptr_array_unref (self->lines);
  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->impacts);
  g_free (self);
}

void
sm_event_set_headline (SmEvent *self, SmOutcome tone, SmPhrase *headline)
{
  sm_phrase_free (self->headline);
  self->headline = headline;
  self->tone = (int) tone;
}

void
sm_event_add_line (SmEvent *self, SmPhrase *line)
{
  g_ptr_array_add (self->lines, line);
}

gboolean
sm_event_is_detail (const SmEvent *self, guint line)
{
  return line < self->details->len && self->details->data[line];
}

void
sm_event_mark_detail (SmEvent *self, guint line)
{
  while (self->details->len <= line)
    g_byte_array_append (self->details, &(guint8){ self->details->len == line }, 1);
}

const char *
sm_event_get_dice (const SmEvent *self, guint line)
{
  return line < self->dice->len ? self->dice->pdata[line] : NULL;
}

void
sm_event_set_dice (SmEvent *self, guint line, const char *dice)
{
  if (dice == NULL)
    return;

  g_ptr_array_set_size (self->dice, (int) line);
  g_ptr_array_add (self->dice, g_strdup (dice));
}

SmCheckRecord *
sm_event_last_record (const SmEvent *self)
{
  return self->records->len > 0 ? self->records->pdata[self->records->len - 1] : NULL;
}

char *
sm_event_format_verdict (const SmEvent *self)
{
  g_autofree char *headline = self->headline != NULL ? sm_phrase_format (self->headline) : NULL;
  g_autofree char *consequence = NULL;

  if (headline == NULL || self->consequence == NULL)
    return g_steal_pointer (&headline);
  consequence = sm_phrase_format (self->consequence);
  return g_strconcat (headline, g_str_has_suffix (headline, "?") ? " " : ": ", consequence, NULL);
}

char *
sm_event_format_lines (const SmEvent *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->lines->len; i++)
    {
      g_autofree char *line = sm_phrase_format (self->lines->pdata[i]);

      sm_text_append (text, separator, line);
    }
  return g_string_free (text, FALSE);
}

char *
sm_event_format_gist (const SmEvent *self)
{
  static const char *const wordings[SM_N_TALLIES] = {
    [SM_TALLY_TAKEN] = N_("the party loses {count} health"),
    [SM_TALLY_HEALED] = N_("the party regains {count} health"),
    [SM_TALLY_DOWN] = NP_("a hero goes down", "{count} heroes go down"),
    [SM_TALLY_DEALT] = N_("the enemies lose {count} health"),
    [SM_TALLY_DEFEATED] = NP_("an enemy is defeated", "{count} enemies are defeated"),
    [SM_TALLY_ARRIVED] = NP_("an enemy appears", "{count} enemies appear"),
  };
  g_autoptr (GString) parts = NULL;

  if (self->lines->len <= MOST_LINES_UNSUMMED)
    return NULL;

  parts = g_string_new (NULL);
  for (SmTally tally = 0; tally < SM_N_TALLIES; tally++)
    if (self->tallies[tally] > 0)
      {
        g_autoptr (SmPhrase) part =
            sm_phrase_new (wordings[tally], SM_NUMBER (self->tallies[tally]), NULL);

        sm_text_take (parts, ", ", sm_phrase_format (part));
      }
  return parts->len > 0 ? g_strdup_printf (_("In all: %s."), parts->str) : NULL;
}

char *
sm_event_format (const SmEvent *self)
{
  g_autofree char *lead =
      self->headline != NULL ? sm_event_format_verdict (self) : sm_phrase_format (self->title);
  g_autofree char *lines = sm_event_format_lines (self, " ");

  return g_strconcat (lead, g_str_has_suffix (lead, "?") ? "" : ".", *lines != '\0' ? " " : "",
                      lines, NULL);
}

char *
sm_event_summarize (const SmEvent *self)
{
  g_autofree char *title = sm_phrase_format (self->title);
  g_autofree char *verdict = sm_event_format_verdict (self);

  return verdict != NULL ? g_strdup_printf ("%s – %s", title, verdict) : g_steal_pointer (&title);
}

SmCheckRecord *
sm_check_record_copy (const SmCheckRecord *self)
{
  SmCheckRecord *copy = g_memdup2 (self, sizeof *self);

  copy->variant = g_strdup (self->variant);
  copy->revision = g_strdup (self->revision);
  return copy;
}
