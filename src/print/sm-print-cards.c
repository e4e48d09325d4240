/* The cards of enemies, items, abilities, conditions and stories. */
#include "sm-parts.h"

#include "sm-card-layout.h"
#include "sm-phrase.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-wording.h"

#include <glib/gi18n.h>

/* In millimetres. */
#define PADDING 4.0
#define FOOT 4.7

/* In points. Rules that do not fit at the least size go on to another card. */
enum
{
  LEAST_SIZE = 9,
  MOST_SIZE = 13
};

typedef struct
{
  const SmEntry *entry;
  const char *name, *kind, *emblem;
  SmBadge badge;
  int health;
  guint copies;
  GArray *figures, *lines;
} Card;

static void
add_figure (Card *card, const char *value, const char *name)
{
  g_array_append_vals (card->figures, &(SmCardFigure){ g_strdup (value), name }, 1);
}

/* Takes the strings. */
static void
add_line (Card *card, SmCardLine line)
{
  g_array_append_val (card->lines, line);
}

/* The smallest usual die that has a share for each of @total, or else the smallest with enough
 * faces. 0 if none has. */
static int
choose_die (int total)
{
  static const int dice[] = { 6, 4, 8, 10, 12, 20, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (dice) - 1; i++)
    if (dice[i] % total == 0)
      return dice[i];
  for (guint i = 0; i < G_N_ELEMENTS (dice); i++)
    if (dice[i] >= total)
      return dice[i];
  return 0;
}

/* The @count faces that follow the @last, or NULL for none. */
static char *
name_faces (int last, int count)
{
  return count > 0 ? g_strdup_printf (count > 1 ? "%d–%d" : "%d", last + 1, last + count) : NULL;
}

static void
add_tactics (Card *card, const SmEnemyKind *kind)
{
  int total = kind->tactics.len > 1 ? sm_tactics_sum_weights (&kind->tactics) : 0;
  int die = total > 0 ? choose_die (total) : 0;
  int last = 0;

  if (die > 0)
    add_line (card, (SmCardLine){ .text = g_strdup_printf (_("Each round, roll a d%d:"), die) });
  else if (kind->tactics.len > 1)
    add_line (card, (SmCardLine){ .text = g_strdup (_("Each round, draw one by lot:")) });
  for (guint i = 0; i < kind->tactics.len; i++)
    {
      const SmTactic *tactic = kind->tactics.at[i];
      int faces = die > 0 ? sm_tactic_plain_weight (tactic) * (die / total) : 0;
      g_autofree char *weight = sm_word_number (tactic->weight, tactic);
      g_autofree char *rules = sm_describe_tactic (tactic);
      GString *text = g_string_new (rules);

      if (faces == 0 && kind->tactics.len > 1)
        sm_text_append_printf (text, " ", _("Lots: %s."), weight);
      add_line (card,
                (SmCardLine){ name_faces (last, faces), g_strconcat (tactic->entry.name, ".", NULL),
                              g_string_free (text, FALSE) });
      last += faces;
    }
  if (last < die)
    add_line (card,
              (SmCardLine){ name_faces (last, die - last), .text = g_strdup (_("Roll again.")) });
}

static void
fill_enemy (Card *card, const SmEnemyKind *kind)
{
  card->badge = SM_BADGE_ENEMY;
  card->health = kind->health;
  for (guint i = 0; i < kind->defences.len; i++)
    add_figure (card, SM_NUMBER (kind->defences.at[i]),
                ((const SmEntry *) kind->defences.per->at[i])->name);
  if (kind->armour > 0)
    add_line (card, (SmCardLine){ .title = g_strdup_printf ("%s %d.", _("Armour"), kind->armour),
                                  .text = g_strdup ("") });
  add_tactics (card, kind);
}

typedef struct
{
  const SmItem *item;
  guint count;
} Demand;

static void
count_gift (const SmEntry *entry, gpointer data)
{
  Demand *demand = data;

  if (sm_entry_is (entry, "give") && ((const SmEffect *) entry)->subject == demand->item)
    demand->count += ((const SmEffect *) entry)->who == SM_WHO_PARTY ? SM_PRINTED_PARTY : 1;
}

/* There are enough for all the professions that start with it, and for each effect that gives it.
 */
static void
fill_item (Card *card, const SmItem *item, const SmPack *pack)
{
  Demand demand = { item };

  sm_pack_walk (pack, count_gift, &demand);
  for (guint i = 0; i < pack->professions.len; i++)
    {
      const SmList *items = &((const SmProfession *) pack->professions.at[i])->items;

      for (guint j = 0; j < items->len; j++)
        demand.count += items->at[j] == item;
    }
  card->copies = CLAMP (demand.count, 1, 2 * SM_PRINTED_PARTY);
  if (item->against != NULL)
    add_figure (card, SM_NUMBER (item->damage), _("Damage"));
  if (item->modifier != 0)
    add_figure (card, SM_SIGNED (item->modifier), item->attribute->entry.name);
  if (item->heals > 0)
    add_figure (card, SM_NUMBER (item->heals), _("Heals"));
  if (item->armour > 0)
    add_figure (card, SM_NUMBER (item->armour), _("Armour"));
}

static void
fill_story (Card *card, const SmStoryCard *story)
{
  card->name = story->name;
  card->kind = story->card.entry.parent->name;
  card->emblem = "book";
  card->copies = (guint) story->card.copies;
  if (story->text != NULL)
    add_line (card, (SmCardLine){ .text = g_strdup (story->text), .is_story = TRUE });
}

/* The largest size at which the lines from @first on fit, or else that at which the first does. */
static int
choose_size (const SmCardLayout *layout, const GArray *lines, guint first, double bottom)
{
  int size = first == 0 ? MOST_SIZE : LEAST_SIZE + 1;

  for (; size > 1; size--)
    {
      SmCardLayout trial = { NULL, layout->left, layout->width, layout->y };
      guint next = sm_card_layout_lines (&trial, lines, first, size, bottom);

      if ((next == lines->len || size <= LEAST_SIZE) && trial.y <= bottom + PADDING / 2)
        break;
    }
  return size;
}

static void
draw (GPtrArray *artworks, const Card *card)
{
  const double bottom = SM_CARD_HEIGHT - PADDING - FOOT;
  guint next = 0;

  for (guint number = 0; number == 0 || next < card->lines->len; number++)
    {
      SmArtwork *artwork =
          sm_artwork_new (card->entry, number, g_strdup_printf (_("The card of “%s”"), card->name),
                          SM_CARD_WIDTH, SM_CARD_HEIGHT);
      SmCardLayout layout = { artwork, PADDING, SM_CARD_WIDTH - 2 * PADDING, PADDING, 1 };
      g_autofree char *foot = NULL;

      artwork->back = card->kind;
      artwork->copies = card->copies;
      sm_card_layout_heading (&layout, card->badge, card->emblem, card->name,
                              number == 0 ? card->health : 0);
      if (number == 0)
        sm_card_layout_figures (&layout, card->figures);
      next = sm_card_layout_lines (&layout, card->lines, next,
                                   choose_size (&layout, card->lines, next, bottom), bottom);
      foot = g_strdup_printf (next < card->lines->len ? _("%s · see card %u")
                              : number > 0            ? _("%s · card %u")
                                                      : "%s",
                              card->kind, number + 1 + (next < card->lines->len));
      sm_card_layout_label (&layout, foot,
                            (cairo_rectangle_t){ PADDING, bottom + 1, layout.width, FOOT }, 10);
      g_ptr_array_add (artworks, artwork);
    }
}

void
sm_draw_card (GPtrArray *artworks, const SmPack *pack, const SmEntry *entry)
{
  g_autoptr (GArray) figures = sm_card_figures_new ();
  g_autoptr (GArray) lines = sm_card_lines_new ();
  g_auto (GStrv) rules = sm_list_card_rules (entry);
  Card card = { entry,       entry->name,        _(entry->shape->label), sm_entry_emblem (entry),
                .copies = 1, .figures = figures, .lines = lines };

  if (entry->shape == &sm_enemy_shape)
    fill_enemy (&card, (const SmEnemyKind *) entry);
  else if (entry->shape == &sm_item_shape)
    fill_item (&card, (const SmItem *) entry, pack);
  else if (entry->shape == &sm_story_card_type.shape)
    fill_story (&card, (const SmStoryCard *) entry);
  else if (entry->shape == &sm_ability_shape)
    card.emblem = "star";
  else if (entry->shape == &sm_condition_shape)
    card.emblem = "bolt";
  else
    return;

  if (entry->shape == &sm_condition_shape && ((const SmCondition *) entry)->stages > 1)
    add_figure (&card, SM_NUMBER (((const SmCondition *) entry)->stages), _("Stages"));
  for (guint i = 0; rules[i] != NULL; i++)
    add_line (&card, (SmCardLine){ .text = g_strdup (rules[i]) });
  if (entry->shape == &sm_item_shape && figures->len + lines->len == 0)
    add_line (&card, (SmCardLine){ .text = g_strdup (_("Keep it. A mission may ask for it.")) });
  draw (artworks, &card);
}
