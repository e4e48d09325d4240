/* Heroes' boards and counters' tracks. */
#include "sm-parts.h"

#include "sm-card-layout.h"
#include "sm-describe.h"
#include "sm-phrase.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In millimetres: two boards to a page, unless they need more room. */
enum
{
  WIDTH = 190,
  LEAST_HEIGHT = 125,
  PADDING = 5,
  HEAD_HEIGHT = 62, /* down to the first track */
  LABEL_WIDTH = 40,
  LARGE_BOX = 10,
  SMALL_BOX = 7
};

enum
{
  LARGE_ROW = 14, /* boxes */
  SMALL_ROW = 20,
  MOST_BOXES = 100,
  FLAGS_ABREAST = 3,
  KIT_SIZE = 11 /* in points */
};

/* Boxes to move a marker on. Too many for that become a row of 0 to 9 for each digit. */
typedef struct
{
  int first, last;
  gboolean by_digit;
  int n_rows, side;
} Track;

static Track
plan_track (int first, int last)
{
  int count = last - first + 1;

  if (count <= LARGE_ROW)
    return (Track){ first, last, FALSE, 1, LARGE_BOX };
  if (count <= MOST_BOXES)
    return (Track){ first, last, FALSE, (count + SMALL_ROW - 1) / SMALL_ROW, SMALL_BOX };
  return (Track){ first, last, TRUE, (int) strlen (SM_NUMBER (last)), SMALL_BOX };
}

static int
measure_track (Track track)
{
  return MAX (track.n_rows * track.side, LARGE_BOX) + 2;
}

static void
draw_box (SmCardLayout *layout, cairo_rectangle_t box, int number)
{
  cairo_t *cr = layout->artwork->cr;

  cairo_new_path (cr);
  cairo_rectangle (cr, box.x * SM_MM, box.y * SM_MM, box.width * SM_MM, box.height * SM_MM);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  sm_card_layout_label (
      layout, SM_NUMBER (number),
      (cairo_rectangle_t){ box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1 }, 16);
}

static void
draw_track (SmCardLayout *layout, const char *name, Track track)
{
  g_autofree char *label =
      track.by_digit ? g_strdup_printf ("%s" SM_APART " (%d)", name, track.last) : g_strdup (name);
  double left = layout->left + LABEL_WIDTH;
  int unit = 1;

  sm_card_layout_label (
      layout, label,
      (cairo_rectangle_t){ layout->left, layout->y, LABEL_WIDTH - 2, measure_track (track) - 2 },
      13);
  sm_text_append_printf (layout->artwork->text, " ", "%s %d.", name, track.last);
  for (int i = 0; !track.by_digit && i <= track.last - track.first; i++)
    {
      int row = i / SMALL_ROW;

      draw_box (layout,
                (cairo_rectangle_t){ left + i % SMALL_ROW * track.side,
                                     layout->y + row * track.side, track.side, track.side },
                track.first + i);
    }
  for (int row = track.n_rows - 1; track.by_digit && row >= 0; unit *= row-- > 0 ? 10 : 1)
    for (int digit = 0; digit < 10 && digit <= track.last / unit; digit++)
      draw_box (layout,
                (cairo_rectangle_t){ left + digit * 2 * track.side, layout->y + row * track.side,
                                     2 * track.side, track.side },
                digit * unit);
  layout->y += measure_track (track);
}

/* Takes @text, and leaves out an empty one. */
static void
add_line (GArray *lines, const char *title, char *text)
{
  if (*text != '\0')
    g_array_append_vals (
        lines,
        &(SmCardLine){ .title = title != NULL ? g_strconcat (title, ":", NULL) : NULL,
                       .text = text },
        1);
  else
    g_free (text);
}

static GArray *
list_kit (const SmState *state, const SmHero *hero)
{
  GString *numbers = g_string_new (NULL);
  GArray *lines = sm_card_lines_new ();

  sm_describe_shown_numbers (numbers, &hero->actor, " ", ".");
  add_line (lines, _("Skills"), sm_describe_skills (state, hero));
  add_line (lines, _("Items"), sm_describe_entries (hero->items));
  add_line (lines, NULL, g_string_free (numbers, FALSE));
  for (guint i = 0; i < hero->abilities->len; i++)
    add_line (lines, sm_hero_ability (hero, i)->ability->entry.name,
              sm_describe_ability (sm_hero_ability (hero, i)->ability));
  return lines;
}

static double
measure_board (const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  g_autoptr (GArray) kit = list_kit (state, hero);
  SmCardLayout trial = { NULL, PADDING, WIDTH - 2 * PADDING, HEAD_HEIGHT };

  trial.y += measure_track (plan_track (0, hero->actor.max_health));
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    trial.y += measure_track (plan_track (1, pool->capacity));
  sm_card_layout_lines (&trial, kit, 0, KIT_SIZE, G_MAXDOUBLE);
  return ceil (trial.y + PADDING / 2.0);
}

static void
draw_numbers (SmCardLayout *layout, const SmState *state, const SmHero *hero)
{
  const SmPack *pack = state->pack;
  g_autoptr (GArray) attributes = sm_card_figures_new ();
  g_autoptr (GArray) defences = sm_card_figures_new ();

  for (guint i = 0; i < pack->attributes.len; i++)
    {
      const SmAttribute *attribute = pack->attributes.at[i];
      g_autofree char *grade = sm_describe_attribute (state, hero, attribute);
      g_autofree char *standing =
          sm_describe_standing (state->variant, pack, hero->profession, attribute);

      g_array_append_vals (
          attributes,
          &(SmCardFigure){ g_strjoin ("\n", grade, standing, NULL), attribute->entry.name }, 1);
    }
  for (guint i = 0; i < pack->defences.len; i++)
    g_array_append_vals (defences,
                         &(SmCardFigure){ g_strdup (SM_NUMBER (sm_state_defence (
                                              state, &hero->actor, pack->defences.at[i]))),
                                          ((const SmEntry *) pack->defences.at[i])->name },
                         1);
  sm_card_layout_figures (layout, attributes);
  layout->scale = 1.15;
  sm_card_layout_figures (layout, defences);
}

static SmArtwork *
draw_board (const SmState *state, const SmHero *hero, double height)
{
  const SmEntry *profession = &hero->profession->entry;
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  g_autofree char *title =
      g_strjoin (SM_APART " · " SM_APART, hero->name,
                 g_str_equal (hero->name, profession->name) ? NULL : profession->name, NULL);
  g_autoptr (GArray) kit = list_kit (state, hero);
  guint n_alike = 0;
  SmCardLayout layout = { .left = PADDING, WIDTH - 2 * PADDING, PADDING, 1.5 };

  for (guint seat = 0; sm_state_hero (state, seat) != hero; seat++)
    n_alike += sm_state_hero (state, seat)->profession == hero->profession;
  layout.artwork = sm_artwork_new (
      profession, n_alike, g_strdup_printf (_("The board of “%s”"), hero->name), WIDTH, height);
  sm_card_layout_heading (&layout, SM_BADGE_HERO, sm_entry_emblem (profession), title, 0);
  draw_numbers (&layout, state, hero);
  layout.y = HEAD_HEIGHT;
  draw_track (&layout, _("Health"), plan_track (0, hero->actor.max_health));
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    draw_track (&layout,
                pool->attribute != NULL ? pool->attribute->entry.name : _(pool->resource->label),
                plan_track (1, pool->capacity));
  sm_card_layout_lines (&layout, kit, 0, KIT_SIZE, G_MAXDOUBLE);
  return layout.artwork;
}

void
sm_draw_boards (GPtrArray *artworks, const SmState *state)
{
  double height = LEAST_HEIGHT;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    height = fmax (height, measure_board (state, sm_state_hero (state, seat)));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    g_ptr_array_add (artworks, draw_board (state, sm_state_hero (state, seat), height));
}

/* A counter that names no most gets room to double. */
static Track
plan_counter (const SmCounter *counter)
{
  return plan_track (0, counter->max != SM_USUAL_COUNTER_MAX
                            ? counter->max
                            : CLAMP (2 * counter->start, SMALL_ROW - 1, counter->max));
}

/* Those of 0 and 1 come last, several abreast. */
static void
draw_counters (GPtrArray *artworks, const SmEntry *owner, const SmList *counters)
{
  SmCardLayout layout = { .y = LEAST_HEIGHT };
  guint n_sheets = 0;
  guint n_flags = 0;

  for (guint i = 0; i < 2 * counters->len; i++)
    {
      const SmCounter *counter = counters->at[i < counters->len ? i : i - counters->len];
      gboolean is_flag = counter->max == 1;
      g_autofree char *label = g_strdup_printf (counter->start > 0 ? _("%s, from %d") : "%s",
                                                counter->entry.name, counter->start);
      Track track = plan_counter (counter);
      guint column;

      if (is_flag != (i >= counters->len))
        continue;
      column = is_flag ? n_flags++ % FLAGS_ABREAST : 0;
      layout.y -= column > 0 ? measure_track (track) : 0;
      if (layout.y + measure_track (track) > LEAST_HEIGHT)
        {
          SmArtwork *sheet = sm_artwork_new (
              owner, n_sheets++, g_strdup_printf (_("The counters of “%s”"), owner->name), WIDTH,
              LEAST_HEIGHT);

          layout = (SmCardLayout){ sheet, PADDING, WIDTH - 2 * PADDING, PADDING, 1 };
          sm_card_layout_heading (&layout, SM_BADGE_PLAIN, "hourglass", owner->name, 0);
          g_ptr_array_add (artworks, sheet);
        }
      layout.left = PADDING + column * layout.width / FLAGS_ABREAST;
      draw_track (&layout, label, track);
    }
}

void
sm_draw_counters (GPtrArray *artworks, const SmPack *pack)
{
  draw_counters (artworks, &pack->entry, &pack->counters);
  for (guint i = 0; i < pack->missions.len; i++)
    draw_counters (artworks, pack->missions.at[i],
                   &((const SmMission *) pack->missions.at[i])->counters);
}
