#include "sm-lab.h"

#include "sm-balance.h"
#include "sm-captions.h"
#include "sm-source.h"
#include "sm-style.h"

#include <glib/gi18n.h>

enum
{
  TYPING_PAUSE = 400 /* in milliseconds */
};

static void
forget_typing (SmLab *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->typed);
}

/* The editor shares the window's notice and its voice, which are the session's. */
static void
on_changed (SmLab *self, const char *spoken)
{
  sm_session_post (self->session, NULL);
  if (spoken != NULL)
    sm_session_announce (self->session, spoken);
}

static void
on_notice (SmLab *self, const char *text, gboolean is_spoken)
{
  (is_spoken ? sm_session_notify : sm_session_post) (self->session, text);
}

static void
go_to_top (SmLab *self)
{
  forget_typing (self);
  self->place = (SmPlace){ .kind = SM_N_KINDS };
  self->picks[SM_PICK_VARIED] = SM_PACKS_OWN;
}

/* A game of a shipped pack says nothing of what its player was designing. */
static void
reopen_last_pack (SmLab *self, SmPack *played)
{
  g_autofree char *path = g_settings_get_string (sm_settings_get (), "last-pack");
  SmDraft *draft = *path != '\0' && sm_origin_is_shipped (played->origin)
                       ? sm_draft_open (path, NULL, played, NULL)
                       : NULL;

  if (draft == NULL)
    return;
  sm_lab_follow_game (self);
  sm_editor_open (self->editor, draft, NULL);
  self->picks[SM_PICK_VARIANT] = SM_PACKS_OWN;
}

void
sm_lab_remember_pack (SmLab *self)
{
  const char *path = sm_draft_path (sm_lab_draft (self));
  gboolean is_there = g_utf8_validate (path, -1, NULL) && g_file_test (path, G_FILE_TEST_EXISTS);

  g_settings_set_string (sm_settings_get (), "last-pack", is_there ? path : "");
}

SmLab *
sm_lab_new (GtkWindow *window, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  const SmMission *mission =
      state->mission != NULL ? state->mission : sm_pack_find_campaign (state->pack);
  SmLab *self = g_new0 (SmLab, 1);

  self->window = window;
  self->matches = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->session = g_object_ref (session);
  self->editor = sm_editor_new ();
  self->odds = sm_odds_cache_new ();
  self->picks[SM_PICK_VARIANT] = state->variant->entry.index;
  self->picks[SM_PICK_CURVE] = SM_USUAL_SCORE - 1;
  self->picks[SM_PICK_MISSION] = mission != NULL ? mission->entry.index : 0;
  self->picks[SM_PICK_HEROES] = SM_USUAL_PARTY - 1;
  self->picks[SM_PICK_GAMES] = 1;
  reopen_last_pack (self, state->pack);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->editor, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect_swapped (self->editor, "flush", G_CALLBACK (sm_lab_flush), self);
  return self;
}

void
sm_lab_free (SmLab *self)
{
  g_hash_table_unref (self->matches);
  forget_typing (self);
  g_object_unref (self->editor);
  g_object_unref (self->odds);
  g_object_unref (self->session);
  g_free (self);
}

void
sm_lab_follow_game (SmLab *self)
{
  if (sm_editor_follow (self->editor, sm_session_get_state (self->session)->pack))
    go_to_top (self);
  sm_odds_cache_keep (self->odds, sm_lab_pack (self), sm_draft_saved_pack (sm_lab_draft (self)));
}

void
sm_lab_switch_to (SmLab *self, SmDraft *draft, const char *recovery)
{
  go_to_top (self);
  sm_editor_open (self->editor, draft, recovery);
  sm_lab_remember_pack (self);
  self->picks[SM_PICK_VARIANT] = SM_PACKS_OWN;
  sm_lab_go (self, self->place, NULL);
}

guint
sm_lab_pick (SmLab *self, SmPick pick, guint length)
{
  if (self->picks[pick] == SM_PACKS_OWN)
    return sm_lab_pack (self)->default_variant->entry.index;
  return self->picks[pick] = MIN (self->picks[pick], MAX (length, 1) - 1);
}

const SmVariant *
sm_lab_variant (SmLab *self)
{
  const SmList *variants = &sm_lab_pack (self)->variants;

  return variants->at[sm_lab_pick (self, SM_PICK_VARIANT, variants->len)];
}

const SmProfile *
sm_lab_profile (SmLab *self, const SmVariant *variant, const SmProfession *profession)
{
  return sm_odds_cache_get_profile (self->odds,
                                    (SmOddsQuery){ sm_lab_pack (self), variant, profession });
}

void
sm_lab_name_new (SmLab *self,
                 const SmShape *shape,
                 const xmlNode *original,
                 SmNamedFunc named,
                 gpointer data,
                 GDestroyNotify destroy)
{
  g_autofree char *first = original != NULL ? sm_element_name (original) : NULL;
  g_autofree char *copy = first != NULL ? g_strdup_printf (_("%s copy"), first) : NULL;
  g_autofree char *title = g_strdup_printf (_("New: %s"), _(shape->label));

  if (shape->named)
    {
      sm_ask_name (self->window, self->session, title, copy != NULL ? copy : _(shape->label),
                   named, data, destroy);
      return;
    }
  named (data, NULL);
  destroy (data);
}

void
sm_lab_record (SmLab *self, const char *what)
{
  sm_draft_record (sm_lab_draft (self), FALSE, &self->place);
  sm_editor_show (self->editor, what);
}

void
sm_lab_flush (SmLab *self)
{
  g_autoptr (GObject) typed = g_steal_pointer (&self->typed);

  g_clear_handle_id (&self->pause, g_source_remove);
  if (typed != NULL && gtk_widget_get_root (GTK_WIDGET (typed)) != NULL)
    self->commit (typed);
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
sm_lab_defer (SmLab *self, GDestroyNotify commit, gpointer widget, gboolean after_pause)
{
  if (self->typed != widget)
    sm_lab_flush (self);
  forget_typing (self);
  self->commit = commit;
  self->typed = g_object_ref (widget);
  if (after_pause)
    self->pause = g_timeout_add (TYPING_PAUSE, on_pause, self);
}

gboolean
sm_lab_require_sound (SmLab *self)
{
  g_autoptr (GError) error = NULL;

  sm_lab_flush (self);
  if (!sm_draft_require_sound (sm_lab_draft (self), &error))
    sm_editor_notify (self->editor, error->message);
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
  const xmlNode *element = sm_edit_locate (sm_lab_edit (self), place);

  return element != NULL ? sm_edit_title (sm_lab_edit (self), element)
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
  sm_editor_show (self->editor, title);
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
