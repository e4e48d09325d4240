#include "sm-focus-reader.h"

#include "sm-fold-button.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmFocusReader
{
  GObject parent_instance;
  gulong hook;

  /* As they were last read. The pointers are weak. */
  GtkWindow *window;
  GtkWidget *focus;
  char *name, *state;
};

static guint stirred;

G_DEFINE_FINAL_TYPE (SmFocusReader, sm_focus_reader, G_TYPE_OBJECT)

static void
stir (SmFocusReader *self)
{
  g_signal_emit (self, stirred, 0);
}

static gboolean
on_surface_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer self)
{
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&values[1]));

  if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE || type == GDK_BUTTON_RELEASE)
    stir (self);
  return TRUE;
}

static void
on_windows_changed (
    SmFocusReader *self, guint first, guint n_removed, guint n_added, GListModel *windows)
{
  for (guint i = first; i < first + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (stir), self,
                               G_CONNECT_SWAPPED);
    }
  stir (self);
}

static GtkWindow *
find_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *front = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)) &&
          (front == NULL || gtk_window_get_modal (window)))
        front = window;
    }
  return front;
}

/* GTK has no getter for these, but a check that fails answers with the value. */
static char *
get_property (GtkWidget *widget, GtkAccessibleProperty property)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property)
             ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "\n")
             : NULL;
}

static void
add_name (GString *name, GtkWidget *widget)
{
  g_autofree char *own = GTK_IS_LABEL (widget)
                             ? g_strdup (gtk_label_get_text (GTK_LABEL (widget)))
                             : get_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (own != NULL && *own != '\0')
    {
      sm_text_append (name, ", ", own);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      add_name (name, child);
}

static char *
find_name (GtkWidget *focus)
{
  GString *name = g_string_new (NULL);

  /* The focus of an entry or a spin button is a text inside it. */
  add_name (name, GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus);
  return g_string_free (name, FALSE);
}

static gboolean
is_checked (GtkWidget *widget)
{
  g_autofree char *mismatch = gtk_test_accessible_check_state (
      GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_CHECKED, GTK_ACCESSIBLE_TRISTATE_TRUE);

  return mismatch == NULL;
}

static gboolean
is_field (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

/* A voice passes over most signs, and a formula is nothing without them. Takes @text. */
static char *
sound_out (GtkWidget *focus, char *text)
{
  static const char *const signs[][2] = {
    { "-", N_("minus") },    { "*", N_("times") },        { "/", N_("divided by") },
    { " = ", N_("equals") }, { "(", N_("open bracket") }, { ")", N_("close bracket") },
  };
  GString *words;

  if (!gtk_widget_has_css_class (gtk_widget_get_parent (focus), "formula"))
    return text;
  words = g_string_new (NULL);
  sm_text_take (words, "", text);
  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *spaced = g_strdup_printf (" %s ", _(signs[i][1]));

      g_string_replace (words, signs[i][0], spaced, 0);
    }
  return g_string_free (words, FALSE);
}

static char *
find_state (GtkWidget *focus)
{
  char *text;

  if (is_field (focus))
    {
      g_object_get (GTK_IS_TEXT_VIEW (focus)
                        ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus))
                        : focus,
                    "text", &text, NULL);
      return text;
    }
  if (gtk_test_accessible_has_state (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_STATE_CHECKED))
    return g_strdup (is_checked (focus) ? _("checked") : _("not checked"));
  if (SM_IS_FOLD_BUTTON (focus))
    return g_strdup (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (focus)) ? _("unfolded")
                                                                              : _("folded"));
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    return g_strdup (_("menu"));
  return g_strdup (gtk_widget_has_css_class (focus, "selected") ? _("selected") : "");
}

/* What was typed, or else what was erased. */
static char *
describe_edit (const char *before, const char *after)
{
  gsize start = 0;
  gsize ends[2] = { strlen (before), strlen (after) };
  g_autofree char *erased = NULL;

  while (before[start] != '\0' &&
         g_utf8_get_char (before + start) == g_utf8_get_char (after + start))
    start = (gsize) (g_utf8_next_char (before + start) - before);
  while (ends[0] > start && ends[1] > start &&
         g_utf8_get_char (g_utf8_prev_char (before + ends[0])) ==
             g_utf8_get_char (g_utf8_prev_char (after + ends[1])))
    {
      ends[0] = (gsize) (g_utf8_prev_char (before + ends[0]) - before);
      ends[1] = (gsize) (g_utf8_prev_char (after + ends[1]) - after);
    }
  if (ends[1] > start)
    return ends[1] == start + 1 && after[start] == ' ' ? g_strdup (_("space"))
                                                       : g_strndup (after + start, ends[1] - start);

  erased = g_strndup (before + start, ends[0] - start);
  return g_strdup_printf (_("%s erased"), erased);
}

static void
add_arrival (GString *text, GtkWidget *focus, const char *name, const char *state)
{
  g_autofree char *description = get_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_autofree char *content = sound_out (focus, g_strdup (state));
  const char *parts[] = { name, is_field (focus) ? _("field") : "", content, description };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && *parts[i] != '\0' && (i == 0 || g_strrstr (name, parts[i]) == NULL))
      sm_text_append (text, i == 0 ? " " : ", ", parts[i]);
}

char *
sm_focus_reader_read (SmFocusReader *self, gboolean with_status)
{
  GtkWindow *window = find_front_window ();
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;
  GString *text = g_string_new (NULL);
  g_autofree char *name = focus != NULL ? find_name (focus) : NULL;
  g_autofree char *state = focus != NULL ? find_state (focus) : NULL;
  gboolean is_status;

  if (focus == NULL)
    return g_string_free (text, FALSE);

  is_status =
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_STATUS;
  if (window != self->window && gtk_window_get_modal (window) &&
      gtk_window_get_title (window) != NULL)
    g_string_printf (text, "%s.", gtk_window_get_title (window));
  if (is_status && !with_status)
    ;
  else if (focus != self->focus || !g_str_equal (name, self->name))
    add_arrival (text, focus, name, state);
  else if (!g_str_equal (state, self->state))
    sm_text_take (text, " ",
                  is_field (focus) && !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus))
                      ? sound_out (focus, describe_edit (self->state, state))
                      : g_strdup (state));

  g_set_weak_pointer (&self->window, window);
  g_set_weak_pointer (&self->focus, focus);
  g_free (self->name);
  g_free (self->state);
  self->name = g_steal_pointer (&name);
  self->state = g_steal_pointer (&state);
  return g_string_free (text, FALSE);
}

static void
sm_focus_reader_finalize (GObject *object)
{
  SmFocusReader *self = SM_FOCUS_READER (object);

  g_signal_remove_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), self->hook);
  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->focus);
  g_free (self->name);
  g_free (self->state);
  G_OBJECT_CLASS (sm_focus_reader_parent_class)->finalize (object);
}

static void
sm_focus_reader_class_init (SmFocusReaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_focus_reader_finalize;
  stirred = g_signal_new ("stirred", SM_TYPE_FOCUS_READER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 0);
}

static void
sm_focus_reader_init (SmFocusReader *self)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
  GListModel *windows = gtk_window_get_toplevels ();

  self->hook =
      g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surface_class)), 0,
                                  on_surface_event, self, NULL);
  g_signal_connect_object (windows, "items-changed", G_CALLBACK (on_windows_changed), self,
                           G_CONNECT_SWAPPED);
  on_windows_changed (self, 0, 0, g_list_model_get_n_items (windows), windows);
}

SmFocusReader *
sm_focus_reader_new (void)
{
  return g_object_new (SM_TYPE_FOCUS_READER, NULL);
}
