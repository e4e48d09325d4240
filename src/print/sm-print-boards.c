#include "sm-parts.h"

#include "sm-describe.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* In millimetres: two boards to a page, unless they need more room. */
enum
{
  WIDTH = 190,
  LEAST_HEIGHT = 130,
  PADDING = 5,
  HEAD_HEIGHT = 63, /* down to the first track */
  LABEL_WIDTH = 40,
  LARGE_BOX = 10,
  SMALL_BOX = 7,
  KIT_LINE = 5
};

enum
{
  LARGE_ROW = 14, /* boxes */
  SMALL_ROW = 20,
  MOST_BOXES = 100,
  KIT_COLUMNS = 72 /* about so many characters to a line */
};

/* Boxes to move a marker on. Too many for that become a row of 0 to 9 for each digit. */
typedef struct
{
  int first, last;
  gboolean by_digit;
  int n_rows, side;
} Track;

typedef struct
{
  cairo_t *cr;
  PangoContext *fonts;
  double y; /* in millimetres, like every measure passed below */
  SmLegibility legibility;
} Pen;

static cairo_rectangle_t
to_points (double x, double y, double width, double height)
{
  return (cairo_rectangle_t){ x * SM_MM, y * SM_MM, width * SM_MM, height * SM_MM };
}

static void
write_up_to (Pen *pen, const char *text, cairo_rectangle_t box, double largest)
{
  sm_legibility_merge (&pen->legibility, sm_paint_text (pen->cr, pen->fonts, text, box, largest));
}

static void
write_in (Pen *pen, const char *text, cairo_rectangle_t box)
{
  write_up_to (pen, text, box, box.height);
}

static void
frame (const Pen *pen, cairo_rectangle_t box)
{
  cairo_new_path (pen->cr);
  cairo_rectangle (pen->cr, box.x, box.y, box.width, box.height);
  cairo_set_line_width (pen->cr, 1.5);
  cairo_stroke (pen->cr);
}

static void
write_line (Pen *pen, const char *text, double height)
{
  write_in (pen, text, to_points (PADDING, pen->y, WIDTH - 2 * PADDING, height));
  pen->y += height + 1;
}

static void
draw_attributes (Pen *pen, const SmState *state, const SmHero *hero)
{
  const SmList *attributes = &state->pack->attributes;
  double width = (double) (WIDTH - 2 * PADDING) / attributes->len;

  for (guint i = 0; i < attributes->len; i++)
    {
      g_autofree char *grade = sm_describe_attribute (state, hero, attributes->at[i]);
      g_autofree char *standing =
          sm_describe_standing (state->variant, state->pack, hero->profession, attributes->at[i]);
      g_autofree char *value = g_strjoin ("\n", grade, standing, NULL);
      double x = PADDING + i * width;

      frame (pen, to_points (x, pen->y, width, 31));
      write_up_to (pen, value, to_points (x + 2, pen->y + 1, width - 4, 21),
                   (g_ascii_isdigit (*value) ? 18 : 9) * SM_MM);
      write_in (pen, ((const SmEntry *) attributes->at[i])->name,
                to_points (x + 2, pen->y + 21, width - 4, 9));
    }
  pen->y += 33;
}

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
  return MAX (track.n_rows * track.side, LARGE_BOX) + 1;
}

static void
draw_box (Pen *pen, double x, double y, double width, double height, int number)
{
  frame (pen, to_points (x, y, width, height));
  write_in (pen, SM_NUMBER (number), to_points (x + 0.5, y + 0.5, width - 1, height - 1));
}

static void
draw_track (Pen *pen, const char *name, Track track)
{
  g_autofree char *label =
      track.by_digit ? g_strdup_printf ("%s" SM_APART " (%d)", name, track.last) : g_strdup (name);
  double left = PADDING + LABEL_WIDTH;
  int unit = 1;

  write_up_to (pen, label, to_points (PADDING, pen->y, LABEL_WIDTH - 2, measure_track (track) - 1),
               5.5 * SM_MM);
  for (int i = 0; !track.by_digit && i <= track.last - track.first; i++)
    {
      int row = i / SMALL_ROW;

      draw_box (pen, left + i % SMALL_ROW * track.side, pen->y + row * track.side, track.side,
                track.side, track.first + i);
    }
  for (int row = track.n_rows - 1; track.by_digit && row >= 0; unit *= row-- > 0 ? 10 : 1)
    for (int digit = 0; digit < 10 && digit <= track.last / unit; digit++)
      draw_box (pen, left + digit * 2 * track.side, pen->y + row * track.side, 2 * track.side,
                track.side, digit * unit);
  pen->y += measure_track (track);
}

static char *
describe_kit (const SmState *state, const SmHero *hero)
{
  g_autofree char *skills = sm_describe_skills (state, hero);
  g_autofree char *items = sm_describe_entries (hero->items);
  GString *kit = g_string_new (NULL);

  if (*skills != '\0')
    g_string_printf (kit, _("Skills: %s."), skills);
  if (*items != '\0')
    sm_text_append_printf (kit, "\n", _("Items: %s."), items);
  sm_describe_shown_numbers (kit, &hero->actor, "\n", ".");
  for (guint i = 0; i < hero->abilities->len; i++)
    {
      const SmAbility *ability = sm_hero_ability (hero, i)->ability;
      g_autofree char *rules = sm_describe_ability (ability);

      sm_text_append_printf (kit, "\n", "%s" SM_APART ": %s", ability->entry.name, rules);
    }
  return g_string_free (kit, FALSE);
}

static int
measure_board (const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  g_autofree char *kit = describe_kit (state, hero);
  g_auto (GStrv) lines = g_strsplit (kit, "\n", -1);
  int height = HEAD_HEIGHT + measure_track (plan_track (1, hero->actor.max_health)) + PADDING;

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    height += measure_track (plan_track (1, pool->capacity));
  for (guint i = 0; lines[i] != NULL; i++)
    height += KIT_LINE * (1 + (int) g_utf8_strlen (lines[i], -1) / KIT_COLUMNS);
  return height;
}

static void
draw_board (Pen *pen, const SmState *state, const SmHero *hero, int height)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  g_autofree char *title = g_strjoin (
      SM_APART " · " SM_APART, hero->name,
      g_str_equal (hero->name, hero->profession->entry.name) ? NULL : hero->profession->entry.name,
      NULL);
  g_autofree char *defences = sm_describe_defences (state, &hero->actor, SM_APART "    " SM_APART);
  g_autofree char *kit = describe_kit (state, hero);

  write_line (pen, title, 14);
  draw_attributes (pen, state, hero);
  write_line (pen, defences, 9);
  draw_track (pen, _("Health"), plan_track (1, hero->actor.max_health));
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    draw_track (pen,
                pool->attribute != NULL ? pool->attribute->entry.name : _(pool->resource->label),
                plan_track (1, pool->capacity));
  write_up_to (pen, kit,
               to_points (PADDING, pen->y, WIDTH - 2 * PADDING, height - PADDING - pen->y),
               6 * SM_MM);
}

void
sm_paper_add_boards (SmPaper *paper, const SmState *state, gboolean in_play, const char *path)
{
  int height = LEAST_HEIGHT;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    height = MAX (height, measure_board (state, sm_state_hero (state, seat)));
  sm_paper_begin_grid (paper, WIDTH, height, FALSE);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);
      const SmEntry *profession = &hero->profession->entry;
      g_autofree char *what = g_strdup_printf (_("The board of “%s”"), hero->name);
      Pen pen = { sm_paper_next_cell (paper, NULL), sm_paper_get_fonts (paper), .y = PADDING };

      draw_board (&pen, state, hero, height);
      sm_paper_judge (paper, pen.legibility, in_play ? path : profession->file,
                      in_play ? sm_paper_get_page (paper) : profession->line, what);
    }
}

static void
collect_counter (const SmEntry *entry, gpointer counters)
{
  if (entry->shape == &sm_counter_shape)
    g_ptr_array_add (counters, (gpointer) entry);
}

/* A counter that names no most gets room to double. */
static Track
plan_counter (const SmCounter *counter)
{
  return plan_track (0, counter->max != SM_USUAL_COUNTER_MAX
                            ? counter->max
                            : CLAMP (2 * counter->start, SMALL_ROW - 1, counter->max));
}

void
sm_paper_add_counters (SmPaper *paper, const SmPack *pack)
{
  g_autoptr (GPtrArray) counters = g_ptr_array_new ();
  int height = 0;

  sm_pack_walk (pack, collect_counter, counters);
  for (guint i = 0; i < counters->len; i++)
    height = MAX (height, measure_track (plan_counter (counters->pdata[i])));
  sm_paper_begin_grid (paper, WIDTH, height + 2 * PADDING, FALSE);
  for (guint i = 0; i < counters->len; i++)
    {
      const SmCounter *counter = counters->pdata[i];
      g_autofree char *what = g_strdup_printf (_("The track of “%s”"), counter->entry.name);
      g_autofree char *label =
          g_strdup_printf (_("%s, from %d"), counter->entry.name, counter->start);
      Pen pen = { sm_paper_next_cell (paper, NULL), sm_paper_get_fonts (paper), .y = PADDING };

      draw_track (&pen, counter->start > 0 ? label : counter->entry.name, plan_counter (counter));
      sm_paper_judge (paper, pen.legibility, counter->entry.file, counter->entry.line, what);
    }
}
