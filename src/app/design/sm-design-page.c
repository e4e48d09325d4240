#include "sm-design-page.h"

#include "sm-design-actions.h"
#include "sm-element-form.h"
#include "sm-element-list.h"
#include "sm-form.h"
#include "sm-map-grid.h"
#include "sm-preview.h"
#include "sm-sheet-actions.h"
#include "sm-shortcuts.h"
#include "sm-sidebar.h"
#include "sm-text.h"
#include "sm-tile.h"
#include "sm-tool-frame.h"
#include "sm-window.h"

#include <glib/gi18n.h>

struct _SmDesignPage
{
  AdwBin parent_instance;

  GtkWidget *trail, *announcer, *problems, *column, *tools, *drawing;
  SmMapGrid *grid;
  GtkScrolledWindow *scroller;
  GtkLabel *status;
  SmElementForm *form;
  SmElementList *list;
  SmPreview *preview;

  SmLab *lab;
  SmPlace shown;
  char *standing; /* the problems and the odds, as they were last said */
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmDesignPage,
                               sm_design_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static void
show_trail (SmDesignPage *self)
{
  SmPlace place = self->lab->place;
  guint count = place.kind == SM_N_KINDS ? 1 : place.index == SM_WHOLE_LIST ? 2 : 3 + place.depth;

  sm_widget_sync_children (self->trail, count, sm_button_new_blank);
  for (GtkWidget *button = gtk_widget_get_last_child (self->trail); button != NULL;
       button = gtk_widget_get_prev_sibling (button))
    {
      g_autofree char *title = sm_lab_describe_place (self->lab, place);
      g_autofree char *short_title = sm_text_shorten (title);

      sm_button_set_text (button, short_title);
      sm_widget_name_printf (
          button, gtk_widget_get_next_sibling (button) != NULL ? _("Back to %s") : "%s", title);
      sm_tile_set_selected (button, gtk_widget_get_next_sibling (button) == NULL);
      sm_widget_set_action (button, "design.go", sm_place_to_variant (place));
      place = sm_place_outward (place);
    }
}

static void
show_tools (SmDesignPage *self, const SmVariant *variant)
{
  SmPlace place = self->lab->place;
  gboolean is_element = place.kind < SM_N_KINDS && place.index != SM_WHOLE_LIST;
  gboolean is_mission = is_element && place.kind == SM_KIND_MISSION;
  const struct
  {
    const char *text, *action;
    gboolean is_offered;
  } tools[] = {
    { is_mission ? _("Play from here") : _("Play a scratch game"), "design.play",
      is_mission || place.kind == SM_N_KINDS },
    { _("Balance"), "design.balance", is_mission || place.kind == SM_N_KINDS },
    { _("Make it play like…"), "lab.tune",
      variant != NULL && sm_variant_method (variant)->tunable },
    { _("Start games with it"), "design.make-default",
      place.kind == SM_KIND_VARIANT && is_element && place.depth == 0 &&
          variant != sm_lab_pack (self->lab)->default_variant },
    { _("Duplicate"), "design.duplicate", is_element },
    { _("Delete"), "design.delete", is_element },
    { _("Move up"), "design.move-up", is_element },
    { _("Move down"), "design.move-down", is_element },
    { _("Export…"), "design.export", sm_place_is_sheet (place) },
    { _("Import…"), "design.import", sm_place_is_sheet (place) },
    { _("Paste cells"), "design.paste", sm_place_is_sheet (place) },
  };
  GtkWidget *button =
      sm_widget_sync_children (self->tools, G_N_ELEMENTS (tools), sm_button_new_blank);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_button_set_text (button, tools[i].text);
      sm_widget_set_action (button, tools[i].action, NULL);
      gtk_widget_set_visible (button, tools[i].is_offered);
    }
  sm_shortcuts_hint (self->tools);
}

static SmPlace
find_destination (GtkWidget *way)
{
  return sm_place_from_variant (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (way)));
}

/* The button within @widget that leads to @place, or NULL. */
static GtkWidget *
find_way (GtkWidget *widget, const SmPlace *place)
{
  GtkWidget *found = NULL;

  if (gtk_widget_has_css_class (widget, "way"))
    {
      SmPlace own = find_destination (widget);

      return sm_place_equal (&own, place) ? widget : NULL;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) ? find_way (child, place) : NULL;
  return found;
}

/* On the way back, the focus goes to where the designer came from. */
static void
place_focus (SmDesignPage *self, SmPlace from)
{
  SmPlace outward = sm_place_outward (from);
  GtkWidget *way = self->lab->field == NULL && sm_place_equal (&outward, &self->lab->place)
                       ? find_way (self->column, &from)
                       : NULL;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))),
                            0);
  sm_widget_reveal_focus (self);
  if (gtk_widget_get_visible (self->drawing) && self->lab->field == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  else if (way != NULL)
    gtk_widget_grab_focus (way);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->form)))
    sm_element_form_focus (self->form, self->lab->field);
  else
    sm_widget_focus_first (GTK_WIDGET (self->list));
}

static char *
describe_odds (const SmProfile *profile)
{
  const SmVariant *variant = profile->variant;
  g_autofree char *chance =
      sm_odds_to_percent (&profile->grid[SM_USUAL_SCORE - 1][SM_USUAL_TARGET - 1]);

  return g_strdup_printf (_("%s, %d against %d: %s."), variant->entry.name, SM_USUAL_SCORE,
                          SM_USUAL_TARGET, chance);
}

/* Says what an edit has done to the problems or the odds, once the worker has found out. */
static void
announce_standing (SmDesignPage *self, const SmVariant *variant, gboolean has_moved)
{
  g_autofree char *tally =
      sm_draft_tally_diagnostics (sm_lab_draft (self->lab), (SmPlace){ .kind = SM_N_KINDS });
  const SmProfile *profile = variant != NULL ? sm_lab_profile (self->lab, variant, NULL) : NULL;
  g_autofree char *odds = profile != NULL ? describe_odds (profile) : NULL;
  g_autofree char *standing =
      g_strjoin (" ", *tally != '\0' ? tally : _("No problems."), odds, NULL);

  sm_button_set_text (self->problems, *tally != '\0' ? tally : _("No problems"));
  sm_widget_set_class (self->problems, "hostile",
                       sm_draft_count_diagnostics (sm_lab_draft (self->lab), SM_SEVERITY_ERROR) >
                           0);
  if (sm_draft_needs_validation (sm_lab_draft (self->lab)))
    return;
  if (has_moved)
    g_clear_pointer (&self->standing, g_free);
  if (variant != NULL && profile == NULL)
    return;
  if (self->standing != NULL && !g_str_equal (standing, self->standing) &&
      sm_session_get_notice (self->lab->session) == NULL)
    sm_session_announce (self->lab->session, standing);
  g_free (self->standing);
  self->standing = g_steal_pointer (&standing);
}

static void
sm_design_page_update (SmPage *page, SmSession *session)
{
  SmDesignPage *self = SM_DESIGN_PAGE (page);
  SmPlace from = self->shown;
  const SmVariant *variant;

  gboolean has_moved;
  SmLab *lab;

  if (self->lab == NULL)
    {
      self->lab = sm_window_get_lab (SM_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
      sm_design_actions_install (GTK_WIDGET (self), self->lab);
    }
  lab = self->lab;
  sm_lab_follow_game (lab);
  sm_editor_validate (lab->editor);
  while (lab->place.index != SM_WHOLE_LIST &&
         sm_edit_locate (sm_lab_view (lab), lab->place) == NULL)
    lab->place = sm_place_outward (lab->place);
  has_moved = lab->has_moved || !sm_place_equal (&from, &lab->place);
  lab->has_moved = FALSE;
  self->shown = lab->place;

  gtk_widget_set_visible (GTK_WIDGET (self->form), lab->place.index != SM_WHOLE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->list),
                          lab->place.index == SM_WHOLE_LIST || lab->place.kind == SM_N_KINDS);
  gtk_widget_set_visible (self->drawing, lab->place.index != SM_WHOLE_LIST &&
                                             sm_element_shape (sm_edit_locate (
                                                 sm_lab_view (lab), lab->place)) == &sm_map_shape);
  if (gtk_widget_get_visible (self->drawing))
    sm_map_grid_show (self->grid, lab);
  if (gtk_widget_get_visible (GTK_WIDGET (self->form)))
    sm_element_form_show (self->form, lab, lab->place, NULL);
  if (gtk_widget_get_visible (GTK_WIDGET (self->list)))
    sm_element_list_show (self->list, lab, lab->place);
  variant = sm_preview_show (self->preview, lab);
  show_trail (self);
  show_tools (self, variant);
  sm_label_show (self->status,
                 sm_draft_is_dirty (sm_lab_draft (lab)) ? _("Not saved") : _("No unsaved edits"));
  announce_standing (self, variant, has_moved);
  if (has_moved)
    place_focus (self, from);
  lab->field = NULL;
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *value)
{
  SmDesignPage *self = SM_DESIGN_PAGE (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *list = self->lab->place.index == SM_WHOLE_LIST
                        ? GTK_WIDGET (self->list)
                        : gtk_widget_get_ancestor (focus, SM_TYPE_ELEMENT_LIST);

  if (list != NULL && self->lab->place.kind < SM_N_KINDS)
    sm_element_list_add (SM_ELEMENT_LIST (list));
}

/* Moves the row that has the focus, which follows it; or else what the page shows. */
static void
on_move (GtkWidget *widget, const char *action, GVariant *value)
{
  SmDesignPage *self = SM_DESIGN_PAGE (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gboolean is_row = gtk_widget_has_css_class (focus, "way");
  SmPlace place = sm_design_move (self->lab, is_row ? find_destination (focus) : self->lab->place,
                                  g_str_equal (action, "page.move-up") ? -1 : 1);
  GtkWidget *row = is_row ? find_way (self->column, &place) : NULL;

  if (row != NULL && sm_session_get_notice (self->lab->session) == NULL)
    gtk_widget_grab_focus (row);
}

static GtkWidget *
sm_design_page_get_announcer (SmPage *page)
{
  return SM_DESIGN_PAGE (page)->announcer;
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_design_page_update;
  iface->get_announcer = sm_design_page_get_announcer;
}

static void
sm_design_page_finalize (GObject *object)
{
  g_free (SM_DESIGN_PAGE (object)->standing);
  G_OBJECT_CLASS (sm_design_page_parent_class)->finalize (object);
}

static void
sm_design_page_class_init (SmDesignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_design_page_finalize;
  sm_form_ensure_types ();
  g_type_ensure (SM_TYPE_ELEMENT_FORM);
  g_type_ensure (SM_TYPE_MAP_GRID);
  g_type_ensure (SM_TYPE_PREVIEW);
  g_type_ensure (SM_TYPE_SIDEBAR);
  g_type_ensure (SM_TYPE_TOOL_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-design-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, trail);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, announcer);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, status);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, problems);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, column);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, drawing);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, grid);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, form);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, tools);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, preview);
  gtk_widget_class_install_action (widget_class, "page.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "page.move-up", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "page.move-down", NULL, on_move);
}

static void
sm_design_page_init (SmDesignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown.kind = SM_N_KINDS;
  sm_map_grid_install_actions (self->grid, self->drawing);
  self->list = sm_widget_add (self->column, sm_element_list_new (NULL));
  sm_shortcuts_install_design (GTK_WIDGET (self));
}
