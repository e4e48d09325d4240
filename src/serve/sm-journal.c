#include "sm-journal.h"

#include "sm-news.h"
#include "sm-phone-json.h"
#include "sm-speech.h"

enum
{
  N_KEPT = 60,
  N_SENT = 12
};

/* What a step came to for one hero. */
typedef struct
{
  guint hero;
  int lost; /* since its check or its enemy turn began */
  gboolean is_hurt, is_told;
} Share;

typedef struct
{
  gint64 step, time;
  char *brief, *brief_spoken, *spoken, *story;
  JsonNode *verdict;
  GArray *shares;
  guint n_lines, n_told;
  gboolean is_question;
} Entry;

struct SmJournal
{
  GPtrArray *entries; /* the oldest first */
  gint64 revision;
  /* While it follows: the present state, and the first step that no page has been sent. */
  const SmState *state;
  gint64 first_new;
};

static void
entry_free (gpointer data)
{
  Entry *self = data;

  g_free (self->brief);
  g_free (self->brief_spoken);
  g_free (self->spoken);
  g_free (self->story);
  json_node_unref (self->verdict);
  g_array_unref (self->shares);
  g_free (self);
}

SmJournal *
sm_journal_new (void)
{
  SmJournal *self = g_new0 (SmJournal, 1);

  self->entries = g_ptr_array_new_with_free_func (entry_free);
  return self;
}

void
sm_journal_free (SmJournal *self)
{
  g_ptr_array_unref (self->entries);
  g_free (self);
}

void
sm_journal_reset (SmJournal *self)
{
  g_ptr_array_set_size (self->entries, 0);
}

static const Entry *
get_latest (const SmJournal *self)
{
  return self->entries->len > 0 ? self->entries->pdata[self->entries->len - 1] : NULL;
}

static const Share *
find_share (const Entry *self, guint hero)
{
  for (guint i = 0; self != NULL && i < self->shares->len; i++)
    if (g_array_index (self->shares, Share, i).hero == hero)
      return &g_array_index (self->shares, Share, i);
  return NULL;
}

static const SmImpact *
find_impact (const SmEvent *event, const SmHero *hero)
{
  for (guint i = 0; i < event->impacts->len; i++)
    {
      const SmImpact *impact = event->impacts->pdata[i];

      if (!impact->is_enemy && g_str_equal (impact->name, hero->name))
        return impact;
    }
  return NULL;
}

/* An answer carries on the impacts of the @question before it. Everybody is told how an enemy turn
 * or a round ends, but not of each friend's answer on the way. */
static void
add_share (Entry *self, const Entry *question, const SmEvent *event, const SmHero *hero)
{
  const SmImpact *impact = find_impact (event, hero);
  const Share *before = find_share (question, hero->actor.id);
  gboolean is_direct = event->author == hero->actor.id || event->enters_scene ||
                       event->ends_mission || sm_event_is_summed_up (event);
  Share share = { hero->actor.id, .lost = impact != NULL ? impact->lost : 0 };

  share.is_hurt = share.lost > (before != NULL ? before->lost : 0);
  share.is_told = is_direct || share.is_hurt || !self->is_question;
  if (is_direct || impact != NULL || before != NULL)
    g_array_append_val (self->shares, share);
}

/* With the name first, and the outcome before a narrow line is cut. */
static char *
tell_briefly (const SmState *state, const SmEvent *event)
{
  const SmHero *author = sm_actor_as_hero (sm_state_actor (state, event->author));
  g_autofree char *text = sm_event_is_question (event) ? sm_phrase_format (event->title)
                          : event->consequence != NULL ? sm_event_format_verdict (event)
                                                       : sm_event_summarize (event);

  return author == NULL || event->continues || g_str_has_prefix (text, author->name)
             ? g_steal_pointer (&text)
             : g_strdup_printf ("%s: %s", author->name, text);
}

/* The present state serves for older steps too. It gives only the text of a new scene, and as that
 * concerns everybody, no step before it is shown again. */
static void
add_entry (gint64 step, const SmEvent *saved, gpointer data)
{
  SmJournal *self = data;
  const Entry *latest = get_latest (self);
  const Entry *question = latest != NULL && latest->is_question ? latest : NULL;
  SmEvent event = *saved;
  Entry *entry = g_new (Entry, 1);
  g_autofree char *spoken = NULL;

  /* Every step is spoken, but only the last of those that come together is shown. */
  event.n_told = question != NULL ? question->n_lines : 0;
  spoken = sm_speak_outcome (self->state, &event, FALSE);
  if (question != NULL && question->step >= self->first_new)
    event.n_told = question->n_told;
  *entry = (Entry){ step,
                    event.time,
                    .brief = tell_briefly (self->state, &event),
                    .spoken = sm_text_pronounce (spoken),
                    .story = sm_speak_story (self->state, &event),
                    .verdict = sm_phone_build_verdict (self->state, &event),
                    .shares = g_array_new (FALSE, FALSE, sizeof (Share)),
                    .n_lines = event.lines->len,
                    .n_told = event.n_told,
                    .is_question = sm_event_is_question (&event) };
  entry->brief_spoken = sm_text_pronounce (entry->brief);
  for (guint seat = 0; seat < self->state->heroes->len; seat++)
    add_share (entry, question, &event, sm_state_hero (self->state, seat));
  g_ptr_array_add (self->entries, entry);
  if (self->entries->len > N_KEPT)
    g_ptr_array_remove_index (self->entries, 0);
}

void
sm_journal_follow (SmJournal *self, SmGame *game)
{
  gint64 step = sm_game_step (game);
  gint64 n_new = get_latest (self) != NULL ? step - get_latest (self)->step : N_KEPT;

  /* An undo raises the revision too, so these agree only if steps were added and none taken back.
   */
  if (n_new != sm_game_revision (game) - self->revision || n_new >= N_KEPT)
    {
      sm_journal_reset (self);
      n_new = MIN (N_KEPT, step + 1);
    }
  self->revision = sm_game_revision (game);
  self->state = sm_game_state (game);
  self->first_new = step - n_new + 1;
  sm_game_read_log (game, self->first_new, step - 1, add_entry, self, NULL);
  if (n_new > 0)
    add_entry (step, sm_game_event (game), self);
}

static void
add_heroes (JsonBuilder *builder, const char *name, const Entry *entry, gboolean must_be_hurt)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < entry->shares->len; i++)
    {
      const Share *share = &g_array_index (entry->shares, Share, i);

      if (must_be_hurt ? share->is_hurt : share->is_told)
        sm_json_add_int (builder, NULL, share->hero);
    }
  json_builder_end_array (builder);
}

static void
write_entry (JsonBuilder *builder, const Entry *entry)
{
  sm_json_add_int (builder, "number", entry->step);
  sm_json_add_int (builder, "time", entry->time);
  sm_phone_add_text (builder, "brief", entry->brief);
  sm_phone_add_text (builder, "brief_spoken", entry->brief_spoken);
  sm_phone_add_text (builder, "spoken", entry->spoken);
  sm_phone_add_flag (builder, "is_question", entry->is_question);
  add_heroes (builder, "concerns", entry, FALSE);
  add_heroes (builder, "hurts", entry, TRUE);
}

void
sm_journal_add_steps (const SmJournal *self, JsonBuilder *builder)
{
  sm_json_begin_array (builder, "steps");
  for (guint i = MAX (self->entries->len, N_SENT) - N_SENT; i < self->entries->len; i++)
    {
      json_builder_begin_object (builder);
      write_entry (builder, self->entries->pdata[i]);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

void
sm_journal_add_last (const SmJournal *self, JsonBuilder *builder, guint hero)
{
  for (guint i = self->entries->len; i-- > 0;)
    {
      const Entry *entry = self->entries->pdata[i];
      const Share *share = find_share (entry, hero);

      /* A question that has been answered is no verdict. */
      if (hero != 0 && (share == NULL || !share->is_told ||
                        (entry->is_question && !get_latest (self)->is_question)))
        continue;
      sm_json_begin_object (builder, "last");
      write_entry (builder, entry);
      sm_phone_take_speech (builder, "story", g_strdup (entry->story));
      json_builder_set_member_name (builder, "verdict");
      json_builder_add_value (builder, json_node_copy (entry->verdict));
      json_builder_end_object (builder);
      return;
    }
}
