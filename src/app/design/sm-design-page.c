#include "sm-design-page.h"

#include "sm-design-actions.h"
#include "sm-element-form.h"
#include "sm-element-list.h"
#include "sm-form.h"
#include "sm-icon-button.h"
#include "sm-map-grid.h"
#include "sm-panes.h"
#include "sm-phrase.h"
#include "sm-preview.h"
#include "sm-sheet-actions.h"
#include "sm-shortcuts.h"
#include "sm-text.h"
#include "sm-way-row.h"
#include "sm-window.h"

#include <glib/gi18n.h>

/* In ems. */
#define SIDE_WIDTH 24.5
#define DIAGRAM_WIDTH 31.0

struct _SmDesignPage
{
  AdwBin parent_instance;

  GtkWidget *trail, *announcer, *problems, *column, *tools, *drawing, *kinds, *menu, *play;
  SmPanes *panes;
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
  guint count = place.kind == SM_N_KINDS ? 1 : place.index == SM_WHOLE_LIST ? 2 : 2 + place.depth;

  sm_widget_sync_children (self->trail, count, sm_icon_button_new);
  for (GtkWidget *button = gtk_widget_get_last_child (self->trail); button != NULL;
       button = gtk_widget_get_prev_sibling (button))
    {
      g_autofree char *title = sm_lab_describe_place (self->lab, place);
      g_autofree char *short_title = sm_text_shorten (title);

      sm_icon_button_set_text (button, short_title);
      sm_icon_button_set_icon (button,
                               gtk_widget_get_prev_sibling (button) != NULL ? "right" : NULL);
      sm_widget_name_printf (
          button, gtk_widget_get_next_sibling (button) != NULL ? _("Back to %s") : "%s", title);
      sm_widget_set_action (button, "design.go", sm_place_to_variant (place));
      place = sm_place_outward (place);
    }
}

static void
show_kinds (SmDesignPage *self)
{
  static const struct
  {
    SmKind kind;
    const char *icon;
  } kinds[SM_N_KINDS] = {
    { SM_KIND_MISSION, "flag" },      { SM_KIND_PROFESSION, "people" },
    { SM_KIND_ENEMY, "bug" },         { SM_KIND_ITEM, "bag" },
    { SM_KIND_ABILITY, "star" },      { SM_KIND_CONDITION, "bolt" },
    { SM_KIND_COUNTER, "hourglass" }, { SM_KIND_VARIANT, "flask" },
    { SM_KIND_DIE, "die" },           { SM_KIND_DECK, "cards" },
    { SM_KIND_ATTRIBUTE, "list" },    { SM_KIND_DEFENCE, "shield" },
    { SM_KIND_SKILL, "book" },        { SM_KIND_UNDER, "scales" },
  };
  GtkWidget *row = sm_widget_sync_children (self->kinds, SM_N_KINDS, sm_way_row_new);

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      sm_way_row_show (
          row, self->lab,
          (SmWay){ { kinds[i].kind, .index = SM_WHOLE_LIST },
                   kinds[i].icon,
                   NULL,
                   SM_NUMBER ((int) sm_edit_list (sm_lab_edit (self->lab), kinds[i].kind)->len),
                   sm_kind_title (kinds[i].kind) });
      gtk_widget_hide (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (row))));
      sm_widget_set_class (row, "current", kinds[i].kind == self->lab->place.kind);
    }
}

static void
show_menu (SmDesignPage *self, gboolean is_element)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) pack = g_menu_new ();

  if (is_element)
    {
      g_menu_append (menu, _("Duplicate"), "design.duplicate");
      g_menu_append (menu, _("Move up"), "design.move-up");
      g_menu_append (menu, _("Move down"), "design.move-down");
      g_menu_append (menu, _("Delete"), "design.delete");
    }
  g_menu_append (pack, _("Problems"), "design.problems");
  g_menu_append (pack, _("Try"), "design.play");
  g_menu_append (pack, _("Save"), "lab.save");
  g_menu_append (pack, _("New pack…"), "lab.new");
  g_menu_append (pack, _("Open…"), "lab.open");
  g_menu_append (pack, _("Print…"), "lab.print");
  g_menu_append (pack, _("Use in this game"), "lab.use");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (pack));
  sm_menu_button_offer (self->menu, menu);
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
    { _("New pack…"), "lab.new", place.kind == SM_N_KINDS },
    { _("Open…"), "lab.open", place.kind == SM_N_KINDS },
    { _("Print…"), "lab.print", place.kind == SM_N_KINDS },
    { _("Use in this game"), "lab.use", place.kind == SM_N_KINDS || variant != NULL },
    { _("Add something ready made…"), "design.ready-made", is_mission },
    { _("Balance"), "design.balance", is_mission || place.kind == SM_N_KINDS },
    { _("Make it play like…"), "lab.tune",
      variant != NULL && sm_variant_method (variant)->tunable },
    { _("Start games with it"), "design.make-default",
      place.kind == SM_KIND_VARIANT && is_element && place.depth == 0 &&
          variant != sm_lab_pack (self->lab)->default_variant },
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
  show_menu (self, is_element);
  sm_widget_name (self->play,
                  is_mission ? _("Try it: play from here") : _("Try it: play a scratch game"));
}

/* The button within @widget that leads to @place, or NULL. */
static GtkWidget *
find_way (GtkWidget *widget, const SmPlace *place)
{
  GtkWidget *found = NULL;

  SmPlace own;

  if (sm_way_row_get_place (widget, &own))
    return sm_place_equal (&own, place) ? widget : NULL;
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
                       ? find_way (GTK_WIDGET (self->panes), &from)
                       : NULL;

  if (gtk_widget_get_visible (self->drawing) && self->lab->field == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  else if (way != NULL)
    gtk_widget_grab_focus (way);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->form)))
    sm_element_form_focus (self->form, self->lab->field);
  else
    sm_widget_focus_first (GTK_WIDGET (self->list));

  /* GTK has just scrolled to where that widget lay on the last page. */
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))),
                            0);
  sm_widget_reveal_focus (self);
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

  sm_icon_button_set_text (self->problems, *tally != '\0' ? tally : _("No problems"));
  sm_icon_button_set_icon (self->problems, *tally != '\0' ? "close" : "tick");
  sm_widget_set_class (self->problems, "sound", *tally == '\0');
  sm_widget_set_class (self->problems, "faulty",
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
         sm_edit_locate (sm_lab_edit (lab), lab->place) == NULL)
    lab->place = sm_place_outward (lab->place);
  has_moved = lab->has_moved |= !sm_place_equal (&from, &lab->place);
  lab->last_place = from;
  self->shown = lab->place;

  gtk_widget_set_visible (GTK_WIDGET (self->form), lab->place.index != SM_WHOLE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->list), lab->place.index == SM_WHOLE_LIST);
  gtk_widget_set_visible (self->drawing, lab->place.index != SM_WHOLE_LIST &&
                                             sm_element_shape (sm_edit_locate (
                                                 sm_lab_edit (lab), lab->place)) == &sm_map_shape);
  if (gtk_widget_get_visible (self->drawing))
    sm_map_grid_show (self->grid, lab);
  if (gtk_widget_get_visible (GTK_WIDGET (self->form)))
    sm_element_form_show (self->form, lab, lab->place);
  if (gtk_widget_get_visible (GTK_WIDGET (self->list)))
    sm_element_list_show (self->list, lab, lab->place);
  lab->has_moved = FALSE;
  variant = sm_preview_show (self->preview, lab);
  sm_panes_arrange (self->panes,
                    lab->place.kind == SM_N_KINDS            ? SM_INDEX_ALWAYS
                    : gtk_widget_get_visible (self->drawing) ? SM_INDEX_NEVER
                                                             : SM_INDEX_IF_ROOM,
                    sm_preview_has_diagram (self->preview) ? DIAGRAM_WIDTH : SIDE_WIDTH);
  show_kinds (self);
  show_trail (self);
  show_tools (self, variant);
  sm_label_show (self->status,
                 sm_draft_is_dirty (sm_lab_draft (lab)) ? _("Not saved") : _("No changes"));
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
  SmPlace place = self->lab->place;
  gboolean is_row =
      gtk_widget_is_ancestor (focus, self->column) && sm_way_row_get_place (focus, &place);
  GtkWidget *row;

  place = sm_design_move (self->lab, place, g_str_equal (action, "page.move-up") ? -1 : 1);
  row = is_row ? find_way (self->column, &place) : NULL;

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
  g_type_ensure (SM_TYPE_PANES);
  g_type_ensure (SM_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-design-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, panes);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, menu);
  gtk_widget_class_bind_template_child (widget_class, SmDesignPage, play);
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
  sm_widget_name (self->menu, _("Design menu"));
  sm_map_grid_install_actions (self->grid, self->drawing);
  self->list = sm_widget_add (self->column, sm_element_list_new (NULL));
  sm_shortcuts_install_design (GTK_WIDGET (self));
}
