#include "sm-play-page.h"

#include "sm-actor-card.h"
#include "sm-bearings.h"
#include "sm-controls.h"
#include "sm-deck-plan.h"
#include "sm-icon-button.h"
#include "sm-keys.h"
#include "sm-missions-dialog.h"
#include "sm-move-panel.h"
#include "sm-offers.h"
#include "sm-play-layout.h"
#include "sm-progress.h"
#include "sm-verdict-view.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

/* The height that an enemy takes in each form, in ems. */
#define FULL_CARD 10.5
#define BRIEF_CARD 5.4
#define MAP_LINES 1.5 /* more, for where it stands and what it will do */

/* Widths in ems. */
#define FOOT_BUTTON 5
#define WHOLE_ROW 99

/* In ems too: the cards of two columns, and what a side gains there without headings and banner. */
#define ONE_LINE 2
#define SLIM_HERO 3
#define SLIM_ENEMY 5.5
#define SPARED_BY_TWO 12

struct _SmPlayPage
{
  AdwBin parent_instance;
  SmPlayLayout *layout;
  GtkWidget *title, *book, *tools, *new_scene, *new_mission, *missions, *dials, *party_heading,
      *heroes, *turn, *enemy_heading, *enemies, *foot, *enemy_turn, *end_round, *leave_television,
      *plan_box, *plan_foot, *whereabouts, *ways_in, *campaign;
  GtkLabel *place, *objective, *notice, *actor, *standing, *conditions, *aside, *section,
      *plan_caption;
  SmDeckPlan *plan;
  SmVerdictView *verdict;
  SmMovePanel *moves;
  SmSession *session; /* unowned: it outlives the window */
  gboolean television, has_plan_open;
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmPlayPage,
                               sm_play_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static GtkWidget *
create_dial (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  sm_widget_add (box, sm_icon_new ());
  gtk_label_set_natural_wrap_mode (sm_widget_add (box, sm_label_new (NULL, "dim")),
                                   GTK_NATURAL_WRAP_NONE);
  gtk_widget_add_css_class (sm_widget_add (box, gtk_label_new (NULL)), "figure");
  gtk_widget_add_css_class (box, "dial");
  return box;
}

static void
update_banner (SmPlayPage *self, const SmState *state, const SmTurn *turn, SmPlayShape shape)
{
  g_autoptr (GPtrArray) dials = sm_view_dials (state);
  g_autofree char *heading = sm_view_scene_heading (state);
  g_autofree char *counters = sm_view_counters (state);
  gboolean is_new =
      sm_view_invites_setup (state, sm_game_step (sm_session_get_game (self->session))) &&
      !self->television;
  /* The last is the round, for which two columns have no room beside several counters. */
  GtkWidget *box = sm_widget_sync_children (
      self->dials, dials->len - (shape.n_columns == 2 && dials->len > 2), create_dial);

  for (guint i = 0; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    {
      GtkWidget *icon = gtk_widget_get_first_child (box);

      sm_icon_show (GTK_IMAGE (icon), sm_controls_get (dials, i)->icon);
      sm_label_show (GTK_LABEL (gtk_widget_get_next_sibling (icon)),
                     sm_controls_get (dials, i)->text);
      sm_label_show (GTK_LABEL (gtk_widget_get_last_child (box)),
                     sm_controls_get (dials, i)->caption);
    }
  sm_label_take (self->place, shape.n_columns != 2 || sm_view_objective (state) == NULL
                                  ? sm_view_place (state)
                                  : NULL);
  sm_label_show (self->objective, sm_view_objective (state));
  sm_widget_name_printf (self->title, "%s. %s",
                         heading != NULL ? heading : sm_view_objective (state), counters);
  gtk_widget_set_visible (self->book, state->mission != NULL && !self->television);
  gtk_widget_set_visible (self->tools, !sm_state_mission_is_under_way (state) && !self->television);
  gtk_widget_set_visible (self->new_scene, state->mission == NULL);
  gtk_widget_set_visible (self->new_mission, state->mission == NULL);
  gtk_widget_set_visible (self->ways_in, is_new);
  sm_widget_set_class (self->missions, "selected", turn->invites && !is_new);
  sm_icon_button_set_key (self->missions, turn->invites && !is_new ? "↵" : NULL);
}

/* In two columns the party and the enemies share a side, and the whole table stays in view. Given
 * the height of a @hero, returns the form that the enemies have room for. */
static SmCardForm
choose_shared_form (const SmState *state, SmPlayShape shape, double hero)
{
  return state->heroes->len * hero + state->enemies->len * SLIM_ENEMY <=
                 shape.side_ems + SPARED_BY_TWO
             ? SM_CARD_SLIM
             : SM_CARD_ONE_LINE;
}

/* On a map, what an enemy will do says more than its numbers, which are one press away. */
static SmCardForm
choose_enemy_form (SmPlayPage *self, const SmState *state, SmPlayShape shape)
{
  guint count = state->enemies->len;
  gboolean has_map = sm_state_map (state) != NULL;

  if (shape.n_columns == 2)
    return choose_shared_form (state, shape, ONE_LINE);
  if (shape.n_columns == 3 && count * (BRIEF_CARD + has_map * MAP_LINES) > shape.side_ems)
    return SM_CARD_SLIM;
  return self->television ||
                 (shape.n_columns == 3 && (has_map || count * FULL_CARD > shape.side_ems))
             ? SM_CARD_BRIEF
             : SM_CARD_FULL;
}

static void
update_side (SmPlayPage *self,
             SmPlayPart part,
             const SmSelection *selection,
             SmCardForm form,
             guint followed)
{
  const SmState *state = sm_session_get_state (self->session);
  const GPtrArray *actors = part == SM_PLAY_PARTY ? state->heroes : state->enemies;
  GtkWidget *cards = part == SM_PLAY_PARTY ? self->heroes : self->enemies;
  GtkWidget *card = sm_widget_sync_children (cards, actors->len, sm_actor_card_new);

  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      sm_actor_card_show (SM_ACTOR_CARD (card), state, selection, actors->pdata[i], form);
      if (((const SmActor *) actors->pdata[i])->id == followed)
        sm_play_layout_follow (self->layout, part, card);
    }
  gtk_widget_set_visible (cards, actors->len > 0);
}

static void
update_foot (SmPlayPage *self, const SmState *state, gboolean is_one_row)
{
  g_autoptr (GPtrArray) controls = sm_control_array_new ();
  g_autofree char *attack_key = sm_keys_name ("win.enemy-turn", state->pack);
  g_autofree char *round_key = sm_keys_name ("win.run(['round'])", state->pack);

  sm_button_show_control (self->enemy_turn, sm_controls_add_enemy_turn (controls, state));
  sm_icon_button_set_key (self->enemy_turn, attack_key);
  sm_icon_button_set_key (self->end_round, round_key);
  gtk_widget_set_visible (self->enemy_turn,
                          state->enemies->len > 0 && !sm_state_is_in_turns (state));
  sm_icon_button_set_terse (self->enemy_turn, is_one_row);
  sm_icon_button_set_terse (self->end_round, is_one_row);
  sm_wrap_set_cell (SM_WRAP (self->foot), is_one_row ? FOOT_BUTTON : WHOLE_ROW);
  gtk_widget_set_visible (self->foot, !self->television);
}

static void
update_turn (SmPlayPage *self,
             const SmState *state,
             const SmSelection *selection,
             const SmTurn *turn,
             gboolean has_room)
{
  sm_label_show (self->actor, turn->actor);
  sm_label_show (self->standing, turn->standing);
  sm_label_show (self->conditions, turn->conditions);
  sm_label_show (self->aside, turn->aside);
  gtk_widget_set_visible (self->turn, !has_room || self->television);
  gtk_widget_set_visible (GTK_WIDGET (self->moves),
                          !self->television || state->mission != NULL || turn->mark != SM_UNSET ||
                              selection->wants_target || sm_state_is_waiting (state));
  sm_move_panel_show (self->moves, state, selection, turn, has_room);
  sm_play_layout_follow (self->layout, SM_PLAY_MOVES, sm_move_panel_get_anchor (self->moves));
}

static void
update_plan (SmPlayPage *self, const SmState *state, const SmTurn *turn)
{
  const SmHero *hero = sm_session_get_hero (self->session);
  const SmControl *marked =
      turn->mark != SM_UNSET ? sm_controls_get (turn->moves, (guint) turn->mark) : NULL;
  g_autofree char *section =
      hero != NULL && hero->actor.at != NULL ? sm_describe_section (state, hero->actor.at) : NULL;

  self->has_plan_open &= sm_state_map (state) != NULL;
  sm_deck_plan_show (self->plan, self->session, marked != NULL ? marked->section : 0);
  sm_plan_view_set_may_shrink (SM_PLAN_VIEW (self->plan), !self->has_plan_open);
  gtk_widget_set_visible (self->plan_box, sm_state_map (state) != NULL);
  gtk_widget_set_visible (self->plan_foot, self->has_plan_open);
  gtk_widget_set_visible (self->whereabouts, section != NULL && !self->television);
  /* Conditions share the line, and need the room more than the section's name. */
  sm_label_show (self->section, section != NULL && hero->actor.conditions->len > 0
                                    ? SM_NUMBER (sm_section_number (hero->actor.at))
                                    : section);
  if (section != NULL)
    sm_widget_name_printf (self->whereabouts, _("%s. Open the plan"), section);
}

static void
sm_play_page_update (SmPage *page, SmSession *session)
{
  SmPlayPage *self = SM_PLAY_PAGE (page);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);
  const SmHero *hero = sm_session_get_hero (session);
  SmSelection selection = *sm_session_get_selection (session);
  SmPlayShape shape = sm_play_layout_get_shape (self->layout);
  g_autoptr (SmTurn) turn = sm_view_turn (state, &selection);
  g_autoptr (SmNews) news = sm_view_question (state, &selection);

  self->session = session;
  selection.is_television = self->television;
  if (news == NULL)
    news = sm_view_news (state, sm_game_event (game), sm_game_step (game));
  update_plan (self, state, turn);
  sm_play_layout_set_mode (self->layout, self->has_plan_open      ? SM_PLAY_ONLY_THE_PLAN
                                         : self->television       ? SM_PLAY_FOR_TELEVISION
                                         : state->mission != NULL ? SM_PLAY_MISSION
                                                                  : SM_PLAY_AT_THE_TABLE);
  sm_verdict_view_set_low (self->verdict, sm_state_map (state) != NULL && shape.n_columns == 3);
  sm_verdict_view_show (self->verdict, news);
  sm_label_show (self->notice, sm_session_get_notice (session));
  update_banner (self, state, turn, shape);
  update_turn (self, state, &selection, turn, shape.n_columns == 3);
  update_foot (self, state, shape.n_columns == 2);
  update_side (self, SM_PLAY_PARTY, &selection,
               shape.n_columns == 2 ? choose_shared_form (state, shape, SLIM_HERO) : SM_CARD_FULL,
               hero != NULL ? hero->actor.id : 0);
  update_side (self, SM_PLAY_ENEMIES, &selection, choose_enemy_form (self, state, shape),
               turn->mark != SM_UNSET ? sm_controls_get (turn->moves, (guint) turn->mark)->target
                                      : 0);
  gtk_widget_set_visible (self->party_heading, shape.n_columns != 2 && !self->television);
  gtk_widget_set_visible (self->enemy_heading, shape.n_columns != 2 && !self->television);
}

static void
on_reshaped (SmPlayPage *self)
{
  if (self->session != NULL)
    sm_play_page_update (SM_PAGE (self), self->session);
}

static void
on_table_chosen (SmPlayPage *self)
{
  sm_missions_dialog_show_for_table (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                     self->session);
}

static void
on_plan_told (SmPlayPage *self, const char *text)
{
  gtk_label_set_text (self->plan_caption, text);
}

static void
on_plan_left (SmPlayPage *self)
{
  if (!self->has_plan_open || gtk_widget_is_focus (GTK_WIDGET (self->plan)))
    return;
  self->has_plan_open = FALSE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    on_reshaped (self);
}

void
sm_play_page_open_plan (SmPlayPage *self)
{
  self->has_plan_open = TRUE;
  on_reshaped (self);
  gtk_widget_set_child_visible (self->plan_box, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->plan));
}

gboolean
sm_play_page_has_plan_open (SmPlayPage *self)
{
  return self->has_plan_open;
}

void
sm_play_page_set_television (SmPlayPage *self, gboolean television)
{
  g_return_if_fail (SM_IS_PLAY_PAGE (self));

  self->television = television;
  sm_widget_set_class (self->layout, "television", television);
  gtk_widget_set_visible (self->leave_television, television);
}

static GtkWidget *
sm_play_page_get_announcer (SmPage *page)
{
  return GTK_WIDGET (SM_PLAY_PAGE (page)->verdict);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_play_page_update;
  iface->get_announcer = sm_play_page_get_announcer;
}

static void
sm_play_page_class_init (SmPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_DECK_PLAN);
  g_type_ensure (SM_TYPE_ICON_BUTTON);
  g_type_ensure (SM_TYPE_MOVE_PANEL);
  g_type_ensure (SM_TYPE_PLAY_LAYOUT);
  g_type_ensure (SM_TYPE_VERDICT_VIEW);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-play-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, place);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, objective);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, book);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, tools);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, new_scene);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, new_mission);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, missions);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, dials);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, party_heading);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, notice);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, turn);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, actor);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, standing);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, conditions);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, aside);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemy_heading);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemies);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, leave_television);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, foot);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemy_turn);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, end_round);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, plan_box);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, plan);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, plan_foot);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, plan_caption);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, whereabouts);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, section);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, ways_in);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, campaign);
  gtk_widget_class_bind_template_callback (widget_class, on_table_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reshaped);
  gtk_widget_class_bind_template_callback (widget_class, on_plan_told);
  gtk_widget_class_bind_template_callback (widget_class, on_plan_left);
}

static void
sm_play_page_init (SmPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_icon_button_set_key (self->campaign, "↵");
}
