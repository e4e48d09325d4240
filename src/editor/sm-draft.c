#include "sm-draft.h"

#include "sm-error.h"
#include "sm-file.h"
#include "sm-history.h"
#include "sm-limits.h"
#include "sm-source.h"
#include "sm-starter.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct SmDraft
{
  char *path;
  SmHistory *history;
  SmEdit *view; /* made when it is wanted */

  SmPack *pack;
  GBytes *pack_text;        /* that it was read from */
  GBytes *broken_text;      /* the last that did not read, or NULL */
  SmValidation *validation; /* or NULL */

  GBytes *saved_text; /* NULL for a new pack */
  SmPack *saved_pack;
  char *base;
  GBytes *taken_text; /* the last that another program wrote, or NULL */
  gboolean is_flat;   /* its file could not be read, so it began as the game's own copy */
};

static void
set_bytes (GBytes **slot, GBytes *bytes)
{
  g_autoptr (GBytes) old = *slot;

  *slot = bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

static void
set_pack (SmPack **slot, SmPack *pack)
{
  g_autoptr (SmPack) old = *slot;

  *slot = sm_pack_ref (pack);
}

static SmPack *
parse (const SmDraft *self, GBytes *text, GError **error)
{
  return sm_pack_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text), self->path, error);
}

static GBytes *
read_text (const char *origin, GError **error)
{
  g_autoptr (SmSource) source = sm_source_open (origin, NULL, error);

  return source != NULL ? g_bytes_ref (source->bytes) : NULL;
}

static char *
compute_checksum (GBytes *text)
{
  return text != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, text) : NULL;
}

static void
note_on_disk (SmDraft *self, GBytes *text)
{
  g_free (self->base);
  self->base = compute_checksum (text);
}

const char *
sm_draft_base (const SmDraft *self)
{
  return self->base != NULL ? self->base : "";
}

void
sm_draft_set_base (SmDraft *self, const char *base)
{
  g_free (self->base);
  self->base = g_strdup (base);
}

static gboolean
is_well_formed (GBytes *text, const char *path, GError **error)
{
  g_autoptr (SmProblems) problems = sm_problems_new ();
  g_autoptr (xmlDoc) doc = sm_xml_parse (text, path, problems);

  return sm_problems_report (problems, error);
}

GBytes *
sm_draft_text (const SmDraft *self)
{
  return sm_history_text (self->history);
}

static gboolean
is_current (const SmDraft *self, GBytes *text)
{
  return text != NULL &&
         (text == sm_draft_text (self) || g_bytes_equal (text, sm_draft_text (self)));
}

/* Notes what the present text reads as: @pack, or NULL. */
static void
note_reading (SmDraft *self, SmPack *pack)
{
  set_bytes (&self->broken_text, pack == NULL ? sm_draft_text (self) : NULL);
  if (pack == NULL)
    return;
  set_bytes (&self->pack_text, sm_draft_text (self));
  set_pack (&self->pack, pack);
}

static gboolean
is_sound (const SmDraft *self)
{
  return is_current (self, self->pack_text) && !is_current (self, self->broken_text);
}

gboolean
sm_draft_require_sound (SmDraft *self, GError **error)
{
  if (!is_current (self, self->pack_text) && !is_current (self, self->broken_text))
    {
      g_autoptr (SmPack) pack = parse (self, sm_draft_text (self), NULL);

      note_reading (self, pack);
    }
  return is_sound (self) ||
         sm_refuse (error, _("The pack has problems. Mend them on the Design page first."));
}

static void
mark_saved (SmDraft *self)
{
  sm_draft_require_sound (self, NULL);
  set_bytes (&self->saved_text, sm_draft_text (self));
  set_pack (&self->saved_pack, self->pack);
}

/* Starts from @text, or if that is NULL from the pack's own flattened copy. */
static SmDraft *
draft_new (SmPack *pack, const char *path, GBytes *text)
{
  SmDraft *self = g_new0 (SmDraft, 1);

  self->path = g_canonicalize_filename (path, NULL);
  self->pack = sm_pack_ref (pack);
  self->pack_text = g_bytes_new (pack->xml, strlen (pack->xml));
  self->history = sm_history_new (text != NULL ? text : self->pack_text);
  if (text == NULL)
    {
      g_autoptr (SmPack) flat = parse (self, self->pack_text, NULL);

      note_reading (self, flat);
    }
  mark_saved (self);
  return self;
}

SmDraft *
sm_draft_new (SmPack *pack, GError **problem)
{
  g_autoptr (GBytes) text = NULL;
  SmDraft *self;

  if (sm_origin_is_shipped (pack->origin))
    {
      g_autofree char *id = g_strconcat (pack->origin, "-mod", NULL);
      g_autofree char *path = sm_starter_find_path (id);
      /* A second mod has a number in its file's name, which tells it from the first in a list. */
      int number = (int) g_ascii_strtoll (strrchr (path, '-') + 1, NULL, 10);
      g_autofree char *name = g_strdup_printf (
          number > 0 ? _("%s, modified %d") : _("%s, modified"), pack->entry.name, number);

      text = sm_starter_make_mod (path, name, pack->origin);
      return draft_new (pack, path, text);
    }
  text = read_text (pack->origin, NULL);
  if (text != NULL && !is_well_formed (text, pack->origin, problem))
    set_bytes (&text, NULL);
  self = draft_new (pack, pack->origin, text);
  self->is_flat = text == NULL;
  note_on_disk (self, text);
  return self;
}

SmDraft *
sm_draft_new_as_written (SmPack *pack)
{
  g_autoptr (GBytes) text = read_text (pack->origin, NULL);
  g_autoptr (SmPack) on_disk = text != NULL ? sm_pack_examine (text, pack->origin, NULL) : NULL;

  return draft_new (pack, pack->origin,
                    on_disk != NULL && g_str_equal (on_disk->xml, pack->xml) ? text : NULL);
}

SmDraft *
sm_draft_copy (const SmDraft *self)
{
  return draft_new (self->pack, self->path, self->pack_text);
}

SmDraft *
sm_draft_open (const char *path, GBytes *unsaved, SmPack *stand_in, GError **error)
{
  g_autoptr (GBytes) text = read_text (path, unsaved == NULL ? error : NULL);
  gboolean is_usable = text != NULL && is_well_formed (text, path, unsaved == NULL ? error : NULL);
  SmDraft *self;

  if (unsaved != NULL ? !is_well_formed (unsaved, path, error) : !is_usable)
    return NULL;
  self = draft_new (stand_in, path, is_usable ? text : unsaved);
  note_on_disk (self, is_usable ? text : NULL);
  set_bytes (&self->saved_text, is_usable ? text : NULL);
  /* These are many edits, which one undo must not take back together. */
  if (unsaved != NULL)
    {
      sm_history_free (self->history);
      self->history = sm_history_new (unsaved);
    }
  return self;
}

void
sm_draft_free (SmDraft *self)
{
  g_free (self->path);
  sm_history_free (self->history);
  g_clear_pointer (&self->view, sm_edit_free);
  g_clear_pointer (&self->validation, sm_validation_free);
  sm_pack_unref (self->pack);
  sm_pack_unref (self->saved_pack);
  g_bytes_unref (self->pack_text);
  g_bytes_unref (self->broken_text);
  g_bytes_unref (self->saved_text);
  g_bytes_unref (self->taken_text);
  g_free (self->base);
  g_free (self);
}

SmPack *
sm_draft_pack (const SmDraft *self)
{
  return self->pack;
}

SmPack *
sm_draft_saved_pack (const SmDraft *self)
{
  return self->saved_pack;
}

const char *
sm_draft_path (const SmDraft *self)
{
  return self->path;
}

GStrv
sm_draft_list_files (const SmDraft *self)
{
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  g_strv_builder_add (files, self->path);
  for (guint i = 1; i < self->pack->files.len; i++)
    g_strv_builder_add (files, self->pack->files.at[i]);
  return g_strv_builder_end (files);
}

gboolean
sm_draft_is_dirty (const SmDraft *self)
{
  return !is_current (self, self->saved_text);
}

SmEdit *
sm_draft_view (SmDraft *self)
{
  if (self->view == NULL)
    self->view = sm_edit_new (sm_draft_text (self), self->path, NULL);
  return self->view;
}

gboolean
sm_draft_record (SmDraft *self, gboolean amends, const SmPlace *place)
{
  g_autoptr (GBytes) text = sm_edit_finish (sm_draft_view (self));

  return sm_history_push (self->history, text, amends, place);
}

void
sm_draft_replace (SmDraft *self, GBytes *text)
{
  sm_history_push (self->history, text, FALSE, NULL);
  g_clear_pointer (&self->view, sm_edit_free);
}

void
sm_draft_accept (SmDraft *self, SmValidation *validation)
{
  g_autoptr (SmValidation) dropped = validation;

  if (!is_current (self, validation->text))
    return;
  if (!is_sound (self) || validation->pack == NULL)
    note_reading (self, validation->pack);
  dropped = self->validation;
  self->validation = validation;
}

gboolean
sm_draft_needs_validation (const SmDraft *self)
{
  return self->validation == NULL || !is_current (self, self->validation->text);
}

const GArray *
sm_draft_diagnostics (const SmDraft *self)
{
  return self->validation != NULL ? self->validation->diagnostics : NULL;
}

SmEdit *
sm_draft_begin (const SmDraft *self)
{
  return sm_edit_new (self->pack_text, self->path, NULL);
}

SmPack *
sm_draft_try (const SmDraft *self, SmEdit *edit, GError **error)
{
  g_autoptr (GBytes) text = sm_edit_finish (edit);

  return parse (self, text, error);
}

gboolean
sm_draft_commit (SmDraft *self, SmEdit *edit, GError **error)
{
  g_autoptr (GBytes) text = sm_edit_finish (edit);
  g_autoptr (SmPack) pack = sm_draft_require_sound (self, error) ? parse (self, text, error) : NULL;

  if (pack == NULL)
    return FALSE;
  sm_draft_replace (self, text);
  note_reading (self, pack);
  return TRUE;
}

gboolean
sm_draft_can_travel (const SmDraft *self, int by)
{
  return sm_history_can_move (self->history, by);
}

/* A text from before another program's change is not based on the file, so saving it must ask. */
const SmPlace *
sm_draft_travel (SmDraft *self, int by)
{
  gboolean leaves_file = by < 0 && is_current (self, self->taken_text);
  const SmPlace *place = sm_history_move (self->history, by);

  g_clear_pointer (&self->view, sm_edit_free);
  if (leaves_file || (by > 0 && self->base == NULL && is_current (self, self->taken_text)))
    note_on_disk (self, leaves_file ? NULL : self->taken_text);
  return place;
}

static gboolean
differs (const xmlNode *old, const xmlNode *new, const SmField *field)
{
  g_autofree char *was = sm_element_get (old, field->name);
  g_autofree char *is = sm_element_get (new, field->name);

  return field->label != NULL && !g_str_equal (was, is);
}

const SmField *
sm_draft_find_change (SmDraft *self, GBytes *before, SmPlace place)
{
  g_autoptr (SmEdit) earlier = sm_edit_new (before, self->path, NULL);
  const xmlNode *old = earlier != NULL ? sm_edit_locate (earlier, place) : NULL;
  const xmlNode *new = sm_edit_locate (sm_draft_view (self), place);

  if (old == NULL || new == NULL || sm_element_shape (old) != sm_element_shape (new))
    return NULL;
  for (const SmField *field = sm_element_shape (new)->fields; field->name != NULL; field++)
    if (differs (old, new, field))
      return field;
  return differs (old, new, &sm_name_field) ? &sm_name_field : NULL;
}

/* The file's text, if it is not what this draft last read or wrote. */
static GBytes *
read_news (const SmDraft *self)
{
  g_autoptr (GBytes) text = read_text (self->path, NULL);
  g_autofree char *checksum = compute_checksum (text);

  return text != NULL && g_strcmp0 (checksum, self->base) != 0 ? g_steal_pointer (&text) : NULL;
}

gboolean
sm_draft_save (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_news (self);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *user_folder = sm_user_pack_folder ();
  GBytes *text = sm_draft_text (self);

  if (news != NULL && !is_well_formed (news, self->path, error))
    {
      g_prefix_error (error, "%s\n",
                      _("Nothing was saved. Mend the file in a text editor first."));
      return FALSE;
    }
  if (news != NULL && !is_current (self, news))
    return sm_fail (
        error, SM_ERROR_CONFLICT,
        self->is_flat
            ? _("“%s” could not be read as your edits began. So they are made on the game's own copy, which has no comments and holds all that the pack extends.")
            : _("“%s” has changes from another program that your version lacks."),
        self->path);
  if (g_bytes_get_size (text) > SM_MAX_PACK_BYTES)
    return sm_fail (error, SM_ERROR_FILE, _("“%s” is over the limit of 4 MB for a pack."),
                    self->path);
  if (g_str_equal (folder, user_folder))
    g_mkdir_with_parents (folder, 0700);
  if (!sm_file_write (self->path, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error))
    return FALSE;
  note_on_disk (self, text);
  self->is_flat = FALSE;
  mark_saved (self);
  return TRUE;
}

static gboolean
reads_alike (const SmPack *first, const SmPack *second)
{
  gboolean alike = g_str_equal (first->xml, second->xml) && first->files.len == second->files.len;

  for (guint i = 0; alike && i < first->files.len; i++)
    alike = g_str_equal (first->files.at[i], second->files.at[i]);
  return alike;
}

/* Reads the texts again, on their bases as they are now. Returns whether that changed a pack. */
static gboolean
rebase (SmDraft *self, GError **error)
{
  gboolean was_sound = sm_draft_require_sound (self, NULL);
  g_autoptr (SmPack) pack = parse (self, sm_draft_text (self), was_sound ? error : NULL);
  g_autoptr (SmPack) saved = self->saved_text != NULL ? parse (self, self->saved_text, NULL) : NULL;
  gboolean has_changed = pack != NULL && !(was_sound && reads_alike (pack, self->pack));

  if (saved != NULL)
    set_pack (&self->saved_pack, saved);
  if (has_changed || pack == NULL)
    {
      note_reading (self, pack);
      g_clear_pointer (&self->view, sm_edit_free);
      g_clear_pointer (&self->validation, sm_validation_free);
    }
  return has_changed;
}

gboolean
sm_draft_take_disk_version (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_text (self->path, error);
  g_autoptr (SmPack) pack = NULL;

  if (news == NULL || !is_well_formed (news, self->path, error))
    return FALSE;
  sm_draft_replace (self, news);
  pack = parse (self, news, error);
  note_reading (self, pack);
  note_on_disk (self, news);
  set_bytes (&self->taken_text, news);
  self->is_flat = FALSE;
  mark_saved (self);
  return TRUE;
}

gboolean
sm_draft_reload (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_news (self);

  if (news == NULL)
    return rebase (self, error);
  if (!sm_draft_is_dirty (self) || is_current (self, news))
    return sm_draft_take_disk_version (self, error);
  rebase (self, NULL);
  return sm_fail (
      error, SM_ERROR_CONFLICT,
      _("Another program has changed the pack's file. Your edits are still here, and saving will ask which version to keep."));
}

char *
sm_draft_set_disk_version_aside (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_text (self->path, error);
  /* Not ending in .xml, it is no second pack of the same id. */
  g_autofree char *path = g_strconcat (self->path, ".other", NULL);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s.other-%d", self->path, number);
    }
  if (news == NULL ||
      !sm_file_write (path, g_bytes_get_data (news, NULL), g_bytes_get_size (news), error))
    return NULL;
  note_on_disk (self, news);
  return g_steal_pointer (&path);
}

static guint
count_within (const SmDraft *self, SmSeverity severity, const SmPlace *place)
{
  const GArray *diagnostics = sm_draft_diagnostics (self);
  guint count = 0;

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    count += g_array_index (diagnostics, SmDiagnostic, i).severity == severity &&
             sm_place_contains (place, &g_array_index (diagnostics, SmDiagnostic, i).place);
  return count;
}

guint
sm_draft_count_diagnostics (const SmDraft *self, SmSeverity severity)
{
  return count_within (self, severity, &(SmPlace){ .kind = SM_N_KINDS });
}

char *
sm_draft_tally_diagnostics (const SmDraft *self, SmPlace place)
{
  guint n_errors = count_within (self, SM_SEVERITY_ERROR, &place);
  guint n_warnings = count_within (self, SM_SEVERITY_WARNING, &place);
  GString *tally = g_string_new (NULL);

  if (n_errors > 0)
    g_string_printf (tally, ngettext ("%u problem", "%u problems", n_errors), n_errors);
  if (n_warnings > 0)
    sm_text_append_printf (tally, ", ", ngettext ("%u warning", "%u warnings", n_warnings),
                           n_warnings);
  return g_string_free (tally, FALSE);
}

char *
sm_draft_list_diagnostics (const SmDraft *self, SmPlace place, const SmField *field)
{
  const GArray *diagnostics = sm_draft_diagnostics (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    {
      const SmDiagnostic *diagnostic = &g_array_index (diagnostics, SmDiagnostic, i);

      if (diagnostic->field == field && sm_place_equal (&diagnostic->place, &place))
        sm_text_take (text, "\n", sm_diagnostic_describe (diagnostic));
    }
  return g_string_free (text, FALSE);
}
