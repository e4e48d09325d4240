#include "sm-move-rows.h"

#include "sm-controls.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  MOST_ROWS = 12, /* more than any screen holds, and few enough to measure in a frame */
  GAP = 5
};

struct _SmMoveRows
{
  SmContainer parent_instance;
  GtkWidget *rows[MOST_ROWS];
  GtkWidget *pager, *place;
  guint n_rows, n_moves, n_shown;
  guint anchor; /* the row that must be in view */
};

G_DEFINE_FINAL_TYPE (SmMoveRows, sm_move_rows, SM_TYPE_CONTAINER)

static int
find_height (GtkWidget *widget, int width)
{
  return sm_widget_least_size (widget, GTK_ORIENTATION_VERTICAL, width) + GAP;
}

static void
sm_move_rows_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  SmMoveRows *self = SM_MOVE_ROWS (widget);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->n_rows > 0)
    *minimum = find_height (self->rows[self->anchor], for_size) - GAP +
               (self->n_moves > 1 ? find_height (self->pager, for_size) : 0);
  *natural = *minimum;
}

/* Starts as far up as leaves the anchor in view. Returns where the rows in view end. */
static guint
find_range (SmMoveRows *self, int width, int room, guint *first)
{
  guint end = self->anchor + 1;

  room -= find_height (self->rows[self->anchor], width);
  for (*first = self->anchor; *first > 0 && find_height (self->rows[*first - 1], width) <= room;
       --*first)
    room -= find_height (self->rows[*first - 1], width);
  for (; end < self->n_rows && find_height (self->rows[end], width) <= room; end++)
    room -= find_height (self->rows[end], width);
  return end;
}

static void
sm_move_rows_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmMoveRows *self = SM_MOVE_ROWS (widget);
  int pager = find_height (self->pager, width) - GAP;
  guint first = 0;
  guint end = self->n_rows > 0 ? find_range (self, width, height + GAP, &first) : 0;
  gboolean shows_all = end - first == self->n_moves;
  int y = 0;

  if (!shows_all)
    end = find_range (self, width, height - pager, &first);
  self->n_shown = end - first;
  for (guint i = 0; i < self->n_rows; i++)
    {
      gtk_widget_set_child_visible (self->rows[i], i >= first && i < end);
      if (i < first || i >= end)
        continue;

      gtk_widget_size_allocate (
          self->rows[i], &(GtkAllocation){ 0, y, width, find_height (self->rows[i], width) - GAP },
          -1);
      y += find_height (self->rows[i], width);
    }
  gtk_widget_set_child_visible (self->pager, !shows_all);
  if (!shows_all)
    gtk_widget_size_allocate (self->pager, &(GtkAllocation){ 0, height - pager, width, pager }, -1);
}

static void
on_page (GtkWidget *widget, const char *action, GVariant *direction)
{
  gtk_widget_activate_action (widget, "win.mark", "i",
                              g_variant_get_int32 (direction) *
                                  (int) MAX (SM_MOVE_ROWS (widget)->n_shown, 1));
}

static gboolean
on_scroll (SmMoveRows *self, double across, double down)
{
  gboolean is_mine = self->n_shown < self->n_moves && down != 0;

  if (is_mine)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.mark", "i", down > 0 ? 1 : -1);
  return is_mine;
}

static void
sm_move_rows_class_init (SmMoveRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sm_move_rows_measure;
  widget_class->size_allocate = sm_move_rows_size_allocate;
  gtk_widget_class_install_action (widget_class, "moves.page", "i", on_page);
}

static void
add_page_button (SmMoveRows *self, const char *sign, const char *name, int direction)
{
  GtkWidget *button = sm_widget_add (
      self->pager, sm_button_new (sign, "moves.page", g_variant_new_int32 (direction)));

  sm_widget_name (button, name);
  gtk_widget_set_hexpand (button, TRUE);
}

static void
sm_move_rows_init (SmMoveRows *self)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->pager = sm_widget_add (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_set_css_classes (self->pager, (const char *[]){ "pager", "quiet", NULL });
  add_page_button (self, "▲", _("Earlier moves"), -1);
  self->place = sm_widget_add (self->pager, gtk_label_new (NULL));
  add_page_button (self, "▼", _("Further moves"), 1);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}

void
sm_move_rows_show (SmMoveRows *self, const SmTurn *turn)
{
  guint mark = (guint) MAX (turn->mark, 0);
  guint first = mark < MOST_ROWS ? 0 : mark + 1 - MOST_ROWS;
  guint n_rows = MIN (turn->moves->len - first, MOST_ROWS);
  g_autofree char *place =
      turn->mark != SM_UNSET
          ? g_strdup_printf (_("Move %u of %u"), mark + 1, turn->moves->len)
          : g_strdup_printf (ngettext ("%u move", "%u moves", turn->moves->len), turn->moves->len);

  if (self->anchor != mark - first || self->n_moves != turn->moves->len)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  for (; self->n_rows > n_rows; self->n_rows--)
    gtk_widget_unparent (self->rows[self->n_rows - 1]);
  for (; self->n_rows < n_rows; self->n_rows++)
    {
      self->rows[self->n_rows] = g_object_new (SM_TYPE_MOVE_BUTTON, NULL);
      gtk_widget_insert_before (self->rows[self->n_rows], GTK_WIDGET (self), self->pager);
    }
  for (guint i = 0; i < n_rows; i++)
    sm_button_show_control (self->rows[i], sm_controls_get (turn->moves, first + i));
  self->anchor = mark - first;
  self->n_moves = turn->moves->len;
  sm_label_show (GTK_LABEL (self->place), place);
}

struct _SmMoveButton
{
  GtkButton parent_instance;
  GtkLabel *key, *text, *note, *odds;
};

G_DEFINE_FINAL_TYPE (SmMoveButton, sm_move_button, GTK_TYPE_BUTTON)

static void
sm_move_button_class_init (SmMoveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-move-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, key);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, text);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, note);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, odds);
}

static void
sm_move_button_init (SmMoveButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_move_button_set (SmMoveButton *self, const SmControl *move)
{
  sm_label_show (self->key, move->key);
  sm_label_show (self->text, move->text);
  sm_label_show (self->note, move->obstacle != NULL ? move->obstacle
                             : move->selected       ? move->detail
                                                    : NULL);
  sm_label_show (self->odds, move->obstacle == NULL ? move->caption : NULL);
}
