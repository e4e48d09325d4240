/* The parts that cards and boards are made of, from the top down. Measures are in millimetres, and
 * sizes of type in points. */
#pragma once

#include "sm-artwork.h"

typedef enum
{
  SM_BADGE_PLAIN,
  SM_BADGE_HERO,
  SM_BADGE_ENEMY
} SmBadge;

typedef struct
{
  SmArtwork *artwork; /* NULL to measure lines only */
  double left, width, y;
  double scale; /* 1 on a card */
} SmCardLayout;

/* A large number over its name. */
typedef struct
{
  char *value;
  const char *name;
} SmCardFigure;

/* "1–3", "Spit." and the rule. The first two may be NULL. */
typedef struct
{
  char *lead, *title, *text;
  gboolean is_story;
} SmCardLine;

/* Arrays that free the strings of their members. */
GArray *sm_card_figures_new (void);
GArray *sm_card_lines_new (void);

/* Without an @emblem, the name's initial serves. A @health of 0 is not shown. */
void sm_card_layout_heading (
    SmCardLayout *self, SmBadge badge, const char *emblem, const char *name, int health);
void sm_card_layout_figures (SmCardLayout *self, const GArray *figures);

/* Sets the @lines from @first on, as many as end above @bottom and at least one. Returns the next.
 */
guint sm_card_layout_lines (
    SmCardLayout *self, const GArray *lines, guint first, double size, double bottom);

/* Bold, centred in @box, and as large as fits up to @largest. */
void
sm_card_layout_label (SmCardLayout *self, const char *text, cairo_rectangle_t box, double largest);
