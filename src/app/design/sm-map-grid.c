#include "sm-map-grid.h"

#include "sm-design-actions.h"
#include "sm-map-edit.h"
#include "sm-text.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SmMapGrid
{
  SmPlanView parent_instance;
  SmLab *lab;
  SmPlace place;
  int column, row; /* of the cursor */
  int last;        /* the number of the section that it was last on, or 0 */
  int linking;     /* and of the one that a link is being drawn from */
};

G_DEFINE_FINAL_TYPE (SmMapGrid, sm_map_grid, SM_TYPE_PLAN_VIEW)

static xmlNode *
get_map (SmMapGrid *self)
{
  sm_lab_flush (self->lab);
  return sm_edit_locate (sm_lab_edit (self->lab), self->place);
}

static const SmPlan *
get_plan (SmMapGrid *self)
{
  return sm_plan_view_get_plan (SM_PLAN_VIEW (self));
}

static SmBox
locate_cursor (SmMapGrid *self)
{
  return sm_plan_locate (get_plan (self), (SmBox){ self->column, self->row, 1, 1 });
}

/* The section under the cursor, or NULL. */
static const SmPlanSection *
find_section (SmMapGrid *self)
{
  SmBox cell = locate_cursor (self);

  return sm_plan_find_section_at (get_plan (self),
                                  (SmPoint){ cell.x + cell.width / 2, cell.y + cell.height / 2 });
}

static int
find_number (SmMapGrid *self)
{
  return find_section (self) != NULL ? find_section (self)->number : 0;
}

static char *
describe_cursor (SmMapGrid *self)
{
  const SmPlan *plan = get_plan (self);
  const SmPlanSection *section = find_section (self);
  g_autoptr (GString) links = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; section != NULL && i < plan->links->len; i++)
    {
      const SmPlanLink *link = &g_array_index (plan->links, SmPlanLink, i);

      if (link->from == section->number || link->to == section->number)
        sm_text_append_printf (
            links, ", ", link->is_closed ? _("%s (closed)") : "%s",
            sm_plan_find_section (plan, link->from + link->to - section->number)->name);
    }
  if (section != NULL)
    g_string_printf (text, links->len > 0 ? _("%d %s, linked to %s.") : _("%d %s, not linked."),
                     section->number, section->name, links->str);
  else
    g_string_append (text, _("Empty."));
  sm_text_append_printf (text, " ", _("Column %d, row %d."), self->column, self->row);
  return g_string_free (text, FALSE);
}

static void
show_cursor (SmMapGrid *self, gboolean follows, gboolean is_news)
{
  g_autofree char *text = describe_cursor (self);

  self->last = find_number (self) != 0 ? find_number (self) : self->last;
  sm_plan_view_tell (SM_PLAN_VIEW (self), text, is_news);
  sm_plan_view_set_cursor (SM_PLAN_VIEW (self), locate_cursor (self));
  if (follows)
    sm_plan_view_follow (SM_PLAN_VIEW (self), locate_cursor (self));
}

/* Through its own name, as a notice that is announced would take the focus. */
static void
tell (SmMapGrid *self, const char *text)
{
  sm_editor_post (self->lab->editor, text);
  sm_plan_view_tell (SM_PLAN_VIEW (self), text, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Within one cell of what is drawn. */
static void
move_cursor (SmMapGrid *self, int column, int row)
{
  const SmPlan *plan = get_plan (self);

  self->column =
      CLAMP (column, MAX (plan->column - 1, -SM_FARTHEST_CELL),
             MIN (plan->column + (int) round (plan->width / SM_CELL_WIDTH), SM_FARTHEST_CELL));
  self->row =
      CLAMP (row, MAX (plan->row - 1, -SM_FARTHEST_CELL),
             MIN (plan->row + (int) round (plan->height / SM_CELL_HEIGHT), SM_FARTHEST_CELL));
}

static void
move_cursor_to_point (SmMapGrid *self, SmPoint point)
{
  move_cursor (self, get_plan (self)->column + (int) floor (point.x / SM_CELL_WIDTH),
               get_plan (self)->row + (int) floor (point.y / SM_CELL_HEIGHT));
}

static void
record (SmMapGrid *self, const char *format, int first, int second)
{
  g_autofree char *name = sm_element_name (sm_map_element_get_section (get_map (self), first));
  g_autofree char *other =
      second != 0 ? sm_element_name (sm_map_element_get_section (get_map (self), second)) : NULL;
  g_autofree char *done = g_strdup_printf (format, name, other);

  sm_lab_record (self->lab, done);
}

static gboolean
are_side_by_side (SmBox a, SmBox b)
{
  return sm_boxes_overlap (a, (SmBox){ b.x - 1, b.y, b.width + 2, b.height }) ||
         sm_boxes_overlap (a, (SmBox){ b.x, b.y - 1, b.width, b.height + 2 });
}

/* Drawing on from a section links the new one to it. */
static void
on_named (gpointer data, const char *name)
{
  SmMapGrid *self = data;
  int last = self->last;
  int added;

  if (!gtk_widget_get_mapped (data))
    return;

  added =
      sm_edit_add_section (sm_lab_edit (self->lab), get_map (self), name, self->column, self->row);
  if (last == 0 || last >= added ||
      !are_side_by_side (sm_map_element_get_cells (get_map (self), last),
                         sm_map_element_get_cells (get_map (self), added)))
    last = 0;
  if (last != 0)
    sm_edit_add_link (sm_lab_edit (self->lab), get_map (self), last, added);
  record (self, last != 0 ? _("“%s” is added, and linked to “%s”.") : _("“%s” is added."), added,
          last);
}

static void
open_element (SmMapGrid *self, const xmlNode *element)
{
  sm_lab_go (self->lab, sm_edit_place (sm_lab_edit (self->lab), element), NULL);
}

/* A link that is there already is opened. */
static void
join (SmMapGrid *self, int from, int to)
{
  const xmlNode *link = sm_map_element_find_link (get_map (self), from, to);

  self->linking = 0;
  if (link != NULL)
    open_element (self, link);
  else if (to == 0 || to == from)
    tell (self, _("No link was drawn."));
  else
    {
      sm_edit_add_link (sm_lab_edit (self->lab), get_map (self), from, to);
      record (self, _("“%s” and “%s” are linked."), from, to);
    }
}

static gboolean
require_section (SmMapGrid *self)
{
  if (find_number (self) == 0)
    tell (self, _("There is no section in that cell."));
  return find_number (self) != 0;
}

static void
activate (SmMapGrid *self)
{
  if (self->linking != 0)
    join (self, self->linking, find_number (self));
  else if (find_number (self) != 0)
    open_element (self, sm_map_element_get_section (get_map (self), find_number (self)));
  else
    sm_lab_name_new (self->lab, &sm_section_shape, NULL, on_named, g_object_ref (self),
                     g_object_unref);
}

static void
draw_link (SmMapGrid *self)
{
  if (self->linking != 0)
    activate (self);
  else if (require_section (self))
    {
      self->linking = find_number (self);
      tell (self, _("Go to the other section, and press Enter or click it."));
    }
}

static void
delete_section (SmMapGrid *self)
{
  if (require_section (self))
    sm_design_delete (self->lab, sm_map_element_get_section (get_map (self), find_number (self)));
}

/* Moves the section under the cursor, and the cursor with it, or changes its size. */
static void
reshape (SmMapGrid *self, SmBox by)
{
  int number = find_number (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *done = NULL;
  SmBox cells;

  if (!require_section (self))
    return;

  cells = sm_map_element_get_cells (get_map (self), number);
  cells =
      (SmBox){ cells.x + by.x, cells.y + by.y, cells.width + by.width, cells.height + by.height };
  if (!sm_edit_move_section (sm_lab_edit (self->lab), get_map (self), number, cells, &error))
    {
      tell (self, error->message);
      return;
    }
  self->column = (int) MIN (self->column + by.x, cells.x + cells.width - 1);
  self->row = (int) MIN (self->row + by.y, cells.y + cells.height - 1);
  done = g_strdup_printf (_("%d by %d, from column %d, row %d."), (int) cells.width,
                          (int) cells.height, (int) cells.x, (int) cells.y);
  sm_lab_record (self->lab, done);
}

static gboolean
sm_map_grid_press_key (SmPlanView *view, guint keyval, GdkModifierType modifiers)
{
  SmMapGrid *self = SM_MAP_GRID (view);
  SmPoint by = sm_key_direction (keyval);
  gboolean is_arrow = by.x != 0 || by.y != 0;

  if ((modifiers & ~GDK_SHIFT_MASK) != 0 && !(is_arrow && modifiers == GDK_CONTROL_MASK))
    return FALSE;

  if (is_arrow && modifiers == GDK_SHIFT_MASK)
    reshape (self, (SmBox){ 0, 0, by.x, by.y });
  else if (is_arrow && modifiers == GDK_CONTROL_MASK)
    reshape (self, (SmBox){ by.x, by.y, 0, 0 });
  else if (is_arrow)
    {
      move_cursor (self, self->column + (int) by.x, self->row + (int) by.y);
      show_cursor (self, TRUE, TRUE);
    }
  else if (sm_key_is_enter (keyval) || keyval == GDK_KEY_space)
    activate (self);
  else if (gdk_keyval_to_lower (keyval) == GDK_KEY_l)
    draw_link (self);
  else if (keyval == GDK_KEY_Delete)
    delete_section (self);
  else
    return FALSE;
  return TRUE;
}

/* The first press picks a cell, and the second acts on it. */
static void
sm_map_grid_press (SmPlanView *view, SmPoint point)
{
  SmMapGrid *self = SM_MAP_GRID (view);
  int column = self->column;
  int row = self->row;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  move_cursor_to_point (self, point);
  show_cursor (self, FALSE, TRUE);
  if (self->linking != 0 || (column == self->column && row == self->row))
    activate (self);
}

static gboolean
sm_map_grid_grabs (SmPlanView *view, SmPoint point)
{
  return sm_plan_find_section_at (sm_plan_view_get_plan (view), point) != NULL;
}

/* Dropped on another section it is linked to that, and else it moves. */
static void
sm_map_grid_carry (SmPlanView *view, SmPoint from, SmPoint to, gboolean is_dropped)
{
  SmMapGrid *self = SM_MAP_GRID (view);
  SmPoint end;
  int target;

  move_cursor_to_point (self, to);
  sm_plan_view_set_cursor (view, locate_cursor (self));
  if (!is_dropped)
    return;

  target = find_number (self);
  end = (SmPoint){ self->column, self->row };
  move_cursor_to_point (self, from);
  if (target != 0 && target != find_number (self))
    join (self, find_number (self), target);
  else
    reshape (self, (SmBox){ end.x - self->column, end.y - self->row, 0, 0 });
}

static void
on_action (GSimpleAction *action, GVariant *value, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  int across;
  int down;

  if (value == NULL)
    {
      (g_str_equal (name, "link")     ? draw_link
       : g_str_equal (name, "delete") ? delete_section
                                      : activate) (self);
      return;
    }
  g_variant_get (value, "(ii)", &across, &down);
  reshape (self, (SmBox){ 0, 0, across, down });
}

void
sm_map_grid_install_actions (SmMapGrid *self, GtkWidget *widget)
{
  static const GActionEntry entries[] = { { "activate", on_action },
                                          { "link", on_action },
                                          { "delete", on_action },
                                          { "resize", on_action, "(ii)" } };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (widget, "grid", G_ACTION_GROUP (group));
}

static void
sm_map_grid_class_init (SmMapGridClass *klass)
{
  SmPlanViewClass *view_class = SM_PLAN_VIEW_CLASS (klass);

  view_class->press = sm_map_grid_press;
  view_class->grabs = sm_map_grid_grabs;
  view_class->carry = sm_map_grid_carry;
  view_class->press_key = sm_map_grid_press_key;
  view_class->shows_grid = TRUE;
}

static void
on_unmapped (SmMapGrid *self)
{
  self->linking = 0;
}

static void
sm_map_grid_init (SmMapGrid *self)
{
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmapped), NULL);
  sm_plan_view_set_may_shrink (SM_PLAN_VIEW (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "grid");
}

gboolean
sm_map_grid_cancel (SmMapGrid *self)
{
  if (self->linking == 0)
    return FALSE;
  join (self, self->linking, self->linking);
  return TRUE;
}

void
sm_map_grid_show (SmMapGrid *self, SmLab *lab)
{
  const xmlNode *map = sm_edit_locate (sm_lab_edit (lab), lab->place);
  gboolean is_new = !sm_place_equal (&self->place, &lab->place);

  self->lab = lab;
  self->place = lab->place;
  sm_plan_view_set_plan (SM_PLAN_VIEW (self), sm_edit_view_map (sm_lab_edit (lab), map));
  if (is_new && get_plan (self)->sections->len > 0)
    {
      self->column = (int) sm_map_element_get_cells (map, 1).x;
      self->row = (int) sm_map_element_get_cells (map, 1).y;
    }
  if (is_new || self->linking > (int) get_plan (self)->sections->len)
    self->linking = self->last = 0;
  move_cursor (self, self->column, self->row);
  show_cursor (self, TRUE, FALSE);
}
