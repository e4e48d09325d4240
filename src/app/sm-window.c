#include "sm-window.h"

#include "sm-decks-page.h"
#include "sm-lab-page.h"
#include "sm-library.h"
#include "sm-mission-page.h"
#include "sm-table-page.h"
#include "sm-voice.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

/* In characters. A longer name is shortened only if the header has no room for it. */
enum
{
  WIDEST_VARIANT = 14
};

struct _SmWindow
{
  AdwApplicationWindow parent_instance;
  GtkWidget *header;
  GtkMenuButton *variant_button, *page_button, *menu_button;
  GtkLabel *variant_label, *notice;
  GtkStack *stack;
  GMenu *main_menu, *page_menu, *recent_menu, *pack_menu;

  SmSession *session;
  SmVoice *voice;
  gboolean distant;
  gboolean has_new_step;
  gboolean has_announced;
  gboolean is_echo; /* flips with each announcement */
};

G_DEFINE_FINAL_TYPE (SmWindow, sm_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  const char *name;
  const char *title;
  GType (*get_type) (void);
} pages[] = {
  { "table", N_("Table"), sm_table_page_get_type },
  { "mission", N_("Mission"), sm_mission_page_get_type },
  { "decks", N_("Decks"), sm_decks_page_get_type },
  { "lab", N_("Lab"), sm_lab_page_get_type },
};

static SmPage *
current_page (SmWindow *self)
{
  return SM_PAGE (gtk_stack_get_visible_child (self->stack));
}

GtkWidget *
sm_window_get_herald (SmWindow *self)
{
  return sm_page_get_herald (current_page (self));
}

void
sm_window_focus_herald (SmWindow *self)
{
  GtkWidget *herald = sm_window_get_herald (self);
  GtkWidget *scroller = gtk_widget_get_ancestor (herald, GTK_TYPE_SCROLLED_WINDOW);

  gtk_widget_grab_focus (herald);
  if (scroller != NULL)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                              0);
}

static void
rescue_focus (SmWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (sm_window_get_herald (self));
}

static gboolean
on_idle (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    rescue_focus (self);
  return G_SOURCE_REMOVE;
}

/* A menu that is dismissed by a click beside it leaves the focus nowhere. */
static void
on_focus_moved (SmWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, on_idle, g_object_ref (self), g_object_unref);
}

static void
update (SmWindow *self)
{
  const SmState *state = sm_session_get_state (self->session);
  const char *path = sm_game_path (sm_session_get_game (self->session));
  g_autofree char *game = path != NULL ? sm_library_title (path) : g_strdup (_("Not saved"));
  g_autofree char *title = g_strdup_printf ("Shipmate – %s", game);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    {
      gtk_window_set_title (GTK_WINDOW (self), title);
      sm_widget_name (self, title);
    }
  gtk_label_set_text (self->variant_label, state->variant->entry.name);
  gtk_label_set_width_chars (
      self->variant_label,
      (int) MIN (g_utf8_strlen (state->variant->entry.name, -1), WIDEST_VARIANT));
  sm_widget_name_printf (self->variant_button, _("Variant: %s"), state->variant->entry.name);
  sm_label_show (self->notice, sm_session_get_notice (self->session));
  sm_window_update_actions (self);
  sm_page_update (current_page (self), self->session);
  rescue_focus (self);
}

static void
on_verdict (SmWindow *self)
{
  self->has_new_step = TRUE;
}

/* Orca says a focused widget's name when it changes, and never the same words twice running, so
 * every other announcement ends in a space that nobody hears. While Shipmate speaks for itself,
 * the name stays fixed and nothing is said double. */
static void
on_announce (SmWindow *self, const char *text)
{
  self->is_echo = !self->is_echo;
  if (sm_voice_is_speaking (self->voice))
    sm_widget_name (sm_window_get_herald (self), _("Verdict"));
  else
    sm_widget_name_printf (sm_window_get_herald (self), "%s%s", text,
                           self->is_echo ? "\u00A0" : "");

  /* A window that opens quickly gets the focus before GTK has reached the accessibility bus, and
   * Orca then ignores it for good. So the first announcement gives the focus afresh. */
  if (!self->has_announced && gtk_window_is_active (GTK_WINDOW (self)))
    {
      self->has_announced = TRUE;
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      sm_window_focus_herald (self);
    }
  if (self->has_new_step || sm_session_get_notice (self->session) != NULL)
    sm_window_focus_herald (self);
  self->has_new_step = FALSE;
}

const char *
sm_window_get_page (SmWindow *self)
{
  return gtk_stack_get_visible_child_name (self->stack);
}

/* A page is built when it is first wanted, which keeps the launch quick. */
void
sm_window_show_page (SmWindow *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (!g_str_equal (name, pages[i].name) || g_strcmp0 (name, sm_window_get_page (self)) == 0)
        continue;

      if (gtk_stack_get_child_by_name (self->stack, name) == NULL)
        gtk_stack_add_titled (self->stack, g_object_new (pages[i].get_type (), NULL), name,
                              _(pages[i].title));
      gtk_stack_set_visible_child_name (self->stack, name);
      gtk_menu_button_set_label (self->page_button, _(pages[i].title));
      sm_widget_name_printf (self->page_button, _("Page: %s"), _(pages[i].title));
      update (self);
      sm_widget_name (sm_window_get_herald (self), _(pages[i].title));
      sm_window_focus_herald (self);
    }
}

gboolean
sm_window_is_distant (SmWindow *self)
{
  return self->distant;
}

void
sm_window_set_distant (SmWindow *self, gboolean distant)
{
  self->distant = distant;
  sm_window_show_page (self, "table");
  sm_table_page_set_distant (SM_TABLE_PAGE (current_page (self)), distant);
  gtk_widget_set_visible (self->header, !distant);
  (distant ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
  update (self);
}

void
sm_window_open_variant_menu (SmWindow *self)
{
  if (self->distant)
    sm_window_set_distant (self, FALSE);
  else
    gtk_menu_button_popup (self->variant_button);
}

static void
prepare_variant_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = sm_window_make_variant_menu (self);

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
prepare_main_menu (GtkMenuButton *button, gpointer data)
{
  SmWindow *self = data;

  gtk_menu_button_set_menu_model (button, NULL);
  sm_window_fill_file_menus (self->recent_menu, self->pack_menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->main_menu));
}

static void
sm_window_finalize (GObject *object)
{
  g_object_unref (SM_WINDOW (object)->voice);
  g_object_unref (SM_WINDOW (object)->session);
  G_OBJECT_CLASS (sm_window_parent_class)->finalize (object);
}

static void
sm_window_class_init (SmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, variant_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, page_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, variant_label);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, page_menu);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, pack_menu);
}

static void
sm_window_init (SmWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->variant_button, prepare_variant_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_main_menu, self, NULL);
  sm_menu_button_offer (self->page_button, self->page_menu);
  sm_widget_name (self->menu_button, _("Main menu"));
  sm_window_install_actions (self);
  sm_window_install_file_actions (self);
  sm_window_install_keys (self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

SmWindow *
sm_window_new (GtkApplication *application, SmSession *session)
{
  SmWindow *self = g_object_new (SM_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *step = sm_session_describe_step (session);

  self->session = g_object_ref (session);
  self->voice = sm_voice_new (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "verdict", G_CALLBACK (on_verdict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "announce", G_CALLBACK (on_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sm_session_get_settings (session), "changed::hide-odds",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  sm_window_show_page (self, "table");
  sm_session_announce (session, step);
  return self;
}

SmSession *
sm_window_get_session (SmWindow *self)
{
  return self->session;
}
