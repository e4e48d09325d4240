#include "sm-window.h"

#include "sm-click-guard.h"
#include "sm-decks-page.h"
#include "sm-design-page.h"
#include "sm-file-actions.h"
#include "sm-game-actions.h"
#include "sm-game-keys.h"
#include "sm-lab-actions.h"
#include "sm-lab-page.h"
#include "sm-library.h"
#include "sm-menus.h"
#include "sm-pack-files.h"
#include "sm-play-page.h"
#include "sm-recovery.h"
#include "sm-share-dialog.h"
#include "sm-shortcuts.h"
#include "sm-style.h"
#include "sm-text.h"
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
  GtkWidget *header, *tabs, *phones;
  GtkMenuButton *variant_button, *page_button, *menu_button;
  GtkLabel *variant_label, *notice;
  GtkStack *stack;
  GMenu *main_menu, *pack_menu, *share_menu;

  SmActionScope scope; /* owns the session */
  SmVoice *voice;
  SmSharing *sharing;
  SmLab *lab; /* NULL until it is wanted */
  gboolean television;
  gboolean has_new_step;
  gboolean has_announced;
  gboolean adds_space; /* flips with each announcement */
};

G_DEFINE_FINAL_TYPE (SmWindow, sm_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  const char *name;
  const char *title;
  const char *icon;
  GType (*get_type) (void);
} pages[] = {
  { "play", N_("Play"), "play", sm_play_page_get_type },
  { "decks", N_("Decks"), "cards", sm_decks_page_get_type },
  { "lab", N_("Lab"), "flask", sm_lab_page_get_type },
  { "design", N_("Design"), "pencil", sm_design_page_get_type },
};

static SmPage *
current_page (SmWindow *self)
{
  return SM_PAGE (gtk_stack_get_visible_child (self->stack));
}

GtkWidget *
sm_window_get_announcer (SmWindow *self)
{
  return sm_page_get_announcer (current_page (self));
}

/* Gives the focus to the page's announcer, and brings it into view. */
static void
focus_announcer (SmWindow *self)
{
  GtkWidget *announcer = sm_window_get_announcer (self);
  GtkWidget *scroller = gtk_widget_get_ancestor (announcer, GTK_TYPE_SCROLLED_WINDOW);

  gtk_widget_grab_focus (announcer);
  if (scroller != NULL)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                              0);
}

static void
rescue_focus (SmWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (sm_window_get_announcer (self));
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

static gboolean
is_in_lab (SmWindow *self)
{
  return SM_IS_LAB_PAGE (current_page (self)) || SM_IS_DESIGN_PAGE (current_page (self));
}

static GSimpleAction *
find_action (SmWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
update_actions (SmWindow *self)
{
  const SmGame *game = sm_session_get_game (self->scope.session);

  g_simple_action_set_state (find_action (self, "page"),
                             g_variant_new_string (sm_window_get_page (self)));
  g_simple_action_set_enabled (find_action (self, "undo"),
                               is_in_lab (self) || sm_game_step (game) > 0);
  g_simple_action_set_enabled (find_action (self, "redo"),
                               is_in_lab (self) || sm_game_can_redo (game));
  /* Their keys work on every page, and must not play a game that is out of sight. */
  for (const char *const *name =
           SM_STRV ("rest", "reroll", "restore", "wound", "heal", "afflict", "aim", "walk",
                    "surroundings", "sight", "route", "plan", "place", "link");
       *name != NULL; name++)
    g_simple_action_set_enabled (find_action (self, *name), !is_in_lab (self));
  sm_game_actions_update (&self->scope);
}

static void
update (SmWindow *self)
{
  const SmState *state = sm_session_get_state (self->scope.session);
  const char *path = sm_game_path (sm_session_get_game (self->scope.session));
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
  /* In play it takes its room from the verdict, so that no button moves. */
  sm_label_show (self->notice, SM_IS_PLAY_PAGE (current_page (self))
                                   ? NULL
                                   : sm_session_get_notice (self->scope.session));
  update_actions (self);
  sm_page_update (current_page (self), self->scope.session);
  /* A field that is being left may have caused this, and then the focus is only on its way. */
  if (gtk_root_get_focus (GTK_ROOT (self)) != NULL)
    rescue_focus (self);
}

static void
on_verdict (SmWindow *self)
{
  self->has_new_step = !sm_session_is_following (self->scope.session);
}

/* A notice takes the focus for Orca's sake, unless a designer is typing or has heard it. */
static gboolean
keeps_focus (SmWindow *self)
{
  return is_in_lab (self) && (GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (self))) ||
                              sm_voice_is_speaking (self->voice));
}

/* Orca says a focused widget's name when it changes, and never the same words twice running, so
 * every other announcement ends in a space that nobody hears. While Shipmate speaks for itself,
 * the name stays fixed and nothing is said double. */
static void
on_announce (SmWindow *self, const char *text)
{
  const char *notice = sm_session_get_notice (self->scope.session);

  self->adds_space = !self->adds_space;
  if (sm_voice_is_speaking (self->voice))
    sm_widget_name (sm_window_get_announcer (self), _("Verdict"));
  else
    sm_widget_name_printf (sm_window_get_announcer (self), "%s%s", text,
                           self->adds_space ? "\u00A0" : "");

  /* A window that opens quickly gets the focus before GTK has reached the accessibility bus, and
   * Orca then ignores it for good. So the first announcement gives the focus afresh, unless the
   * player has moved it. */
  if (!self->has_announced && gtk_window_is_active (GTK_WINDOW (self)) &&
      gtk_widget_is_focus (sm_window_get_announcer (self)))
    {
      self->has_announced = TRUE;
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      focus_announcer (self);
    }
  if (self->has_new_step ||
      (notice != NULL && strstr (text, notice) != NULL && !keeps_focus (self)))
    focus_announcer (self);
  self->has_new_step = FALSE;
}

const char *
sm_window_get_page (SmWindow *self)
{
  return gtk_stack_get_visible_child_name (self->stack);
}

/* A page is built when it is first wanted, which keeps the launch quick. */
static void
show_page (SmWindow *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (!g_str_equal (name, pages[i].name) || g_strcmp0 (name, sm_window_get_page (self)) == 0)
        continue;

      if (gtk_stack_get_child_by_name (self->stack, name) == NULL)
        {
          gtk_stack_add_titled (self->stack, g_object_new (pages[i].get_type (), NULL), name,
                                _(pages[i].title));
          sm_shortcuts_hint (GTK_WIDGET (self));
        }
      sm_session_stop_clock (self->scope.session);
      gtk_stack_set_visible_child_name (self->stack, name);
      gtk_menu_button_set_label (self->page_button, _(pages[i].title));
      sm_widget_name_printf (self->page_button, _("Page: %s"), _(pages[i].title));
      update (self);
      sm_widget_name (sm_window_get_announcer (self), _(pages[i].title));
      focus_announcer (self);
    }
}

/* Full screen and without the controls, for a television. */
static void
set_television (SmWindow *self, gboolean television)
{
  self->television = television;
  show_page (self, "play");
  sm_play_page_set_television (SM_PLAY_PAGE (current_page (self)), television);
  gtk_widget_set_visible (self->header, !television);
  (television ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
  update (self);
}

static void
on_page (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmWindow *self = data;
  gboolean had_lab = self->lab != NULL;

  if (had_lab)
    sm_lab_flush (self->lab);
  if (self->television)
    set_television (self, FALSE);
  show_page (self, g_variant_get_string (value, NULL));
  if (had_lab
          ? SM_IS_DESIGN_PAGE (current_page (self)) && !sm_draft_is_dirty (sm_lab_draft (self->lab))
          : self->lab != NULL)
    sm_lab_offer_recovery (self->lab);
}

/* The pack being edited has its own undo. */
static void
on_travel (GSimpleAction *action, GVariant *value, gpointer self)
{
  gboolean back = g_str_equal (g_action_get_name (G_ACTION (action)), "undo");

  if (is_in_lab (self))
    gtk_widget_activate_action (sm_window_get_announcer (self), back ? "lab.undo" : "lab.redo",
                                NULL);
  else
    (back ? sm_session_undo : sm_session_redo) (sm_window_get_session (self));
}

static void
on_keep_improvised (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_action_group_activate_action (self, "page", g_variant_new_string ("design"));
  gtk_widget_activate_action (self, "lab.keep-improvised", NULL);
}

static void
on_television (GSimpleAction *action, GVariant *value, gpointer self)
{
  set_television (self, !SM_WINDOW (self)->television);
}

static gboolean
has_plan_open (SmWindow *self)
{
  return SM_IS_PLAY_PAGE (current_page (self)) &&
         sm_play_page_has_plan_open (SM_PLAY_PAGE (current_page (self)));
}

static void
on_plan (GSimpleAction *action, GVariant *value, gpointer self)
{
  if (has_plan_open (self))
    focus_announcer (self);
  else if (sm_input_require_map (sm_window_get_session (self)))
    {
      show_page (self, "play");
      sm_play_page_open_plan (SM_PLAY_PAGE (current_page (self)));
    }
}

static void
on_share (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_share_dialog_show (self, SM_WINDOW (self)->scope.session, SM_WINDOW (self)->sharing);
}

static void
on_sharing_changed (SmWindow *self)
{
  const SmServer *server = sm_sharing_get_server (self->sharing);
  g_autofree char *count =
      server != NULL ? g_strdup_printf (_("Phones: %u"), sm_server_count_pages (server)) : NULL;

  gtk_widget_set_visible (self->phones, server != NULL);
  if (server == NULL)
    return;
  adw_button_content_set_label (
      ADW_BUTTON_CONTENT (gtk_button_get_child (GTK_BUTTON (self->phones))),
      SM_NUMBER ((int) sm_server_count_pages (server)));
  gtk_widget_set_tooltip_text (self->phones, count);
  sm_widget_name (self->phones, count);
}

static void
on_variant_menu (GSimpleAction *action, GVariant *value, gpointer self)
{
  if (SM_WINDOW (self)->television)
    set_television (self, FALSE);
  else
    gtk_menu_button_popup (SM_WINDOW (self)->variant_button);
}

/* Whoever does not hear the scene is shown it. */
static void
on_read (SmWindow *self, GVariant *subject)
{
  focus_announcer (self);
  if (g_str_equal (g_variant_get_string (subject, NULL), "scene") &&
      !sm_voice_is_speaking (self->voice) &&
      sm_session_get_state (self->scope.session)->scene != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self), "story", NULL);
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                SmWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  gboolean is_taken = focus != NULL && (GTK_IS_EDITABLE (focus) ||
                                        gtk_widget_get_native (focus) != GTK_NATIVE (self));

  gboolean had_plan_open = has_plan_open (self);

  if (is_taken || is_in_lab (self) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (had_plan_open && keyval == GDK_KEY_Escape)
    focus_announcer (self);
  else if (!sm_game_keys_press (&self->scope, gtk_event_controller_get_current_event (controller),
                                focus == sm_window_get_announcer (self)))
    {
      if (keyval != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
      if (self->television)
        set_television (self, FALSE);
    }
  if (had_plan_open || !has_plan_open (self))
    focus_announcer (self);
  return GDK_EVENT_STOP;
}

static void
install_input (SmWindow *self)
{
  static const GActionEntry entries[] = {
    { "page", on_page, "s", "'play'" },
    { "undo", on_travel },
    { "redo", on_travel },
    { "television", on_television },
    { "plan", on_plan },
    { "share", on_share },
    { "variant-menu", on_variant_menu },
    { "keep-improvised", on_keep_improvised },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  sm_game_actions_install (&self->scope);
  sm_file_actions_install (&self->scope);
  g_signal_connect_swapped (find_action (self, "read"), "activate", G_CALLBACK (on_read), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  sm_click_guard_install (&self->scope);
}

static void
prepare_variant_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu =
      sm_menus_make_variants (sm_session_get_state (sm_window_get_session (self))->pack);

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
prepare_main_menu (GtkMenuButton *button, gpointer data)
{
  SmWindow *self = data;

  gtk_menu_button_set_menu_model (button, NULL);
  sm_menus_fill_packs (self->pack_menu);
  sm_menus_offer_sharing (self->share_menu, g_strcmp0 (sm_window_get_page (self), "design") != 0);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->main_menu));
}

static void
sm_window_finalize (GObject *object)
{
  g_clear_pointer (&SM_WINDOW (object)->lab, sm_lab_free);
  g_object_unref (SM_WINDOW (object)->sharing);
  g_object_unref (SM_WINDOW (object)->voice);
  g_object_unref (SM_WINDOW (object)->scope.session);
  G_OBJECT_CLASS (sm_window_parent_class)->finalize (object);
}

static void
sm_window_class_init (SmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, phones);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, variant_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, page_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, variant_label);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, tabs);

  gtk_widget_class_bind_template_child (widget_class, SmWindow, pack_menu);
  gtk_widget_class_bind_template_child (widget_class, SmWindow, share_menu);
}

/* As tabs, and as a menu for when those have no room. */
static void
offer_pages (SmWindow *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *tab = sm_widget_add (self->tabs, gtk_toggle_button_new ());
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

      sm_icon_show (sm_widget_add (box, sm_icon_new ()), pages[i].icon);
      sm_widget_add (box, gtk_label_new (_(pages[i].title)));
      gtk_button_set_child (GTK_BUTTON (tab), box);
      gtk_widget_add_css_class (tab, "flat");
      sm_widget_name (tab, _(pages[i].title));
      sm_widget_set_action (tab, "win.page", g_variant_new_string (pages[i].name));
      sm_menu_append (menu, _(pages[i].title), "win.page", g_variant_new_string (pages[i].name));
    }
  sm_menu_button_offer (self->page_button, menu);
}

static void
sm_window_init (SmWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->variant_button, prepare_variant_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_main_menu, self, NULL);
  offer_pages (self);
  sm_widget_name (self->menu_button, _("Main menu"));
  self->scope.window = GTK_WINDOW (self);
  install_input (self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

static void
on_odds_hidden (SmSession *session)
{
  sm_session_set_hides_odds (session, g_settings_get_boolean (sm_settings_get (), "hide-odds"));
}

SmWindow *
sm_window_new (GtkApplication *application, SmSession *session)
{
  SmWindow *self = g_object_new (SM_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *step = sm_session_describe_step (session);
  g_autofree char *recovery = sm_recovery_find (NULL);

  on_odds_hidden (session);
  self->scope.session = g_object_ref (session);
  self->voice = sm_voice_new (session);
  self->sharing = sm_sharing_new (session);
  g_signal_connect_object (self->sharing, "changed", G_CALLBACK (on_sharing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "verdict", G_CALLBACK (on_verdict), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "announce", G_CALLBACK (on_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sm_settings_get (), "changed::hide-odds", G_CALLBACK (on_odds_hidden),
                           session, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (sm_session_stop_clock), session,
                           G_CONNECT_SWAPPED);
  show_page (self, "play");
  sm_session_announce (session, step);
  if (recovery != NULL)
    sm_session_notify (
        session,
        _("Unsaved edits to a pack were kept. The Design page (Ctrl+4) offers them back."));
  return self;
}

SmSession *
sm_window_get_session (SmWindow *self)
{
  return self->scope.session;
}

SmSharing *
sm_window_get_sharing (SmWindow *self)
{
  return self->sharing;
}

SmLab *
sm_window_get_lab (SmWindow *self)
{
  if (self->lab == NULL)
    {
      self->lab = sm_lab_new (GTK_WINDOW (self), self->scope.session);
      sm_lab_actions_install (self->lab);
      g_signal_connect_swapped (self->lab->editor, "validated", G_CALLBACK (update), self);
      g_signal_connect_swapped (self->lab->odds, "counted", G_CALLBACK (update), self);
      g_signal_connect_swapped (self, "close-request", G_CALLBACK (sm_lab_guard_closing),
                                self->lab);
    }
  return self->lab;
}
