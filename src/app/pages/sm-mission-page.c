#include "sm-mission-page.h"

#include "sm-controls.h"
#include "sm-move-list.h"
#include "sm-pad.h"
#include "sm-progress.h"
#include "sm-text.h"
#include "sm-tile.h"
#include "sm-verdict-view.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmMissionPage
{
  AdwBin parent_instance;
  SmVerdictView *verdict;
  SmPad *pad;
  GtkLabel *title, *text, *progress;
  GtkWidget *options, *moves, *leaders, *heroes, *missions, *fight, *rate, *leave;
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmMissionPage,
                               sm_mission_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static GtkWidget *
create_option (void)
{
  GtkWidget *button = sm_button_new_blank ();

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "justify",
                GTK_JUSTIFY_LEFT, NULL);
  return button;
}

static void
update_options (SmMissionPage *self, SmSession *session)
{
  g_autoptr (GPtrArray) options =
      sm_view_options (sm_session_get_state (session), sm_session_get_selection (session));
  GtkWidget *button = sm_widget_sync_children (self->options, options->len, create_option);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmControl *option = sm_controls_get (options, i);
      g_autofree char *text = g_strdup_printf (option->obstacle != NULL ? "%d: %s. %s" : "%d: %s",
                                               option->value, option->spoken, option->obstacle);

      sm_button_set_text (button, text);
      sm_widget_set_class (button, "dim", option->obstacle != NULL);
      sm_widget_set_action (button, "win.option", g_variant_new_int32 (option->value));
    }
}

static void
update_progress (SmMissionPage *self, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  g_autofree char *objective =
      sm_state_mission_is_over (state) ? sm_describe_recap (state) : sm_describe_objective (state);
  g_autofree char *status = sm_describe_status (state);
  g_autofree char *text = g_strstrip (g_strjoin ("\n", objective, status, NULL));
  g_autoptr (GPtrArray) moves =
      state->scene != NULL ? sm_view_other_moves (state, sm_session_get_selection (session))
                           : sm_control_array_new ();

  sm_label_show (self->progress, text);
  sm_widget_show_controls (self->moves, moves, create_option);
}

static void
update_heroes (SmMissionPage *self, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  GtkWidget *button =
      sm_widget_sync_children (self->heroes, state->heroes->len, sm_button_new_blank);

  for (int seat = 0; button != NULL; seat++, button = gtk_widget_get_next_sibling (button))
    {
      sm_button_set_text (button, sm_state_hero (state, (guint) seat)->name);
      sm_tile_set_selected (button, seat == sm_session_get_selection (session)->seat);
      sm_widget_set_action (button, "win.hero", g_variant_new_int32 (seat));
    }
}

static void
update_missions (SmMissionPage *self, const SmList *missions, gboolean offered)
{
  GtkWidget *button =
      sm_widget_sync_children (self->missions, offered ? missions->len : 0, create_option);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmEntry *mission = missions->at[i];
      g_autofree char *text = g_strdup_printf (_("Start: %s"), mission->name);

      sm_button_set_text (button, text);
      sm_widget_set_action (button, "win.run", SM_WORDS ("mission", mission->id));
    }
}

static void
sm_mission_page_update (SmPage *page, SmSession *session)
{
  SmMissionPage *self = SM_MISSION_PAGE (page);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);
  gboolean is_under_way = sm_state_mission_is_under_way (state);
  const char *invitation =
      state->pack->missions.len > 0
          ? _("Starting a mission restores the heroes, shuffles the decks and clears the enemies.")
          : _("This pack has no mission. Play from the Table page, with the numbers on the map.");
  g_autofree char *fight =
      g_strdup_printf (ngettext ("Fight %u enemy at the table", "Fight %u enemies at the table",
                                 state->enemies->len),
                       state->enemies->len);

  sm_verdict_view_show (self->verdict, sm_game_step (game), sm_game_event (game));
  gtk_widget_set_visible (GTK_WIDGET (self->pad), sm_state_is_waiting (state));
  if (sm_state_is_waiting (state))
    sm_pad_update (self->pad, session);

  sm_label_show (self->title,
                 state->mission != NULL ? state->mission->entry.name : state->pack->entry.name);
  sm_label_show (self->text, state->scene != NULL ? state->scene->text : invitation);
  update_options (self, session);
  update_progress (self, session);
  update_heroes (self, session);
  update_missions (self, &state->pack->missions, !is_under_way);
  sm_button_set_text (self->fight, fight);
  gtk_widget_set_visible (self->fight, state->enemies->len > 0);
  gtk_widget_set_visible (self->leaders, is_under_way && state->heroes->len > 1);
  gtk_widget_set_visible (self->leave, is_under_way);

  /* The end of a mission is the one moment at which asking for a rating interrupts nothing. */
  gtk_widget_set_visible (self->rate, sm_state_mission_is_over (state));
}

static GtkWidget *
sm_mission_page_get_herald (SmPage *page)
{
  return GTK_WIDGET (SM_MISSION_PAGE (page)->verdict);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_mission_page_update;
  iface->get_herald = sm_mission_page_get_herald;
}

static void
sm_mission_page_class_init (SmMissionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_PAD);
  g_type_ensure (SM_TYPE_VERDICT_VIEW);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-mission-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, pad);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, title);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, text);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, options);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, leaders);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, missions);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, fight);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, rate);
  gtk_widget_class_bind_template_child (widget_class, SmMissionPage, leave);
}

static void
sm_mission_page_init (SmMissionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
