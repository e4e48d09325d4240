/* Something to read and perhaps to press: a button, a tile or a line of a list. */
#pragma once

#include "sm-move.h"
#include "sm-selection.h"

/* Any text but the first may be NULL. */
typedef struct
{
  char *text;
  char *caption; /* beside or under the text, such as the odds */
  char *key;
  char *spoken;
  char *brief, *note;  /* a move under its kind: at whom or with what, and a quieter line */
  char *likeness;      /* the same for the same move at like enemies */
  const char *icon;    /* its name in ui/icons */
  char *detail;        /* what it does, for whoever asks */
  char *obstacle;      /* why it is out of reach now */
  GStrv command;       /* what pressing it runs, if that is a whole move */
  guint owner, target; /* the ids of whose move that is and whom it is aimed at, or 0 */
  const char *intent;  /* else what it opens, such as "missions", */
  gconstpointer entry; /* or the attribute or skill that it picks, */
  int value, most;     /* or the number; or what is left of a pool */
  int section;         /* the number of the one that it is about, or 0 */
  SmMoveKind kind;
  gboolean selected;
  gboolean is_suggested;
  gboolean is_hopeless; /* its check cannot succeed */
  gboolean is_unlikely; /* to be meant, so the mark starts on another */
  gboolean is_reroll;
  gboolean repeats; /* pressing it twice in a row is meant */
} SmControl;

GPtrArray *sm_control_array_new (void);

/* Adds a control that shows @text, which it takes, and returns it to be filled in. */
SmControl *sm_controls_add (GPtrArray *controls, char *text);

static inline const SmControl *
sm_controls_get (const GPtrArray *controls, guint position)
{
  return g_ptr_array_index (controls, position);
}

/* The text and the caption as one line. */
char *sm_control_join (const SmControl *self);

/* A move as it is said once its kind is known. */
char *sm_control_speak_briefly (const SmControl *self);
