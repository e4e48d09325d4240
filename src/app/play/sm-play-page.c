#include "sm-play-page.h"

#include "sm-button.h"
#include "sm-enemy-card.h"
#include "sm-hero-board.h"
#include "sm-move-rows.h"
#include "sm-pad.h"
#include "sm-play-layout.h"
#include "sm-progress.h"
#include "sm-turns.h"
#include "sm-verdict-view.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

struct _SmPlayPage
{
  AdwBin parent_instance;
  SmPlayLayout *layout;
  GtkWidget *banner, *heroes, *enemies, *hero_tools, *enemy_tools, *enemy_turn, *end_round,
      *leave_television;
  GtkLabel *objective, *counters, *story, *actor, *standing, *aside;
  SmVerdictView *verdict;
  SmMoveRows *moves;
  SmPad *pad;
  gboolean television;
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmPlayPage,
                               sm_play_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static void
update_scene (SmPlayPage *self, const SmState *state)
{
  g_autofree char *heading = sm_view_scene_heading (state);
  g_autofree char *counters = sm_view_counters (state);

  gtk_widget_set_visible (self->banner, heading != NULL);
  sm_label_show (self->objective, heading);
  sm_label_show (self->counters, counters);
  sm_label_show (self->story, state->scene != NULL ? state->scene->text : NULL);
  sm_widget_name_printf (self->banner, "%s. %s", heading != NULL ? heading : "", counters);
}

static void
update_sides (SmPlayPage *self,
              const SmState *state,
              const SmSelection *selection,
              const SmTurn *turn)
{
  guint target =
      turn->mark != SM_UNSET ? sm_controls_get (turn->moves, (guint) turn->mark)->target : 0;
  GtkWidget *board = sm_widget_sync_children (self->heroes, state->heroes->len, sm_hero_board_new);
  GtkWidget *card = sm_widget_sync_children (self->enemies, state->enemies->len, sm_enemy_card_new);
  gboolean has_enemy_turn = sm_state_awaits_enemies (state);

  for (guint seat = 0; board != NULL; seat++, board = gtk_widget_get_next_sibling (board))
    {
      sm_hero_board_update (SM_HERO_BOARD (board), state, selection, seat);
      if ((int) seat == selection->seat)
        sm_play_layout_follow (self->layout, SM_PLAY_LAYOUT_PARTY, board);
    }
  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      sm_enemy_card_update (SM_ENEMY_CARD (card), state, selection, enemy);
      if (enemy->actor.id == target)
        sm_play_layout_follow (self->layout, SM_PLAY_LAYOUT_ENEMIES, card);
    }
  gtk_widget_set_visible (self->enemies, state->enemies->len > 0);
  gtk_widget_set_visible (self->enemy_turn, has_enemy_turn);
  gtk_widget_set_visible (self->end_round, !has_enemy_turn);
}

static void
update_turn (SmPlayPage *self, SmSession *session, const SmSelection *selection, const SmTurn *turn)
{
  const SmState *state = sm_session_get_state (session);
  gboolean has_choice = sm_state_count_choices (state) > 0;
  gboolean needs_pad = selection->wants_target || sm_state_awaited_roll (state) != NULL;
  gboolean has_pad = needs_pad || has_choice || (state->mission == NULL && !self->television);

  sm_label_show (self->actor, turn->actor);
  sm_label_show (self->standing, turn->standing);
  sm_label_show (self->aside, turn->aside);
  sm_move_rows_show (self->moves, turn);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), !needs_pad);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), has_pad);
  sm_play_layout_set_alternatives (self->layout, has_choice);
  if (has_pad)
    sm_pad_update (self->pad, session);
}

static void
sm_play_page_update (SmPage *page, SmSession *session)
{
  SmPlayPage *self = SM_PLAY_PAGE (page);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);
  SmSelection selection = *sm_session_get_selection (session);
  g_autoptr (SmTurn) turn = sm_view_turn (state, &selection);
  g_autoptr (SmNews) news = sm_view_news (state, sm_game_event (game), sm_game_step (game));

  selection.is_television = self->television;
  update_scene (self, state);
  update_sides (self, state, &selection, turn);
  update_turn (self, session, &selection, turn);
  sm_verdict_view_show (self->verdict, news);
}

void
sm_play_page_set_television (SmPlayPage *self, gboolean television)
{
  g_return_if_fail (SM_IS_PLAY_PAGE (self));

  self->television = television;
  sm_play_layout_set_television (self->layout, television);
  sm_widget_set_class (self->layout, "television", television);
  gtk_widget_set_visible (self->hero_tools, !television);
  gtk_widget_set_visible (self->enemy_tools, !television);
  gtk_widget_set_visible (self->leave_television, television);
}

gboolean
sm_play_page_shows_story (SmPlayPage *self)
{
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (GTK_WIDGET (self->story)) &&
         gtk_widget_compute_bounds (GTK_WIDGET (self->story), GTK_WIDGET (self), &bounds) &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (GTK_WIDGET (self));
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

  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_MOVE_ROWS);
  g_type_ensure (SM_TYPE_PAD);
  g_type_ensure (SM_TYPE_PLAY_LAYOUT);
  g_type_ensure (SM_TYPE_VERDICT_VIEW);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-play-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, banner);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemies);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, hero_tools);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemy_tools);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, enemy_turn);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, end_round);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, leave_television);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, objective);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, counters);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, story);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, actor);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, standing);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, aside);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SmPlayPage, pad);
}

static void
sm_play_page_init (SmPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
