#include "sm-design-actions.h"

#include "sm-captions.h"
#include "sm-map-grid.h"
#include "sm-question-dialog.h"
#include "sm-ready-made.h"
#include "sm-scratch-game.h"
#include "sm-sheet-actions.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* In the order in which they are offered. */
typedef enum
{
  DUPLICATE,
  MOVE_UP,
  MOVE_DOWN,
  DELETE
} Arrangement;

static const char *const arrangements[] = { "duplicate", "move-up", "move-down", "delete", NULL };

/* A question about one element. */
typedef struct
{
  SmLab *lab;
  SmPlace place;
} Subject;

static Subject *
subject_new (SmLab *lab, SmPlace place)
{
  return g_memdup2 (&(Subject){ lab, place }, sizeof (Subject));
}

static void
remove_element (SmLab *lab, SmPlace place, xmlNode *element)
{
  g_autofree char *title = sm_edit_title (sm_lab_edit (lab), element);
  gboolean reverts = sm_edit_inherits (sm_lab_edit (lab), element);
  g_autofree char *done = g_strdup_printf (
      reverts ? _("“%s” is as it was inherited again.") : _("“%s” is deleted."), title);
  g_autoptr (GError) error = NULL;

  if (!sm_edit_delete (sm_lab_edit (lab), element, &error))
    {
      sm_editor_notify (lab->editor, error->message);
      return;
    }
  if (sm_place_equal (&place, &lab->place))
    lab->place = sm_place_outward (place);
  sm_lab_record (lab, done);
  /* It stays in its list, so nothing else would show that something has happened. */
  if (reverts)
    sm_editor_post (lab->editor, done);
}

/* The answers are deleting it all the same, and then the uses. */
static void
on_deletion_answered (gpointer data, guint position)
{
  const Subject *self = data;
  SmEdit *edit = sm_lab_edit (self->lab);
  xmlNode *element = sm_edit_locate (edit, self->place);
  g_autoptr (GArray) uses = element != NULL ? sm_edit_list_uses (edit, element) : NULL;

  if (uses != NULL && position == 0)
    remove_element (self->lab, self->place, element);
  else if (uses != NULL && position <= uses->len)
    sm_lab_go (self->lab, sm_edit_place (edit, g_array_index (uses, SmUse, position - 1).element),
               g_array_index (uses, SmUse, position - 1).field);
}

static void
ask_to_delete (SmLab *lab, SmPlace place, xmlNode *element)
{
  SmEdit *edit = sm_lab_edit (lab);
  g_autoptr (GArray) uses = sm_edit_list_uses (edit, element);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *name = sm_edit_title (edit, element);
  g_autofree char *text = g_strdup_printf (
      ngettext (
          "“%s” is used in %u place. If it is deleted, lists lose it, and any other use becomes a problem to mend.",
          "“%s” is used in %u places. If it is deleted, lists lose it, and any other use becomes a problem to mend.",
          uses->len),
      name, uses->len);

  if (uses->len == 0 || sm_edit_inherits (edit, element))
    {
      remove_element (lab, place, element);
      return;
    }
  g_ptr_array_add (answers, g_strdup (_("Delete it anyway")));
  for (guint i = 0; i < uses->len; i++)
    {
      const SmUse *use = &g_array_index (uses, SmUse, i);
      g_autofree char *trace = sm_edit_trace (edit, use->element);

      g_ptr_array_add (
          answers,
          g_strjoin (" › ", trace, use->field->label != NULL ? _(use->field->label) : NULL, NULL));
    }
  sm_ask (lab->window, lab->session,
          (SmQuestion){ _("Delete"), text, (const char *const *) answers->pdata,
                        on_deletion_answered, subject_new (lab, place), g_free,
                        .retreat = _("Cancel") });
}

/* Leaves the subject's place where the element has got to. */
static void
follow (Subject *self, const xmlNode *element, const char *format)
{
  SmLab *lab = self->lab;
  g_autofree char *title = sm_edit_title (sm_lab_edit (lab), element);
  g_autofree char *done = g_strdup_printf (format, title);

  if (sm_place_equal (&self->place, &lab->place))
    lab->place = sm_edit_place (sm_lab_edit (lab), element);
  self->place = sm_edit_place (sm_lab_edit (lab), element);
  sm_lab_record (lab, done);
}

static void
on_copy_named (gpointer data, const char *name)
{
  Subject *self = data;
  xmlNode *element = sm_edit_locate (sm_lab_edit (self->lab), self->place);

  if (element != NULL)
    follow (self, sm_edit_duplicate (sm_lab_edit (self->lab), element, name), "%s");
}

static void
arrange (gpointer data, guint arrangement)
{
  Subject *self = data;
  SmLab *lab = self->lab;
  SmEdit *edit = sm_lab_edit (lab);
  xmlNode *element = self->place.kind < SM_N_KINDS ? sm_edit_locate (edit, self->place) : NULL;
  g_autoptr (GError) error = NULL;

  if (element == NULL)
    return;
  if (arrangement == DELETE)
    ask_to_delete (lab, self->place, element);
  else if (arrangement == DUPLICATE)
    sm_lab_name_new (lab, sm_element_shape (element), element, on_copy_named,
                     subject_new (lab, self->place), g_free);
  else if ((element = sm_edit_move (edit, element, arrangement == MOVE_UP ? -1 : 1, &error)) !=
           NULL)
    follow (self, element,
            arrangement == MOVE_UP ? _("“%s” has moved up.") : _("“%s” has moved down."));
  else
    sm_editor_notify (lab->editor, error->message);
}

void
sm_design_delete (SmLab *lab, xmlNode *element)
{
  ask_to_delete (lab, sm_edit_place (sm_lab_edit (lab), element), element);
}

SmPlace
sm_design_move (SmLab *lab, SmPlace place, int by)
{
  Subject subject = { lab, place };

  sm_lab_flush (lab);
  arrange (&subject, by < 0 ? MOVE_UP : MOVE_DOWN);
  return subject.place;
}

static void
on_arrangement (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  sm_lab_flush (lab);
  arrange (&(Subject){ lab, lab->place },
           (guint) sm_text_find (g_action_get_name (G_ACTION (action)), arrangements));
}

/* It goes into the scene that is open, or else into the mission's first. */
static void
on_ready_made_picked (gpointer data, guint position)
{
  SmLab *lab = data;
  SmEdit *edit = sm_lab_edit (lab);
  xmlNode *scene = sm_edit_locate (edit, lab->place);
  g_autoptr (GPtrArray) scenes =
      scene != NULL ? sm_edit_list_choices (edit, scene, sm_scene_shape.element) : NULL;
  g_autoptr (GError) error = NULL;
  const char *report;
  xmlNode *added;

  if (scenes == NULL)
    return;
  while (sm_element_field (scene) != NULL && sm_element_shape (scene) != &sm_scene_shape)
    scene = scene->parent;
  if (sm_element_shape (scene) != &sm_scene_shape)
    scene = scenes->len > 0 ? scenes->pdata[0] : sm_edit_add (edit, scene, &sm_scene_shape, NULL);
  added = sm_edit_add_ready_made (edit, scene, (SmReadyMade) position, &report, &error);
  if (added == NULL)
    {
      sm_editor_notify (lab->editor, error->message);
      return;
    }
  sm_draft_record (sm_lab_draft (lab), FALSE, &lab->place);
  sm_lab_go (lab, sm_edit_place (edit, added), NULL);
  sm_editor_notify (lab->editor, report);
}

static void
on_ready_made (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  sm_lab_flush (lab);
  for (guint i = 0; sm_ready_made_names[i] != NULL; i++)
    g_ptr_array_add (names, _(sm_ready_made_names[i]));
  sm_ask (lab->window, lab->session,
          (SmQuestion){ _("Add something ready made…"), NULL, (const char *const *) names->pdata,
                        on_ready_made_picked, .data = lab });
}

static void
on_go (GSimpleAction *action, GVariant *value, gpointer lab)
{
  sm_lab_go (lab, sm_place_from_variant (value), NULL);
}

static void
on_back (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  GtkWidget *focus = gtk_window_get_focus (lab->window);

  if (!SM_IS_MAP_GRID (focus) || !sm_map_grid_cancel (SM_MAP_GRID (focus)))
    sm_lab_go (lab, sm_place_outward (lab->place), NULL);
}

static void
on_make_default (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  sm_edit_set_default_variant (sm_lab_edit (lab), sm_edit_locate (sm_lab_edit (lab), lab->place));
  sm_lab_record (lab, _("New games start with this variant."));
}

static void
on_diagnostic_picked (gpointer data, guint position)
{
  SmLab *lab = data;
  const GArray *diagnostics = sm_draft_diagnostics (sm_lab_draft (lab));

  if (diagnostics != NULL && position < diagnostics->len)
    sm_lab_go (lab, g_array_index (diagnostics, SmDiagnostic, position).place,
               g_array_index (diagnostics, SmDiagnostic, position).field);
}

static void
on_problems (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;
  g_autoptr (GPtrArray) answers = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const GArray *diagnostics;

  sm_lab_flush (lab);
  if (sm_draft_needs_validation (sm_lab_draft (lab)))
    sm_draft_accept (sm_lab_draft (lab), sm_validation_new (sm_draft_text (sm_lab_draft (lab)),
                                                            sm_draft_path (sm_lab_draft (lab))));
  diagnostics = sm_draft_diagnostics (sm_lab_draft (lab));
  for (guint i = 0; i < diagnostics->len; i++)
    {
      const SmDiagnostic *diagnostic = &g_array_index (diagnostics, SmDiagnostic, i);
      g_autofree char *text = sm_diagnostic_describe (diagnostic);

      g_ptr_array_add (answers, g_strdup_printf ("%s\n%s", diagnostic->where, text));
    }
  sm_editor_show (lab->editor, diagnostics->len == 0 ? _("No problems.") : NULL);
  if (diagnostics->len > 0)
    sm_ask (lab->window, lab->session,
            (SmQuestion){ _("Problems"), NULL, (const char *const *) answers->pdata,
                          on_diagnostic_picked, .data = lab });
}

static void
on_play (GSimpleAction *action, GVariant *value, gpointer lab)
{
  sm_lab_play_from_here (lab);
}

static void
on_balance (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmLab *lab = data;

  if (!sm_lab_require_sound (lab))
    return;
  if (lab->place.kind == SM_KIND_MISSION && lab->place.index != SM_WHOLE_LIST)
    lab->picks[SM_PICK_MISSION] = lab->place.index;
  lab->picks[SM_PICK_VARIED] = SM_PACKS_OWN;
  lab->picks[SM_PICK_VIEW] = SM_VIEW_BALANCE;
  sm_lab_show_page (lab, "lab");
}

void
sm_design_actions_install (GtkWidget *page, SmLab *lab)
{
  static const GActionEntry entries[] = {
    { "go", on_go, "au" },           { "back", on_back },
    { "ready-made", on_ready_made }, { "duplicate", on_arrangement },
    { "move-up", on_arrangement },   { "move-down", on_arrangement },
    { "delete", on_arrangement },    { "make-default", on_make_default },
    { "problems", on_problems },     { "play", on_play },
    { "balance", on_balance },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), lab);
  sm_sheet_actions_add (G_ACTION_MAP (group), lab);
  gtk_widget_insert_action_group (page, "design", G_ACTION_GROUP (group));
}
