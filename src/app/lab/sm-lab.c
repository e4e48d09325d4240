#include "sm-lab.h"

#include "sm-balance.h"
#include "sm-captions.h"
#include "sm-recovery.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum
{
  MOST_SUMMARIES_KEPT = 256,
  TYPING_PAUSE = 400 /* in milliseconds */
};

/* Where the voice reports the odds to be after an edit. */
enum
{
  USUAL_SCORE = 3,
  USUAL_TARGET = 2
};

static void
report_broken (SmLab *self, const GError *error)
{
  g_auto (GStrv) lines = g_strsplit (error->message, "\n", 5);
  g_autofree char *some = NULL;
  g_autofree char *text = NULL;

  if (g_strv_length (lines) == 5)
    g_strlcpy (lines[4], "…", strlen (lines[4]) + 1);
  some = g_strjoinv ("\n", lines);
  text = g_strdup_printf (
      "%s\n%s", _("The pack's file has problems, so the lab keeps the last good pack."), some);
  sm_session_notify (self->session, text);
}

static void watch_files (SmLab *self);

static void
on_file_changed (
    GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event, SmLab *self)
{
  gboolean had_edits;
  g_autoptr (GError) error = NULL;

  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    return;
  sm_lab_flush (self);
  had_edits = sm_draft_is_dirty (self->draft);

  if (sm_draft_reload (self->draft, &error) && error == NULL)
    sm_session_notify (
        self->session,
        had_edits && !sm_draft_is_dirty (self->draft)
            ? _("The pack's file changed and has been reloaded. Undo brings back your unsaved edits.")
            : _("The pack's file changed and has been reloaded."));
  else if (error != NULL)
    report_broken (self, error);
  watch_files (self);
}

static void
stop_watching (SmLab *self)
{
  for (guint i = 0; i < self->monitors->len; i++)
    g_signal_handlers_disconnect_by_data (self->monitors->pdata[i], self);
  g_ptr_array_set_size (self->monitors, 0);
  g_clear_pointer (&self->files, g_strfreev);
}

/* A reload, or the undoing of one, may change which files the draft extends. */
static void
watch_files (SmLab *self)
{
  g_auto (GStrv) files = sm_draft_list_files (self->draft);

  if (self->files != NULL &&
      g_strv_equal ((const char *const *) files, (const char *const *) self->files))
    return;

  stop_watching (self);
  self->files = g_steal_pointer (&files);
  for (guint i = 0; self->files[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (self->files[i]);
      GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

      if (monitor == NULL)
        continue;
      g_signal_connect (monitor, "changed", G_CALLBACK (on_file_changed), self);
      g_ptr_array_add (self->monitors, monitor);
    }
}

static gboolean
write_rescue (gpointer data)
{
  SmLab *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = NULL;

  self->rescuing = 0;
  if (!sm_recovery_update (self->rescue, self->draft, &error))
    {
      warning = g_strdup_printf (_("A crash would lose your edits, so save them soon. %s"),
                                 error->message);
      sm_session_post (self->session, warning);
    }
  return G_SOURCE_REMOVE;
}

/* The disk waits until the change has been painted. */
static void
on_session_changed (SmLab *self)
{
  GBytes *unsaved =
      self->draft != NULL && sm_draft_is_dirty (self->draft) ? sm_draft_text (self->draft) : NULL;

  if (unsaved == self->rescued)
    return;
  g_bytes_unref (self->rescued);
  self->rescued = unsaved != NULL ? g_bytes_ref (unsaved) : NULL;
  if (self->rescuing == 0)
    self->rescuing = g_idle_add (write_rescue, self);
}

void
sm_lab_drop_recovery (SmLab *self)
{
  g_clear_handle_id (&self->rescuing, g_source_remove);
  g_unlink (self->rescue);
}

static void
forget_typing (SmLab *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->typist);
}

static void
drop_draft (SmLab *self)
{
  forget_typing (self);
  g_cancellable_cancel (self->examining);
  g_clear_object (&self->examining);
  g_clear_pointer (&self->draft, sm_draft_free);
  self->place = (SmPlace){ .kind = SM_N_KINDS };
}

SmLab *
sm_lab_new (GtkWindow *window, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  const SmMission *mission =
      state->mission != NULL ? state->mission : sm_pack_find_campaign (state->pack);
  SmLab *self = g_new0 (SmLab, 1);

  self->window = window;
  self->session = g_object_ref (session);
  self->rescue = sm_recovery_new_path ();
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
  self->summaries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->picks[SM_PICK_VARIANT] = state->variant->entry.index;
  self->picks[SM_PICK_CURVE] = USUAL_SCORE - 1;
  self->picks[SM_PICK_MISSION] = mission != NULL ? mission->entry.index : 0;
  self->picks[SM_PICK_HEROES] = SM_USUAL_PARTY - 1;
  self->picks[SM_PICK_GAMES] = 1;
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  return self;
}

void
sm_lab_free (SmLab *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  if (self->rescuing != 0)
    sm_recovery_update (self->rescue, self->draft, NULL);
  g_clear_handle_id (&self->rescuing, g_source_remove);
  stop_watching (self);
  drop_draft (self);
  g_bytes_unref (self->rescued);
  g_free (self->rescue);
  g_ptr_array_unref (self->monitors);
  g_hash_table_unref (self->summaries);
  g_object_unref (self->session);
  g_free (self->origin);
  g_free (self);
}

void
sm_lab_follow_game (SmLab *self)
{
  SmPack *pack = sm_session_get_state (self->session)->pack;
  g_autoptr (GError) problem = NULL;

  if (self->draft == NULL ||
      !(sm_draft_is_dirty (self->draft) || g_str_equal (pack->origin, self->origin) ||
        g_str_equal (pack->origin, sm_draft_path (self->draft))))
    {
      drop_draft (self);
      self->draft = sm_draft_new (pack, &problem);
    }
  /* A draft that outlasts a change of game stays once it is saved, with its undo. */
  g_free (self->origin);
  self->origin = g_strdup (pack->origin);
  watch_files (self);
  if (problem != NULL)
    report_broken (self, problem);
}

void
sm_lab_switch_to (SmLab *self, SmDraft *draft)
{
  drop_draft (self);
  self->draft = draft;
  g_free (self->origin);
  self->origin = g_strdup (sm_session_get_state (self->session)->pack->origin);
  self->picks[SM_PICK_VARIANT] = sm_lab_pack (self)->default_variant->entry.index;
  sm_lab_go (self, self->place, NULL);
}

guint
sm_lab_pick (SmLab *self, SmPick pick, guint length)
{
  return self->picks[pick] = MIN (self->picks[pick], MAX (length, 1) - 1);
}

const SmVariant *
sm_lab_variant (SmLab *self)
{
  const SmList *variants = &sm_lab_pack (self)->variants;

  return variants->at[sm_lab_pick (self, SM_PICK_VARIANT, variants->len)];
}

/* A deck's summary takes milliseconds, and an edit changes only one variant's. */
const SmSummary *
sm_lab_summary (SmLab *self, const SmVariant *variant)
{
  SmSummary *summary = g_hash_table_lookup (self->summaries, variant->revision);

  if (summary != NULL)
    return summary;

  if (g_hash_table_size (self->summaries) > MOST_SUMMARIES_KEPT)
    g_hash_table_remove_all (self->summaries);
  summary = g_new (SmSummary, 1);
  *summary = sm_survey_summarize (sm_lab_pack (self), variant);
  g_hash_table_insert (self->summaries, g_strdup (variant->revision), summary);
  return summary;
}

char *
sm_lab_describe_odds (SmLab *self)
{
  const SmVariant *variant = sm_lab_variant (self);
  SmOdds odds = sm_survey_odds (sm_lab_pack (self), variant, USUAL_SCORE, USUAL_TARGET);
  g_autofree char *chance = sm_odds_to_percent (&odds);

  return g_strdup_printf (_("%s, %d against %d: %s."), variant->entry.name, USUAL_SCORE,
                          USUAL_TARGET, chance);
}

void
sm_lab_commit (SmLab *self, SmEdit *edit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GRegex) place = NULL;
  g_autofree char *causes = NULL;

  if (sm_draft_commit (self->draft, edit, &error))
    {
      sm_session_select (self->session, _("Changed."));
      return;
    }

  /* The lines are those of a text that was never written, so they would only mislead. */
  place = g_regex_new ("^.*?:[0-9]+: ", G_REGEX_MULTILINE, 0, NULL);
  causes = g_regex_replace_literal (place, error->message, -1, 0, "", 0, NULL);
  sm_session_notify (self->session, causes);
}

gboolean
sm_lab_save (SmLab *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *done =
      g_strdup_printf (_("The pack is saved in “%s”."), sm_draft_path (self->draft));
  gboolean ok;

  sm_lab_flush (self);
  ok = sm_draft_save (self->draft, &error);

  sm_session_notify (self->session, ok ? done : error->message);
  return ok;
}

void
sm_lab_record (SmLab *self, const char *what)
{
  sm_draft_record (self->draft, FALSE, &self->place);
  sm_session_select (self->session, what);
}

void
sm_lab_flush (SmLab *self)
{
  g_autoptr (GObject) typist = g_steal_pointer (&self->typist);

  g_clear_handle_id (&self->pause, g_source_remove);
  if (typist != NULL && gtk_widget_get_root (GTK_WIDGET (typist)) != NULL)
    self->commit (typist);
}

static gboolean
on_pause (gpointer data)
{
  SmLab *self = data;

  self->pause = 0;
  sm_lab_flush (self);
  return G_SOURCE_REMOVE;
}

void
sm_lab_defer (SmLab *self, GDestroyNotify commit, gpointer typist, gboolean after_pause)
{
  if (self->typist != typist)
    sm_lab_flush (self);
  forget_typing (self);
  self->commit = commit;
  self->typist = g_object_ref (typist);
  if (after_pause)
    self->pause = g_timeout_add (TYPING_PAUSE, on_pause, self);
}

gboolean
sm_lab_require_sound (SmLab *self)
{
  g_autoptr (GError) error = NULL;

  sm_lab_flush (self);
  if (!sm_draft_require_sound (self->draft, &error))
    sm_session_notify (self->session, error->message);
  return error == NULL;
}

void
sm_lab_show_page (SmLab *self, const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "page",
                                  g_variant_new_string (name));
}

char *
sm_lab_describe_place (const SmLab *self, SmPlace place)
{
  const xmlNode *element = sm_edit_locate (sm_lab_view (self), place);

  return element != NULL ? sm_edit_title (sm_lab_view (self), element)
                         : g_strdup (sm_kind_title (place.kind));
}

void
sm_lab_go (SmLab *self, SmPlace place, const SmField *field)
{
  g_autofree char *title = NULL;

  sm_lab_flush (self);
  self->place = place;
  self->field = field;
  self->has_moved = TRUE;
  title = sm_lab_describe_place (self, place);
  sm_session_select (self->session, title);
}

GVariant *
sm_place_to_variant (SmPlace place)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, &place, sizeof place / sizeof (guint32),
                                    sizeof (guint32));
}

SmPlace
sm_place_from_variant (GVariant *value)
{
  return *(const SmPlace *) g_variant_get_data (value);
}
