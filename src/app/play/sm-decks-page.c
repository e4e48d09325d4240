#include "sm-decks-page.h"

#include "sm-describe.h"
#include "sm-moves.h"
#include "sm-piece-view.h"
#include "sm-text.h"
#include "sm-tile.h"
#include "sm-verdict-view.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

enum
{

  MOST_SHOWN = 60
};

struct _SmDecksPage
{
  AdwBin parent_instance;
  SmVerdictView *verdict;
  GtkLabel *counts, *seen_heading, *discard_heading;
  GtkWidget *decks, *piles, *moves, *seen, *left_heading, *left, *discards;
  SmSession *session; /* unowned: it outlives the window */
  guint shown;        /* the deck's position among those in force */
  guint variant;      /* the position of the variant that was in play at the last update, from 1 */
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmDecksPage,
                               sm_decks_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static GtkWidget *
create_card (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), sm_piece_view_new ());
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "css-classes", SM_STRV ("heading"), NULL));
  gtk_box_append (GTK_BOX (box), sm_button_new_blank ());
  gtk_widget_add_css_class (box, "deck-card");
  return box;
}

/* Shows a card over a @caption, which it frees, and a button that runs @words, if given. */
static void
update_card (GtkWidget *box,
             const SmDeck *deck,
             guint kind,
             char *caption,
             const char *label,
             GVariant *words)
{
  g_autoptr (SmPiece) piece = sm_deck_to_piece (deck, kind, NULL);
  GtkWidget *view = gtk_widget_get_first_child (box);
  GtkWidget *button = gtk_widget_get_last_child (box);

  sm_piece_view_set_piece (SM_PIECE_VIEW (view), piece);
  sm_label_take (GTK_LABEL (gtk_widget_get_next_sibling (view)), caption);
  gtk_widget_set_visible (button, words != NULL);
  if (words == NULL)
    return;

  sm_button_set_text (button, label);
  sm_widget_name_printf (button, "%s: %s", label, piece->spoken);
  sm_widget_set_action (button, "win.run", words);
}

static GVariant *
make_reorder (const SmState *state, const SmDeck *deck, guint position)
{
  SmMove move = sm_move_put_on_top (deck, position);
  g_auto (GStrv) words = sm_move_spell (&move, state);

  return g_variant_new_strv ((const char *const *) words, -1);
}

static void
update_cards (SmDecksPage *self, const SmDeck *deck, const SmPile *pile, const char *option)
{
  GtkWidget *box =
      sm_widget_sync_children (self->seen, MIN (pile->n_known, SM_MAX_LOOKED_AT), create_card);

  for (guint i = 0; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    update_card (box, deck, sm_pile_top (pile)[i], g_strdup_printf (_("Card %u"), i + 1),
                 _("Move to top"),
                 i > 0 ? make_reorder (sm_session_get_state (self->session), deck, i) : NULL);

  /* To show the story cards that are left would give the story away. */
  gtk_widget_set_visible (self->left_heading, !sm_deck_is_story (deck));
  box = sm_widget_sync_children (self->left, sm_deck_is_story (deck) ? 0 : deck->cards.len,
                                 create_card);
  for (guint kind = 0; box != NULL; kind++, box = gtk_widget_get_next_sibling (box))
    update_card (box, deck, kind,
                 g_strdup_printf (_("%u of %d"), sm_pile_count_left (pile, kind),
                                  ((const SmCard *) deck->cards.at[kind])->copies),
                 NULL, NULL);

  box = sm_widget_sync_children (self->discards, MIN (pile->n_discard, MOST_SHOWN), create_card);
  for (guint i = 1; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    update_card (box, deck, pile->cards[pile->n_discard - i], NULL, _("Put on top"),
                 SM_WORDS ("deck", "return", SM_NUMBER ((int) i), option));

  gtk_widget_set_visible (GTK_WIDGET (self->seen_heading), pile->n_known > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->discard_heading), pile->n_discard > 0);
}

static void
update_moves (SmDecksPage *self, const SmDeck *deck, const char *option)
{
  static const struct
  {
    const char *label, *verb, *argument;
  } moves[] = {
    { N_("Look at the top card"), "look", "1" },
    { N_("Look at the top 2"), "look", "2" },
    { N_("Look at the top 3"), "look", "3" },
    { N_("Look at the top 5"), "look", "5" },
    { N_("Shuffle the draw pile"), "shuffle", "draw" },
    { N_("Shuffle everything"), "shuffle", NULL },
  };
  const SmHero *hero = sm_session_get_hero (self->session);
  GtkWidget *button =
      sm_widget_sync_children (self->moves, 1 + G_N_ELEMENTS (moves), sm_button_new_blank);
  g_autofree char *draw = g_strdup_printf (hero != NULL ? _("%s draws a card") : _("Draw a card"),
                                           hero != NULL ? hero->name : NULL);

  sm_button_set_text (button, draw);
  sm_widget_set_action (button, "win.run",
                        SM_WORDS ("draw", deck->entry.id, hero != NULL ? hero->name : NULL));
  gtk_widget_set_visible (button, sm_deck_is_story (deck));
  button = gtk_widget_get_next_sibling (button);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_button_set_text (button, _(moves[i].label));
      sm_widget_set_action (button, "win.run",
                            SM_WORDS ("deck", moves[i].verb, option, moves[i].argument));
    }
}

static void
sm_decks_page_update (SmPage *page, SmSession *session)
{
  SmDecksPage *self = SM_DECKS_PAGE (page);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);
  guint n_decks = state->pack->decks.len + (state->mission != NULL ? state->mission->decks.len : 0);
  GtkWidget *button = sm_widget_sync_children (self->decks, n_decks, sm_button_new_blank);
  g_autofree char *option = NULL;
  const SmDeck *deck;
  const SmPile *pile;
  g_autoptr (SmNews) news =
      sm_view_news (sm_game_state (game), sm_game_event (game), sm_game_step (game));

  self->session = session;
  if (self->variant != state->variant->entry.index + 1 && state->variant->deck != NULL)
    self->shown = state->variant->deck->entry.index;
  self->variant = state->variant->entry.index + 1;

  sm_verdict_view_show (self->verdict, news);
  gtk_widget_set_visible (self->piles, n_decks > 0);
  gtk_widget_set_visible (self->moves, n_decks > 0);
  if (n_decks == 0)
    {
      sm_label_show (self->counts, _("This pack has no decks."));
      return;
    }

  self->shown = MIN (self->shown, n_decks - 1);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_button_set_text (button, sm_state_nth_deck (state, i)->entry.name);
      sm_widget_set_selected (button, i == self->shown);
      sm_widget_set_action (button, "decks.show", g_variant_new_uint32 (i));
    }

  deck = sm_state_nth_deck (state, self->shown);
  pile = &state->piles[self->shown];
  option = g_strconcat ("deck=", deck->entry.id, NULL);
  sm_label_take (self->counts, sm_describe_piles (state, deck));
  update_moves (self, deck, option);
  update_cards (self, deck, pile, option);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *position)
{
  SmDecksPage *self = SM_DECKS_PAGE (widget);

  self->shown = g_variant_get_uint32 (position);
  sm_session_select (self->session, NULL);
  sm_session_announce (self->session, gtk_label_get_text (self->counts));
}

static GtkWidget *
sm_decks_page_get_announcer (SmPage *page)
{
  return GTK_WIDGET (SM_DECKS_PAGE (page)->verdict);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_decks_page_update;
  iface->get_announcer = sm_decks_page_get_announcer;
}

static void
sm_decks_page_class_init (SmDecksPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_VERDICT_VIEW);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-decks-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, counts);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, seen_heading);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, discard_heading);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, decks);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, piles);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, seen);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, left_heading);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, left);
  gtk_widget_class_bind_template_child (widget_class, SmDecksPage, discards);
  gtk_widget_class_install_action (widget_class, "decks.show", "u", on_show);
}

static void
sm_decks_page_init (SmDecksPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
