#include "sm-pack-files.h"

#include "sm-error.h"
#include "sm-file-chooser.h"
#include "sm-new-pack-dialog.h"
#include "sm-question-dialog.h"
#include "sm-recovery.h"
#include "sm-source.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  SmLab *lab;
  void (*go_on) (SmLab *lab);
} Leaving;

static void
on_conflict_answered (gpointer data, guint position)
{
  const Leaving *self = data;
  SmLab *lab = self->lab;
  g_autoptr (GError) error = NULL;
  g_autofree char *aside =
      position == 0 ? sm_draft_set_disk_version_aside (sm_lab_draft (lab), &error) : NULL;
  g_autofree char *done =
      aside != NULL
          ? g_strdup_printf (_("Your edits are saved, and the other version is kept as “%s”."),
                             aside)
          : g_strdup (_("The pack is as the other program left it. Undo brings back your edits."));
  gboolean ok = position == 0 ? aside != NULL && sm_draft_save (sm_lab_draft (lab), &error)
                              : sm_draft_take_disk_version (sm_lab_draft (lab), &error);

  sm_editor_notify (lab->editor, ok ? done : error->message);
  if (ok && self->go_on != NULL)
    self->go_on (lab);
}

void
sm_lab_save (SmLab *lab, void (*go_on) (SmLab *lab))
{
  g_autoptr (GError) error = NULL;
  const char *path = sm_draft_path (sm_lab_draft (lab));
  g_autoptr (GString) done = g_string_new (NULL);

  g_string_printf (done, _("The pack is saved in “%s”."), path);
  if (g_str_equal (path, sm_session_get_state (lab->session)->pack->origin))
    sm_text_append (done, " ", _("To play with these edits, choose “Use in this game”."));
  sm_lab_flush (lab);
  if (sm_draft_save (sm_lab_draft (lab), &error))
    sm_lab_remember_pack (lab);
  if (g_error_matches (error, SM_ERROR, SM_ERROR_CONFLICT))
    sm_ask (lab->window, lab->session,
            (SmQuestion){ _("Two versions"), error->message,
                          SM_STRV (_("Save my edits, and keep the other version beside them"),
                                   _("Give up my edits, and take the other version")),
                          on_conflict_answered,
                          g_memdup2 (&(Leaving){ lab, go_on }, sizeof (Leaving)), g_free });
  else
    sm_editor_notify (lab->editor, error == NULL ? done->str : error->message);
  if (error == NULL && go_on != NULL)
    go_on (lab);
}

static void
on_leaving_answered (gpointer data, guint position)
{
  const Leaving *self = data;

  if (position == 0)
    sm_lab_save (self->lab, self->go_on);
  else
    self->go_on (self->lab);
}

/* Returns whether it had to ask. */
static gboolean
ask_to_save (SmLab *lab, const char *save, const char *discard, void (*go_on) (SmLab *))
{
  sm_lab_flush (lab);
  if (!sm_draft_is_dirty (sm_lab_draft (lab)))
    return FALSE;
  sm_ask (lab->window, lab->session,
          (SmQuestion){ _("Unsaved edits"), _("The pack has edits that are not saved."),
                        SM_STRV (save, discard), on_leaving_answered,
                        g_memdup2 (&(Leaving){ lab, go_on }, sizeof (Leaving)), g_free });
  return TRUE;
}

static void
leave_draft (SmLab *lab, void (*go_on) (SmLab *))
{
  if (!ask_to_save (lab, _("Save the pack first"), _("Go on without saving"), go_on))
    go_on (lab);
}

static void
quit (SmLab *lab)
{
  sm_editor_drop_recovery (lab->editor);
  gtk_window_destroy (lab->window);
}

gboolean
sm_lab_guard_closing (SmLab *lab)
{
  return ask_to_save (lab, _("Save the pack and quit"), _("Quit without saving"), quit);
}

void
sm_lab_start_pack (SmLab *lab)
{
  leave_draft (lab, sm_new_pack_dialog_show);
}

static void
on_file_chosen (gpointer data, const char *path)
{
  SmLab *lab = data;
  g_autoptr (GError) error = NULL;
  SmDraft *draft = sm_draft_open (path, NULL, sm_lab_pack (lab), &error);

  if (draft != NULL)
    sm_lab_switch_to (lab, draft, NULL);
  else
    sm_dialog_show_text (lab->window, lab->session, _("The pack cannot be used"), error->message);
}

static void
on_pack_picked (gpointer data, guint position)
{
  SmLab *lab = data;
  g_auto (GStrv) installed = sm_list_installed_packs ();
  g_autoptr (SmSource) source = position < g_strv_length (installed)
                                    ? sm_source_open (installed[position], NULL, NULL)
                                    : NULL;
  g_autoptr (SmPack) shipped = source != NULL && sm_origin_is_shipped (source->origin)
                                   ? sm_pack_load (source->origin, NULL)
                                   : NULL;

  if (shipped != NULL)
    sm_lab_switch_to (lab, sm_draft_new (shipped, NULL), NULL);
  else if (source != NULL)
    on_file_chosen (lab, source->origin);
  else
    sm_choose_file (lab->window, _("Open a pack"), ".xml", NULL, NULL, on_file_chosen, lab);
}

static void
pick_pack (SmLab *lab)
{
  g_auto (GStrv) installed = sm_name_installed_packs ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) answers = NULL;

  g_strv_builder_addv (builder, (const char **) installed);
  g_strv_builder_add (builder, _("Another file…"));
  answers = g_strv_builder_end (builder);
  sm_ask (lab->window, lab->session,
          (SmQuestion){ _("Open a pack"), NULL, (const char *const *) answers, on_pack_picked,
                        .data = lab });
}

void
sm_lab_open_pack (SmLab *lab)
{
  leave_draft (lab, pick_pack);
}

typedef struct
{
  SmLab *lab;
  char *path;
  SmDraft *draft; /* NULL if it cannot be read */
} Recovery;

static void
recovery_free (gpointer data)
{
  Recovery *self = data;

  g_free (self->path);
  g_clear_pointer (&self->draft, sm_draft_free);
  g_free (self);
}

static void
on_recovery_answered (gpointer data, guint position)
{
  Recovery *self = data;

  if (position > 0 || self->draft == NULL)
    {
      g_unlink (self->path);
      sm_lab_offer_recovery (self->lab);
      return;
    }
  sm_lab_switch_to (self->lab, g_steal_pointer (&self->draft), self->path);
  sm_editor_reload (self->lab->editor);
}

void
sm_lab_offer_recovery (SmLab *lab)
{
  g_autofree char *path = sm_editor_find_recovery (lab->editor);
  g_autoptr (GError) error = NULL;
  SmDraft *draft = path != NULL ? sm_recovery_open (path, sm_lab_pack (lab), &error) : NULL;
  g_autofree char *name =
      draft != NULL ? sm_element_name (sm_edit_root (sm_draft_view (draft))) : NULL;
  g_autofree char *text =
      draft != NULL
          ? g_strdup_printf (_("Shipmate ended before your edits to “%s” were saved."), name)
          : NULL;

  if (path == NULL)
    return;
  /* The notice that led here would cover the answers. */
  sm_editor_show (lab->editor, NULL);
  sm_ask (lab->window, lab->session,
          (SmQuestion){ _("Unsaved edits"), draft != NULL ? text : error->message,
                        draft != NULL ? SM_STRV (_("Bring them back"), _("Discard them"))
                                      : SM_STRV (_("Discard them")),
                        on_recovery_answered,
                        g_memdup2 (&(Recovery){ lab, g_strdup (path), draft }, sizeof (Recovery)),
                        recovery_free });
}
