/* Writes a list for the page: a title, and under it headings, lines, tiles and moves. The page
 * draws every list alike, so a new one needs no script. */
#pragma once

#include "sm-game.h"
#include "sm-phone-json.h"

/* Where the page goes once a command of the list is done. */
typedef enum
{
  SM_THEN_PLAY,
  SM_THEN_BACK,
  SM_THEN_STAY,
} SmThen;

typedef struct
{
  JsonBuilder *builder;
  SmGame *game;
  const SmState *state;
  const SmHero *hero;   /* whose phone it is, or NULL */
  const char *obstacle; /* to every command, while a friend's check waits; else NULL */
  const char *name;     /* of the list being written, such as "targets:2:7", */
  int subject, page;    /* and the numbers in that */
  SmSelection selection;
} SmPhoneList;

void sm_phone_list_begin (SmPhoneList *self, const char *title, SmThen then);
void sm_phone_list_end (SmPhoneList *self);

void sm_phone_list_add_heading (SmPhoneList *self, const char *text);

/* @detail and @controls may be NULL. The line keeps its place under the focus by its @name. */
void sm_phone_list_add_line (SmPhoneList *self,
                             const char *name,
                             const char *text,
                             const char *detail,
                             const GPtrArray *controls);

/* A line of only this text, which it takes, unless that is empty. */
void sm_phone_list_take_text (SmPhoneList *self, char *text);

/* The buttons that set the bonus for the moves of this list. */
void sm_phone_list_add_bonus (SmPhoneList *self);

/* The plan, which the table's view holds: all of it if it @is_whole, and else the part around the
 * hero. */
void sm_phone_list_add_plan (SmPhoneList *self, gboolean is_whole);

/* Controls are added between these. */
void sm_phone_list_begin_moves (SmPhoneList *self);
void sm_phone_list_begin_tiles (SmPhoneList *self);
void sm_phone_list_end_controls (SmPhoneList *self);

/* Whether this phone may run the control's command. If not, adding it does nothing. */
gboolean sm_phone_list_takes (const SmPhoneList *self, const SmControl *control);
void sm_phone_list_add (SmPhoneList *self, const SmControl *control);
void sm_phone_list_add_moves (SmPhoneList *self, const GPtrArray *controls);

/* A control that opens the list with the name that @format gives. */
void sm_phone_list_add_opener (SmPhoneList *self, const SmControl *control, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Why the player should be asked before the control's command is run, or NULL. */
char *sm_phone_list_find_warning (const SmPhoneList *self, const SmControl *control);
