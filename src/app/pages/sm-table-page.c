#include "sm-table-page.h"

#include "sm-columns.h"
#include "sm-enemy-card.h"
#include "sm-hero-board.h"
#include "sm-pad.h"
#include "sm-verdict-view.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmTablePage
{
  AdwBin parent_instance;
  GtkWidget *hero_side, *enemy_side, *heroes, *enemies, *enemy_turn, *leave_distant;
  GtkLabel *round;
  SmVerdictView *verdict;
  SmPad *pad;
  gboolean distant;
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmTablePage,
                               sm_table_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static void
sm_table_page_update (SmPage *page, SmSession *session)
{
  SmTablePage *self = SM_TABLE_PAGE (page);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);
  GtkWidget *board = sm_widget_sync_children (self->heroes, state->heroes->len, sm_hero_board_new);
  GtkWidget *card = sm_widget_sync_children (self->enemies, state->enemies->len, sm_enemy_card_new);

  for (guint seat = 0; board != NULL; seat++, board = gtk_widget_get_next_sibling (board))
    sm_hero_board_update (SM_HERO_BOARD (board), session, seat);
  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    sm_enemy_card_update (SM_ENEMY_CARD (card), session, state->enemies->pdata[i]);

  sm_verdict_view_show (self->verdict, sm_game_step (game), sm_game_event (game));
  sm_pad_update (self->pad, session);
  sm_label_take (self->round, g_strdup_printf (_("Round %d"), state->round));
  gtk_widget_set_visible (self->enemies, state->enemies->len > 0);
  gtk_widget_set_visible (self->enemy_turn, state->enemies->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), !self->distant || sm_state_is_waiting (state));
}

void
sm_table_page_set_distant (SmTablePage *self, gboolean distant)
{
  self->distant = distant;
  gtk_widget_set_visible (self->hero_side, !distant);
  gtk_widget_set_visible (self->enemy_side, !distant);
  gtk_widget_set_visible (self->leave_distant, distant);
}

static GtkWidget *
sm_table_page_get_herald (SmPage *page)
{
  return GTK_WIDGET (SM_TABLE_PAGE (page)->verdict);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_table_page_update;
  iface->get_herald = sm_table_page_get_herald;
}

static void
sm_table_page_class_init (SmTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_COLUMNS);
  g_type_ensure (SM_TYPE_PAD);
  g_type_ensure (SM_TYPE_VERDICT_VIEW);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-table-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, hero_side);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, enemy_side);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, heroes);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, enemies);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, enemy_turn);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, leave_distant);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, round);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SmTablePage, pad);
}

static void
sm_table_page_init (SmTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
