#include "sm-draft.h"

#include "sm-error.h"
#include "sm-file.h"
#include "sm-source.h"

#include <glib/gi18n.h>

struct SmDraft
{
  char *path;
  GPtrArray *texts; /* GBytes, the oldest first */
  guint cursor;
  SmPack *pack;
  GBytes *saved_text;
  SmPack *saved_pack;
  GBytes *on_disk; /* as last read or written, or NULL */
};

static SmPack *
parse (const SmDraft *self, GBytes *text, GError **error)
{
  return sm_pack_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text), self->path, error);
}

static GBytes *
read_text (const char *origin)
{
  g_autoptr (SmSource) source = sm_source_open (origin, NULL, NULL);

  return source != NULL ? g_bytes_ref (source->bytes) : NULL;
}

static GBytes *
current_text (const SmDraft *self)
{
  return self->texts->pdata[self->cursor];
}

static void
mark_saved (SmDraft *self)
{
  g_clear_pointer (&self->saved_text, g_bytes_unref);
  g_clear_pointer (&self->saved_pack, sm_pack_unref);
  self->saved_text = g_bytes_ref (current_text (self));
  self->saved_pack = sm_pack_ref (self->pack);
}

static gboolean
push (SmDraft *self, GBytes *text, GError **error)
{
  SmPack *pack = parse (self, text, error);

  if (pack == NULL)
    return FALSE;

  if (self->texts->len > 0)
    g_ptr_array_set_size (self->texts, (int) ++self->cursor);
  g_ptr_array_add (self->texts, g_bytes_ref (text));
  g_clear_pointer (&self->pack, sm_pack_unref);
  self->pack = pack;
  return TRUE;
}

/* Starts from @text or, if that is NULL or broken, from the pack's own flattened copy. */
static SmDraft *
draft_new (const SmPack *pack, const char *path, GBytes *text, GError **problem)
{
  g_autoptr (GBytes) flattened = g_bytes_new (pack->xml, strlen (pack->xml));
  SmDraft *self = g_new0 (SmDraft, 1);

  self->path = g_strdup (path);
  self->texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  if (text == NULL || !push (self, text, problem))
    push (self, flattened, NULL);
  mark_saved (self);
  return self;
}

static SmDraft *
draft_new_mod (const SmPack *pack)
{
  g_autofree char *folder = sm_user_pack_folder ();

  for (int number = 1;; number++)
    {
      g_autofree char *id =
          g_strdup_printf (number == 1 ? "%s-mod" : "%s-mod-%d", pack->origin, number);
      g_autofree char *path = g_strdup_printf ("%s/%s.xml", folder, id);
      g_autofree char *name = g_strdup_printf (_("%s, modified"), pack->entry.name);
      g_autofree char *xml = g_markup_printf_escaped (
          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<pack format=\"1\" id=\"%s\" name=\"%s\" extends=\"%s\"/>\n",
          id, name, pack->origin);
      g_autoptr (GBytes) text = g_bytes_new (xml, strlen (xml));

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return draft_new (pack, path, text, NULL);
    }
}

SmDraft *
sm_draft_new (SmPack *pack, GError **problem)
{
  g_autoptr (GBytes) text = NULL;
  SmDraft *self;

  if (sm_origin_is_shipped (pack->origin))
    return draft_new_mod (pack);

  text = read_text (pack->origin);
  self = draft_new (pack, pack->origin, text, problem);
  if (current_text (self) == text)
    self->on_disk = g_bytes_ref (text);
  return self;
}

SmDraft *
sm_draft_new_whole (SmPack *pack, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GBytes) text = pack->extends == NULL ? read_text (pack->origin) : NULL;
  SmDraft *self = draft_new (pack, absolute, text, NULL);

  self->on_disk = read_text (absolute);
  return self;
}

void
sm_draft_free (SmDraft *self)
{
  g_free (self->path);
  g_ptr_array_unref (self->texts);
  sm_pack_unref (self->pack);
  sm_pack_unref (self->saved_pack);
  g_bytes_unref (self->saved_text);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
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

  for (guint i = 0; i < self->pack->files.len; i++)
    g_strv_builder_add (files, self->pack->files.at[i]);
  return g_strv_builder_end (files);
}

gboolean
sm_draft_is_dirty (const SmDraft *self)
{
  return !g_bytes_equal (current_text (self), self->saved_text);
}

SmEdit *
sm_draft_begin (const SmDraft *self)
{
  return sm_edit_new (self->pack, current_text (self));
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

  return push (self, text, error);
}

gboolean
sm_draft_can_undo (const SmDraft *self)
{
  return self->cursor > 0;
}

gboolean
sm_draft_can_redo (const SmDraft *self)
{
  return self->cursor + 1 < self->texts->len;
}

/* An old text can fail only if a file that it extends has broken since. Then nothing moves. */
static void
move_to (SmDraft *self, guint cursor)
{
  SmPack *pack = cursor < self->texts->len ? parse (self, self->texts->pdata[cursor], NULL) : NULL;

  if (pack == NULL)
    return;

  sm_pack_unref (self->pack);
  self->pack = pack;
  self->cursor = cursor;
}

void
sm_draft_undo (SmDraft *self)
{
  move_to (self, self->cursor - 1);
}

void
sm_draft_redo (SmDraft *self)
{
  move_to (self, self->cursor + 1);
}

/* The file's text, if it is not what this draft last read or wrote. */
static GBytes *
read_news (const SmDraft *self)
{
  g_autoptr (GBytes) text = read_text (self->path);

  return text != NULL && (self->on_disk == NULL || !g_bytes_equal (text, self->on_disk))
             ? g_steal_pointer (&text)
             : NULL;
}

static void
note_on_disk (SmDraft *self)
{
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = g_bytes_ref (current_text (self));
  mark_saved (self);
}

gboolean
sm_draft_save (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_news (self);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *user_folder = sm_user_pack_folder ();
  GBytes *text = current_text (self);

  if (news != NULL)
    return sm_fail (
        error, SM_ERROR_CONFLICT,
        _("Another program has changed “%s”, so it was not overwritten. Mend or move that file, and save again."),
        self->path);

  if (g_str_equal (folder, user_folder))
    g_mkdir_with_parents (folder, 0700);
  if (!sm_file_write (self->path, g_bytes_get_data (text, NULL), g_bytes_get_size (text), error))
    return FALSE;

  note_on_disk (self);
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

/* Reads @text again, on its bases as they are now. Returns whether that changed @pack. */
static gboolean
rebase (const SmDraft *self, GBytes *text, SmPack **pack, GError **error)
{
  g_autoptr (SmPack) fresh = parse (self, text, error);

  if (fresh == NULL || reads_alike (fresh, *pack))
    return FALSE;

  sm_pack_unref (*pack);
  *pack = g_steal_pointer (&fresh);
  return TRUE;
}

gboolean
sm_draft_reload (SmDraft *self, GError **error)
{
  g_autoptr (GBytes) news = read_news (self);

  if (news == NULL)
    {
      g_autoptr (GError) problem = NULL;
      gboolean changed = rebase (self, current_text (self), &self->pack, &problem);

      if (problem == NULL)
        return rebase (self, self->saved_text, &self->saved_pack, NULL) || changed;
      g_propagate_error (error, g_steal_pointer (&problem));
      return FALSE;
    }
  if (!push (self, news, error))
    return FALSE;

  note_on_disk (self);
  return TRUE;
}
