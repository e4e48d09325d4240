/* What the window shows. */
#include "sm-ui.h"

#include "sm-fit-label.h"
#include "sm-move-button.h"
#include "sm-move-panel.h"
#include "sm-text.h"

enum
{
  SCREEN_WIDTH = 1280,
  SCREEN_HEIGHT = 800
};

static void
collect (GPtrArray *list, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (list, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (list, child);
}

GPtrArray *
sm_ui_list (gpointer widget)
{
  GPtrArray *list = g_ptr_array_new ();

  collect (list, widget);
  return list;
}

char *
sm_ui_text (gpointer widget)
{
  g_autoptr (GPtrArray) list = sm_ui_list (widget);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    if (GTK_IS_LABEL (list->pdata[i]))
      sm_text_append (text, " ", gtk_label_get_text (list->pdata[i]));
    else if (SM_IS_FIT_LABEL (list->pdata[i]))
      sm_text_append (text, " ", sm_fit_label_get_text (list->pdata[i]));
    else if (GTK_IS_TEXT (list->pdata[i]))
      sm_text_append (text, " ", gtk_editable_get_text (list->pdata[i]));
  g_string_replace (text, "\u00A0", " ", 0);
  return g_string_free (text, FALSE);
}

/* GTK has no getter for the name, but a check that fails answers with it. */
static char *
get_name (gpointer widget)
{
  return gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL)
             ? gtk_test_accessible_check_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "\n")
             : g_strdup ("");
}

gboolean
sm_ui_says (const char *part)
{
  g_autoptr (GPtrArray) list = sm_ui_list (sm_ui_top ());
  gboolean says = FALSE;

  for (guint i = 0; !says && i < list->len; i++)
    {
      g_autofree char *name = get_name (list->pdata[i]);

      says = strstr (name, part) != NULL;
    }
  return says;
}

static gboolean
fits_pattern (gpointer control, const char *pattern)
{
  const char *action =
      GTK_IS_ACTIONABLE (control) ? gtk_actionable_get_action_name (control) : NULL;
  g_autofree char *detailed =
      action != NULL
          ? g_action_print_detailed_name (action, gtk_actionable_get_action_target_value (control))
          : g_strdup ("");
  g_autofree char *text = sm_ui_text (control);
  g_autofree char *name = get_name (control);

  return g_pattern_match_simple (pattern, detailed) || g_pattern_match_simple (pattern, text) ||
         g_pattern_match_simple (pattern, name);
}

GtkWidget *
sm_ui_find (const char *pattern)
{
  g_autoptr (GPtrArray) list = sm_ui_list (sm_ui_top ());
  GtkWidget *found = NULL;

  for (guint i = 0; i < list->len; i++)
    {
      GtkWidget *widget = list->pdata[i];
      gboolean in_menu = GTK_IS_POPOVER (gtk_widget_get_native (widget));

      if (!(GTK_IS_ACTIONABLE (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget) ||
            GTK_IS_DROP_DOWN (widget)) ||
          !fits_pattern (widget, pattern))
        continue;
      if (in_menu)
        return widget;
      if (found == NULL)
        found = widget;
    }
  return found;
}

gboolean
sm_ui_shows (const char *part)
{
  g_autofree char *text = sm_ui_text (sm_ui_top ());

  return strstr (text, part) != NULL;
}

void
sm_assert_shown (const char *part)
{
  g_autofree char *text = sm_ui_text (sm_ui_top ());

  sm_assert_contains (text, part);
}

void
sm_assert_step (gint64 step, const char *shown)
{
  g_assert_cmpint (sm_ui_step (), ==, step);
  sm_assert_shown (shown);
}

static gboolean
has_focus (void)
{
  GtkWidget *focus = gtk_window_get_focus (sm_ui_top ());

  return focus != NULL && gtk_widget_get_mapped (focus) && gtk_widget_is_sensitive (focus);
}

/* GTK may move the focus off a vanished widget only after the next frame. */
void
sm_assert_focus (void)
{
  for (int frame = 0; frame < 10 && !has_focus (); frame++)
    sm_ui_settle ();
  if (!has_focus ())
    g_error ("The focus is lost in: %s", sm_ui_text (sm_ui_top ()));
}

/* Scrolling may hide a widget above or below, and nothing else may hide any of it. */
static const char *
find_fault (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_rect_t room;
  graphene_rect_t bounds;
  graphene_point_t corner;

  if (GTK_IS_NATIVE (widget) || gtk_widget_get_ancestor (widget, GTK_TYPE_RANGE) != NULL ||
      !gtk_widget_compute_bounds (widget, parent, &bounds) ||
      !gtk_widget_compute_bounds (parent, parent, &room))
    return NULL;

  graphene_rect_inset (&room, -2, GTK_IS_VIEWPORT (parent) ? -1e6F : -2);
  graphene_rect_get_bottom_right (&bounds, &corner);
  if (!graphene_rect_contains_point (&room, &bounds.origin) ||
      !graphene_rect_contains_point (&room, &corner))
    return "sticks out of its parent";
  /* A label of the class "elastic" is meant to be cut short. */
  if (GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_HEADER_BAR) == NULL &&
      !gtk_widget_has_css_class (widget, "elastic") &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    return "is cut short";
  return NULL;
}

void
sm_assert_in_view (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_get_mapped (widget));
  g_assert_true (gtk_widget_compute_bounds (widget, view, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >=, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (view));
}

double
sm_assert_essentials_in_view (void)
{
  g_autoptr (GPtrArray) widgets = sm_ui_list (sm_ui_window ());
  guint found = 0; /* a bit for each of the three */
  double size = 0;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      gboolean is_headline = g_str_equal (gtk_widget_get_name (widget), "headline");
      gboolean is_offer = gtk_widget_get_ancestor (widget, SM_TYPE_MOVE_PANEL) != NULL &&
                          !gtk_widget_has_css_class (gtk_widget_get_parent (widget), "kinds");

      if (!is_headline && !gtk_widget_has_css_class (widget, "turn") &&
          !gtk_widget_has_css_class (widget, "bar") &&
          !(is_offer && gtk_widget_has_css_class (widget, "selected")))
        continue;

      sm_assert_in_view (widget);
      found |= is_headline ? 1 : gtk_widget_has_css_class (widget, "selected") ? 2 : 4;
      if (is_headline)
        size = sm_fit_label_get_size (SM_FIT_LABEL (widget));
    }
  g_assert_cmpuint (found, ==, 7);
  return size;
}

void
sm_assert_fits (const char *name)
{
  g_autoptr (GPtrArray) list = NULL;

  sm_ui_settle ();
  if (g_getenv ("SM_TEST_SHOTS") != NULL)
    {
      g_autofree char *line =
          g_strdup_printf ("import -window root '%s/%s.png'", g_getenv ("SM_TEST_SHOTS"), name);

      g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, NULL, NULL));
    }

  list = sm_ui_list (sm_ui_top ());
  for (guint i = 0; i < list->len; i++)
    {
      GtkWidget *widget = list->pdata[i];
      GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
      gboolean is_too_large =
          GTK_IS_NATIVE (widget) && (gdk_surface_get_width (surface) > SCREEN_WIDTH ||
                                     gdk_surface_get_height (surface) > SCREEN_HEIGHT);
      const char *fault = is_too_large ? "is larger than the screen" : find_fault (widget);
      g_autofree char *text = fault != NULL ? sm_ui_text (widget) : NULL;

      if (fault == NULL)
        continue;
      g_test_message ("%s: the %s “%s” %s", name, G_OBJECT_TYPE_NAME (widget),
                      g_strdelimit (text, "\n", ' '), fault);
      g_test_fail ();
    }
}

SmLabView *
sm_ui_lab_view (void)
{
  g_autoptr (GPtrArray) widgets = sm_ui_list (sm_ui_window ());

  for (guint i = 0; i < widgets->len; i++)
    if (SM_IS_LAB_VIEW (widgets->pdata[i]))
      return widgets->pdata[i];
  g_assert_not_reached ();
}

SmLab *
sm_ui_lab (void)
{
  return sm_window_get_lab (sm_ui_window ());
}

void
sm_ui_await_lab (void)
{
  SM_AWAIT ((!g_str_equal (sm_window_get_page (sm_ui_window ()), "design") ||
             !sm_draft_needs_validation (sm_lab_draft (sm_ui_lab ()))) &&
            !sm_odds_cache_is_counting (sm_ui_lab ()->odds));
  sm_ui_settle ();
}
