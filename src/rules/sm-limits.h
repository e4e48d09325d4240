/* The limits that docs/command-line.md promises. Going past one is refused, by its name. */
#pragma once

enum
{
  SM_MAX_SCORE = 99, /* targets too */
  SM_MAX_DC = 999,
  SM_MAX_HEALTH = 999,
  SM_MAX_FACES = 100,
  SM_MAX_CARDS = 1000,
  SM_MAX_MARKS = 16,        /* kinds, on one die or deck */
  SM_MAX_EXTRA_PIECES = 20, /* that "again" adds to a pool */
  SM_MAX_PIECES = SM_MAX_SCORE + SM_MAX_EXTRA_PIECES,
  SM_MAX_STATES = 1000 * 1000, /* to count the odds of one check */
  SM_MAX_LOOKED_AT = 12,
  SM_MAX_ATTRIBUTES = 16, /* defences too */
  SM_MAX_HEROES = 12,
  SM_MAX_ENEMIES = 26,
  SM_MAX_ACTIONS = 99, /* and as many owed */
  SM_MAX_COUNTERS = 100,
  SM_MAX_SECTIONS = 60, /* so that a set of them fits 64 bits */
  SM_MAX_LINKS = 200,
  SM_MAX_TACTICS = 16,
  SM_MAX_SPEED = 9,
  SM_MAX_EFFECTS = 1000, /* in one step */
  SM_MAX_NAME_LENGTH = 60,
  SM_MAX_CHAIN = 32, /* packs that extend one another */
  SM_MAX_PACK_BYTES = 4 * 1024 * 1024,
};
